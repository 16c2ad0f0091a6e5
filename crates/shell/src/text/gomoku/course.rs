//! Messages of the Gomoku course. Each step of a lesson has a task, and a moral for when it is solved.

messages! {
    LEARN "Learn" "学习";
    LEARN_HELP "Short lessons on the board, from twos to foul traps and Swap2." "在棋盘上边下边学，从活二到抓禁手和 Swap2。";
    LEARN_GOMOKU "Learn Gomoku" "五子棋教程";
    FINISHED_OF "Finished {0} of {1}" "已学完 {0} / {1}";
    STEP_OF "Step {0} of {1}" "第 {0}/{1} 题";
    STEP "Step" "换题";
    PREVIOUS "Previous" "上一题";
    NEXT "Next" "下一题";
    FINISHED "Lesson finished!" "本课已学完！";
    SKIPPED "Step {0} is still to be solved." "第 {0} 题还没有完成。";

    TWOS "Twos" "活二";
    TWOS_SUMMARY "Every attack grows from two stones in a line." "所有进攻都从一条线上的两颗子开始。";
    TWOS_TASK_1 "Five in a row wins, and every five begins as a two. Two stones in one line, with room at both ends, are an open two. Make one."
        "五子连成一线即获胜，而连五都从两颗子开始。同一条线上的两颗子，两端都有空间，就叫活二。请做一个活二。";
    TWOS_MORAL_1 "A gap of one or two points between the stones does as well: it can be filled later."
        "两子之间隔一两个空点也算活二，空点以后可以补上。";
    TWOS_TASK_2 "A good stone works in more than one line. Make two open twos with one move."
        "好棋往往一子多用。请用一手棋同时做出两个活二。";
    TWOS_MORAL_2 "One reply can seldom block both. That is how an attack is built."
        "对方一手很难同时挡住两个，进攻就是这样积累起来的。";
    TWOS_TASK_3 "White's h9 and i9 are an open two. Block it with a stone right beside it."
        "白棋 h9、i9 是一个活二。请紧贴着它挡住。";
    TWOS_MORAL_3 "Closed at one end, it can no longer become an open three."
        "一端被挡住后成了眠二，就不能再变成活三了。";

    THREES "Threes" "活三与眠三";
    THREES_SUMMARY "An open three must be answered. A closed one need not be." "活三必须应，眠三可以不应。";
    THREES_TASK_1 "Add a stone to your open two, and you have an open three. Make one."
        "在活二上再加一子，就是活三。请做一个活三。";
    THREES_MORAL_1 "Now White must answer, or it becomes an open four. A split three, such as h8 i8 k8, is open too."
        "白棋必须马上应，否则它会变成活四。像 h8、i8、k8 这样的跳三也是活三。";
    THREES_TASK_2 "A three that is blocked at one end is a closed three, and forces nothing. Only one of your lines can become an open three. Make that."
        "一端被挡住的三叫眠三，对方可以不理。你只有一条线能做成活三，请找出来。";
    THREES_MORAL_2 "Keep a closed three for later: it can still give you a four when you need one."
        "眠三不妨先留着，需要时还能用来冲四。";
    THREES_TASK_3 "White has two threes. One is closed, and one is open. Block the one that cannot wait."
        "白棋有两个三：一个是眠三，一个是活三。请挡住不能等的那一个。";
    THREES_MORAL_3 "The closed three gives White only a four, which one stone stops."
        "眠三只能冲四，到时挡一手就够了。";

    FOURS "Fours" "冲四与活四";
    FOURS_SUMMARY "A four forces one reply. An open four has none." "冲四只有一个挡点，活四则挡不住。";
    FOURS_TASK_1 "A four threatens five on one point. Turn your closed three into a four."
        "再下一手就能连五，而且只有一个连五点，这叫冲四。请把眠三变成冲四。";
    FOURS_MORAL_1 "White has one move only. But then the line is dead, so do not spend a four without a plan."
        "白棋只有一手可应。但挡住后这条线就死了，所以不要随手冲四。";
    FOURS_TASK_2 "You have an open three, but a four is quicker. White has one, with a gap in it. Block it."
        "你有活三，但冲四更快。白棋有一个中间带空的跳四，请挡住它。";
    FOURS_MORAL_2 "Before each move, look for the other side's fours, and then for open threes."
        "每次落子前，先看对方有没有冲四，再看有没有活三。";
    FOURS_TASK_3 "Both sides have an open three, and it is your move. There is no need to block: win."
        "双方都有活三，现在轮到你。不必去挡，直接取胜。";
    FOURS_MORAL_3 "An open four makes five at either end, and one stone cannot block both."
        "活四两端都能连五，一颗子挡不住两头。";

    FOUR_THREE "Four-three" "四三";
    FOUR_THREE_SUMMARY "A four and an open three at once: the usual way to win." "一手同时形成冲四和活三，是最常见的胜法。";
    FOUR_THREE_TASK_1 "One threat is blocked, but two at once win. Find the point that makes a four and an open three together."
        "一个威胁会被挡住，两个同时出现就赢了。请找出同时形成冲四和活三的点。";
    FOUR_THREE_MORAL_1 "White must block the four, and then the three becomes an open four."
        "白棋只能先挡冲四，活三随即变成活四。";
    FOUR_THREE_TASK_2 "The four and the three may both have gaps. Find the four-three, and play on to the five."
        "冲四和活三都可以是带空的。请找出四三，并一直下到连五。";
    FOUR_THREE_MORAL_2 "Look where the line of a closed three crosses the line of an open two."
        "眠三所在的线与活二所在的线相交之处，往往就是四三点。";
    FOUR_THREE_TASK_3 "Now White threatens a four-three. Find the point, and take it first."
        "现在白棋下一手就能形成四三。请找出那个点，抢先占住。";
    FOUR_THREE_MORAL_3 "The other side's best point is often yours too."
        "敌之要点，即我之要点。";

    DOUBLE_THREE "Double three" "双活三";
    DOUBLE_THREE_SUMMARY "Two open threes win too, but a move more slowly." "双活三也能取胜，只是比四三慢。";
    DOUBLE_THREE_TASK_1 "Where two open twos cross, one stone makes two open threes. Find that point."
        "两个活二相交的地方，一手就能形成两个活三。请找出这个点。";
    DOUBLE_THREE_MORAL_1 "White can block only one. Under renju this move is forbidden to Black."
        "白棋只能挡住一个。注意：有禁手时，黑棋不能这样下。";
    DOUBLE_THREE_TASK_2 "One of the threes may be split. Make a double three, and play on to the five."
        "其中一个活三可以是跳三。请做出双活三，并一直下到连五。";
    DOUBLE_THREE_MORAL_2 "Whichever three is blocked, the other becomes an open four."
        "无论对方挡哪一个，另一个都会变成活四。";
    DOUBLE_THREE_TASK_3 "White has an open three, so your double three at k11 would be too slow. Win with something quicker."
        "白棋已有活三，你在 k11 做双活三就太慢了。请用更快的办法取胜。";
    DOUBLE_THREE_MORAL_3 "When the other side has an open three, only a four keeps the initiative."
        "对方已有活三时，只有冲四才能保住先手。";

    RIGHT_END "The right end" "挡对方向";
    RIGHT_END_SUMMARY "Either end stops a three. Often only one stops the attack." "活三两头都能挡，但往往只有一头能化解进攻。";
    RIGHT_END_TASK_1 "A blocked three still gives a four at its other end. See what that four would make, and block on the right side."
        "活三被挡住一头后，另一头仍能冲四。先看看那个冲四会带出什么，再决定挡哪边。";
    RIGHT_END_MORAL_1 "After f8, White would play j8: a four-three."
        "如果挡在 f8，白棋下 j8 就是四三。";
    RIGHT_END_TASK_2 "A split three can be blocked on three points: at either end, or in the gap. Only one holds here."
        "跳三有三个挡点：两端和中间。这里只有一个能防住。";
    RIGHT_END_MORAL_2 "After a block at an end, the gap would have given White a four-three."
        "如果挡在两端，白棋下中间就是四三。";
    RIGHT_END_TASK_3 "The best block also builds. Block the three where your stone makes threats of its own, and win."
        "最好的防守是连消带打。请挡在能让自己形成威胁的一头，并取胜。";
    RIGHT_END_MORAL_3 "White's four only put it off. Always ask what a block does for you."
        "白棋的冲四只是拖延。防守时，别忘了看看这手棋对自己有什么用。";

    VCF "Win by fours" "连续冲四 VCF";
    VCF_SUMMARY "VCF: four after four, until two threats come at once." "一路冲四，直到形成四三或活四。";
    VCF_TASK_1 "Each four forces its reply, so you can read a chain of them to the end. One four here adds the stone that a four-three lacks. Win with fours alone."
        "冲四的应手是唯一的，所以可以一路算到底。这里先冲一个四，就能补上四三所缺的那颗子。请只用冲四取胜。";
    VCF_MORAL_1 "That is a VCF, a victory by continuous fours."
        "这就是 VCF：连续冲四取胜。";
    VCF_TASK_2 "White has strong threats, but gets no move while you make fours. Let each four make a new closed three."
        "白棋的威胁很强，但只要你一直冲四，白棋就没有机会。让每个冲四都带出新的眠三。";
    VCF_MORAL_2 "Before you defend, look for a VCF. Before you start one, read it to the end."
        "防守之前，先找找自己有没有 VCF；动手之前，一定要算到底。";

    THREAT "The quiet threat" "做杀";
    THREAT_SUMMARY "A move that is no three or four, but threatens to win." "不是活三也不是冲四，却威胁着下一手取胜。";
    THREAT_TASK_1 "You have a closed three, and a lone stone at k11. Play a quiet move after which you could make a four-three."
        "你有一个眠三，还有 k11 一颗孤子。请下一手做杀：让下一手能形成四三。";
    THREAT_MORAL_1 "White must answer it as if it were an open three, and you have spent nothing."
        "白棋必须像应活三一样来应，而你的冲四还留在手里。";
    THREAT_TASK_2 "The strongest move is not always a three or a four. Begin with a quiet threat that White cannot stop, and win."
        "最强的一手未必是活三或冲四。请从白棋防不住的做杀开始，并取胜。";
    THREAT_MORAL_2 "When threes and fours run out too soon, look for the move that prepares them."
        "活三、冲四不够用时，就找一找做杀的点。";

    VCT "Win by threats" "连续进攻 VCT";
    VCT_SUMMARY "VCT: threes and fours, with never a free move for the other side." "用活三、冲四和做杀步步紧逼，不给对方喘息。";
    VCT_TASK_1 "An open three forces a reply too, though there is a choice of them. Make one that also gives you a new two, and go on to win."
        "活三也是先手，只是对方有不止一种应法。请做一个能带出新活二的活三，继续进攻直到取胜。";
    VCT_MORAL_1 "That is a VCT, a victory by continuous threats. It must work against every block."
        "这就是 VCT：连续进攻取胜。它必须经得起每一种防守。";
    VCT_TASK_2 "White has twos of its own, and would attack after one slow move. Keep threatening until you have won."
        "白棋也有活二，你一松手白棋就会反攻。请保持先手，直到取胜。";
    VCT_MORAL_2 "A three that builds nothing new only gives the other side a free stone."
        "带不出后续的活三，只是白送对方一颗子。";

    FOULS "Fouls" "禁手";
    FOULS_SUMMARY "Under renju, three kinds of move are forbidden to Black." "有禁手时，黑棋不能下三三、四四和长连。";
    FOULS_TASK_1 "Renju makes up for Black's first move with three bans. The first is on a double three. Point out where Black may not play."
        "为了抵消先行的优势，有禁手规则给黑棋定了三种禁手。第一种是三三。请指出黑棋不能下的点。";
    FOULS_MORAL_1 "Only open threes count. White has no bans at all."
        "只有活三才算数。白棋没有任何禁手。";
    FOULS_TASK_2 "The second ban is on two fours at once, open or not. Point it out."
        "第二种是四四：一手同时形成两个四，冲四、活四都算。请指出这个点。";
    FOULS_MORAL_2 "Two fours in one line are forbidden too."
        "同一条线上的两个四也是禁手。";
    FOULS_TASK_3 "The third ban is on an overline: six or more in a row. Point it out."
        "第三种是长连：连成六子或更多。请指出这个点。";
    FOULS_MORAL_3 "For White an overline wins. For Black, exactly five wins, whatever else the stone makes."
        "白棋长连算胜。黑棋只要恰好连五就算胜，即使同时形成禁手。";
    FOULS_TASK_4 "A four-three is allowed, and it is the one fork that Black has. Win with it."
        "四三不是禁手，也是黑棋唯一的双重威胁。请用它取胜。";
    FOULS_MORAL_4 "In a game, forbidden points are crossed out for you."
        "对局时，禁手点会用叉号标出。";

    TRAPS "Foul traps" "抓禁手";
    TRAPS_SUMMARY "White wins by making Black block on a forbidden point." "白棋逼黑棋去挡禁手点，从而取胜。";
    TRAPS_TASK_1 "You are White. Black may not play h8. Make a four that can be blocked only there."
        "你执白。h8 是黑棋的禁手点。请冲一个只能在那里挡的四。";
    TRAPS_MORAL_1 "A forbidden point is forbidden even as a block, so one four is enough."
        "即使是为了挡四，禁手点也不能下，所以一个冲四就够了。";
    TRAPS_TASK_2 "Aim a line at the forbidden point before you have the four. Win."
        "还没有冲四时，就先让一条线瞄准禁手点。请取胜。";
    TRAPS_MORAL_2 "As Black, see which of White's lines run through your forbidden points."
        "执黑时，要留意白棋有哪些线穿过自己的禁手点。";
    TRAPS_TASK_3 "Your threats decide where Black must put its stones. Use them to set a trap, and win."
        "黑棋的子落在哪里，由你的先手决定。请利用这一点设下陷阱并取胜。";
    TRAPS_MORAL_3 "A forced block can be the very stone that makes a point forbidden."
        "被迫挡下的那颗子，可能正好造出禁手点。";

    SWAP2 "Swap2" "Swap2 开局";
    SWAP2_SUMMARY "A fair start: one player sets it up, and the other picks a side." "一方摆开局，另一方选边，这样才公平。";
    SWAP2_TASK_1 "In Swap2 you place two black stones and a white one, and then your opponent picks a side. Place the last so that neither side is better off."
        "Swap2 开局时，你先摆两黑一白，再由对方选边。请摆下最后一颗黑子，让双方机会均等。";
    SWAP2_MORAL_1 "Black is a stone ahead, so an even opening keeps one black stone out of play."
        "黑棋多一子，所以均衡的开局总要让一颗黑子离得远些。";
    SWAP2_TASK_2 "Now your opponent has placed the three stones, and you choose. White moves next. Which side do you want?"
        "现在对方摆好了三颗子，由你选边。下一手轮到白棋。你选哪一方？";
    SWAP2_MORAL_2 "Black has an open two in the centre, and White's stone does nothing."
        "黑棋在中央有活二，白子却毫无作用。";
    SWAP2_TASK_3 "And here? White moves next."
        "这个局面呢？下一手轮到白棋。";
    SWAP2_MORAL_3 "Stones in the corners count for little. White has the centre, and the move."
        "角上的子几乎没有用。白棋占着中央，又轮到白棋下。";
    SWAP2_TASK_4 "This one is even, and your opponent has surely studied it. Which choice spoils that homework?"
        "这个开局很均衡，而且对方一定研究过。怎样选才能打乱对方的准备？";
    SWAP2_MORAL_4 "You add a white stone and a black one, and your opponent must pick. So keep it even."
        "你再摆一白一黑，改由对方选边，所以局面仍要保持均衡。";

    OPENINGS "26 openings" "26 种开局";
    OPENINGS_SUMMARY "A game of renju starts in one of 26 ways, and each has a name." "连珠有 26 种开局，各有名称。";
    OPENINGS_TASK_1 "White's stone is straight beside Black's: a direct opening. The third stone names it. Play D4, Kagetsu."
        "白子紧贴黑子，称为直指开局。第三手决定开局的名称。请下出 D4 花月。";
    OPENINGS_MORAL_1 "Kagetsu wins for Black with best play. That is why tournaments have swaps and offers."
        "花月是黑棋必胜的开局，所以比赛才有交换和打点。";
    OPENINGS_TASK_2 "White's stone is on the diagonal: an indirect opening. Play I7, Hogetsu."
        "白子在斜线上，称为斜指开局。请下出 I7 浦月。";
    OPENINGS_MORAL_2 "Hogetsu wins for Black too. Most openings that keep Black's stones close are strong."
        "浦月同样黑棋必胜。两颗黑子靠得近的开局，大多对黑棋有利。";
    OPENINGS_TASK_3 "Only two openings are held to be even: D3 and D11. Play D11, Zuisei."
        "公认均衡的开局只有两种：D3 和 D11。请下出 D11 瑞星。";
    OPENINGS_MORAL_3 "Black's stones are apart, and White's blocks their line. Both sides have chances."
        "两颗黑子相隔一路，白子又挡在线上，双方都有机会。";
    OPENINGS_TASK_4 "A name holds however the board is turned or mirrored. Play Kagetsu again, with no chart."
        "棋盘无论怎样旋转、翻转，开局名称都不变。不看图，再下一次花月。";
    OPENINGS_MORAL_4 "Either side of the white stone would do. So 184 starts come down to 26."
        "下在白子的哪一侧都可以。184 种下法因此归为 26 种。";
    OPENINGS_TASK_5 "Two openings lose for Black. Play one: I13, Suisei, two lines from the centre and straight away from White's stone."
        "有两种开局黑棋必败。请下出其中的 I13 彗星：背向白子，离天元两路。";
    OPENINGS_MORAL_5 "The other is D13, Yusei. Whoever may swap here takes White."
        "另一种是 D13 游星。遇到它们，有交换权的一方会选择执白。";
}
