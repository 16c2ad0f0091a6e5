//! Messages of Gomoku's coach: shapes, grades, reasons, turning points and lines.

messages! {
    REVIEWING "Reviewing {0} / {1}" "复盘中 {0} / {1}";
    STOP "Stop" "停止";
    RETRY "Retry" "纠错";
    RETRY_MISTAKES "Retry your mistakes" "重做错题";
    NO_MISTAKES "There is no mistake to retry." "没有需要重做的错着。";
    NOTHING_TO_REVIEW "There are no moves to review yet." "还没有可以复盘的着法。";
    ACCURACY "Accuracy" "准确率";
    FAULT "Errors" "错着";
    REVIEW_READY "Click the graph to go to a move." "点击图表可跳到任一手。";
    RULE_IS "Rule: {0}." "规则：{0}。";
    RULE_ASSUMED "The record names no rule, so it is read as {0}." "棋谱未注明规则，现按“{0}”处理。";
    LOOKS_LIKE_RENJU "It looks like renju: White won on a point that would be forbidden to Black."
        "此局像是有禁手：白棋的连五点正是黑棋的禁手点。";
    CHANGE_RULE "{0} Change the rule in the menu (Tab)." "{0}可在菜单（Tab）中更改规则。";
    RULE_HELP "The rule under which the game is read and reviewed." "阅读和复盘此局时采用的规则。";
    NOT_UNDER_RULE "Not changed to {0}: {1}" "未改为“{0}”：{1}";

    BEST "Best move" "最佳";
    GOOD "Good" "好棋";
    INACCURACY "Inaccuracy" "缓手";
    MISTAKE "Mistake" "失误";
    BLUNDER "Blunder" "恶手";
    MISSED_WIN "Missed win" "错失胜机";
    LOSING "Losing move" "败着";
    ATTACK_BEGINS "Winning attack" "胜着";
    GRADED "{0}. {1}" "{0}。{1}";
    BETTER "Better: {0}." "应下 {0}。";
    BETTER_BECAUSE "Better: {0}, which {1}." "应下 {0}：{1}。";
    LASTS_LONGER "That loses too, but holds out longer." "这样也输，但能坚持更久。";
    ALREADY_LOST "No move saves the game: {0} wins in {1}." "已无法挽回：{0} {1} 步胜。";
    STILL_WINS "{0} wins in {1}." "{0} {1} 步胜。";
    CHANCE_FALLS "{0}'s chance falls from {1}% to {2}%." "{0}胜率从 {1}% 降到 {2}%。";

    OPEN_TWO "an open two" "活二";
    CLOSED_THREE "a closed three" "眠三";
    OPEN_THREE "an open three" "活三";
    FOUR "a four" "冲四";
    DOUBLE_THREE "a double three" "双活三";
    FOUR_THREE "a four-three" "四三";
    DOUBLE_FOUR "a double four" "双四";
    OPEN_FOUR "an open four" "活四";
    FIVE "five in a row" "连五";
    OPEN_TWOS "{0} open twos" "{0}活二";
    CLOSED_THREES "{0} closed threes" "{0}眠三";
    OPEN_THREES "{0} open threes" "{0}活三";
    FOURS "{0} fours" "{0}冲四";
    TWO "two" "两个";
    SEVERAL "several" "多个";
    END_OF_OPEN_FOUR "one end of an open four" "活四的一端";
    ONE_OF_TWO_FOURS "one of two fours" "双四中的一个";
    BOTH_SHAPES "{0} and {1}" "{0}和{1}";
    THE_OPEN_TWO "the open two {0}-{1}" "活二（{0}-{1}）";
    THE_CLOSED_THREE "the closed three {0}-{1}" "眠三（{0}-{1}）";
    THE_OPEN_THREE "the open three {0}-{1}" "活三（{0}-{1}）";
    THE_FOUR "the four {0}-{1}" "四（{0}-{1}）";
    FOUL_THREES "a double three" "三三";
    FOUL_FOURS "a double four" "四四";
    FOUL_OVERLINE "an overline" "长连";

    MAKES "makes {0}" "形成{0}";
    BLOCKS "blocks {0}" "挡住{0}";
    PREPARES "threatens a four-three at {0}" "做杀，下一手 {0} 即成四三";
    BOTH_EFFECTS "{0} and {1}" "{0}，同时{1}";
    BOTH_LISTS "{0}, and {1}" "{0}，同时{1}";
    IS_FORBIDDEN "is forbidden, as {0}" "是{0}禁手";
    IS_QUIET "makes no threat" "是一步闲棋";
    STONE_DOES "{0} {1}." "{0} {1}。";

    WINS "{0} wins" "{0}可";
    COULD_WIN "{0} could win" "{0}本可";
    AT_MOST "at most {0}" "至多 {0}";
    BY_FIVE "{0} at once, with five at {1}." "{0}在 {1} 连五获胜。";
    BY_SHAPE "{0} in {1}, with {2} at {3}." "{0}在 {3} 形成{2}，{1} 步胜。";
    BY_FOURS "{0} in {1} by fours (VCF), from {2} to {3} at {4}." "{0}从 {2} 起连续冲四（VCF），在 {4} 形成{3}，{1} 步胜。";
    BY_THREATS "{0} in {1} by threats (VCT), from {2} to {3} at {4}." "{0}从 {2} 起连续进攻（VCT），在 {4} 形成{3}，{1} 步胜。";
    BY_QUIET_MOVES "{0} in {1}, from {2} to {3} at {4}." "{0}从 {2} 入手，在 {4} 形成{3}，{1} 步胜。";
    BY_TRAP "{0} in {1}, from {2}: a four forces Black to {4}, which is forbidden as {3}."
        "{0}从 {2} 起抓禁手，{1} 步胜：黑棋必须在 {4} 挡四，而那里是{3}禁手。";

    FOUL "The move is forbidden to Black, as {0}, and loses at once." "这一手是黑棋的{0}禁手，直接判负。";
    MISSES_WIN "It misses a forced win." "错过了必胜的机会。";
    IGNORES "It ignores {0}." "没有理会对方的{0}。";
    IGNORES_FORK "It does not stop the threat of {0} at {1}." "没有防住对方在 {1} 的{0}杀。";
    FORBIDS_POINT "It makes {0} a forbidden point." "这一手让 {0} 成了自己的禁手点。";
    LETS_IT_GROW "It blocks {0} at the wrong end, and lets it grow at {1}." "{0}挡错了方向，对方还能在 {1} 延伸。";
    WRONG_END "It blocks {0} at the wrong end." "{0}挡错了方向。";
    BARREN_BLOCK "It blocks {0} on a point where the stone builds nothing."
        "虽然挡住{0}，但这一子自己没有连接。";
    WRONG_POINT "It blocks {0} on the wrong point." "{0}挡错了位置。";
    LEAVES_POINT "It leaves {0} the point {1}, which both sides need." "把双方必争的 {1} 留给了{0}。";
    BLOCKS_TOO_SOON "It blocks at once, where a four first would have gained a stone for the defence." "挡得太早：先冲四，可以多得一子帮助防守。";
    HELPS_OPPONENT "It makes {0}, but the block at {1} gives {2} {3}." "虽然形成{0}，但{2}挡在 {1} 后顺势得到{3}。";
    TOO_SLOW "A three is too slow: {0} need not block it, because fours come first."
        "活三太慢：{0}不必理会，连续冲四就能抢先。";
    POSTPONES "It uses up {0} for nothing: {1} must still be played, and the threat is no longer in hand to break up an attack."
        "白白用掉{0}：{1} 仍然要防，而这个先手已不能留作反击。";
    UNPREPARED "It makes {0} too soon: the same stone is stronger once it is prepared."
        "这手{0}走得太急：先做准备，同一个点才更有威力。";
    WRONG_THREAT "It attacks in the wrong place, with {0}." "这手{0}的进攻方向不对。";
    SPENDS_THREAT "It uses up {0} for no gain. Keep a threat in hand until it wins something."
        "这手{0}走得太早，没有后续手段。先手应保留到有用时再走。";
    WAITS "It lets {1} block {0}, which was ready to attack from." "{0}还没用来进攻，就被{1}挡住了。";
    GIVES_UP_ATTACK "It gives up the initiative: a threat should come first." "放弃了先手，应该先进攻。";
    DEFENDS_TOO_SOON "It defends at once, where a threat should come first." "防守得太早，应该先走先手。";
    REMOTE "It stands apart from the play, and neither builds a line nor blocks one."
        "离战场太远，既不连子也不防守。";
    OUT_OF_TOUCH "It stands too far off. Play next to the other stones, where you can both build and block."
        "离得太远。应紧贴已有的棋子，才能攻守兼顾。";
    NEAR_EDGE "It is too near the edge, where lines have little room." "离边太近，连子的空间不够。";
    IDLE "It neither builds a line nor blocks one." "这一手既没有连子，也没有防守。";
    LEAVES "It lets {0} attack from {1}." "放任{0}从{1}发起进攻。";
    PASSIVE "It only blocks, and builds nothing." "只顾防守，自己没有连子。";
    INVITES_THREAT "It leaves {0} time to take the initiative." "让{0}有时间抢到先手。";
    NO_THREAT "It makes no quick threat, so {0} has time." "没有紧迫的威胁，{0}得以从容行棋。";
    REPLY "{0} answers at {1}, which {2}." "{0}可下 {1}，{2}。";
    REPLY_AT "{0} answers at {1}." "{0}可下 {1}。";
    REPLY_BLOCKS "{0} blocks at {1}." "{0}挡在 {1}。";
    WINS_SLOWLY "It still wins, but there was a much quicker way." "虽然仍是胜势，但有快得多的胜法。";
    WIN_TO_LOSS "It misses a forced win from {0}, and lets {1} win first." "错过了从 {0} 开始的必胜，反而让{1}抢先。";
    ONLY_DELAYS "It makes {0}, which does not stop {1}'s attack." "这手{0}挡不住{1}的攻势。";
    DELAYS_GROUP "It makes {0}, which does not stop {1}'s attack from {2}."
        "这手{0}之后，{1}仍可从{2}发起进攻。";
    LEAVES_ATTACK "It overlooks the danger at {1}, where {0} {2}." "没有看到危险：{0}下 {1}，{2}。";
    LOOKS_ELSEWHERE "It {3}, but the danger is at {1}, where {0} {2}."
        "这一手{3}，但真正的危险在 {1}：{0}下在那里，{2}。";
    LEAVES_FREE "It overlooks the danger that {0} plays {1}." "没有看到{0}下 {1} 的危险。";
    COUNTERED "It makes {0}, but {1} can block it and build at the same time." "虽然做出{0}，但{1}可以连消带打。";
    POSITIONAL "It {0}, but {1} gains more." "这一手{0}，但{1}得到的更多。";
    THREATENS_WIN "{0} then threatens to win, from {1}." "此时{0}已成杀势，从 {1} 起即可取胜。";
    THEN "Then {0} plays {1}, which {2}." "随后{0}下 {1}，{2}。";
    DENIES "It stops {0} from making {1} at {2}, stone {3} of the line."
        "这样变化中第 {3} 手，{0}在 {2} 的{1}就不成立了。";
    NEEDS_POINT "{0} needs {2} for {1}, at stone {3} of the line." "变化中第 {3} 手，{0}正要在 {2} 形成{1}。";
    WIN_NEEDS_POINT "The threatened win needs {0} to make {1} there." "{0}的杀法正要在这一点形成{1}。";
    PREVENTS "It stops {0} from making {1} at {2} on the way to that win."
        "{0}的杀法中有一步是 {2} 的{1}，这样就走不成了。";
    COUNTERS "With it, {0}'s block at {2}, stone {3} of the line, would strike back with {1}."
        "有了这一子，变化中第 {3} 手{0}挡在 {2} 时，就能以{1}反击。";
    SERVES "It prepares {1} for {0} at {2}, stone {3} of the better line." "有了这一子，{0}第 {3} 手下 {2} 才能形成{1}。";
    GIVES_NOTHING "There {0}'s block, at {1}, builds nothing." "此时{0}挡在 {1}，得不到任何连接。";
    TAKES_POINT "On that point {0} would make {1}." "这个点若让{0}占到，就是{1}。";
    CUTS_MORE "It is in the way of more of {0}'s stones than {2} is: {1} against {3}."
        "这一点截断{0} {1} 颗子的线路，而 {2} 只截断 {3} 颗。";
    WOULD_WIN "{0} would have won by force." "{0}本可必胜。";

    TURNING_POINTS "Turning points" "本局要点";
    MOVE_AT "move {0} ({1})" "第 {0} 手（{1}）";
    SLIPPED_AT "{0}'s costliest was {1}, from {2}% to {3}%." "{0}{1}损失最大，胜率从 {2}% 降到 {3}%。";
    MISSED_AT "{0} missed a win at {1}." "{0}{1}错失胜机。";
    MISSED_OFTEN "{0} missed {2} wins, the quickest at {1}." "{0} {2} 次错失胜机，最快的一次在{1}。";
    LOST_AT "{0} lost the game at {1}." "{0}{1}是败着。";
    ATTACKED_AT "{0}'s winning attack began at {1}." "{0}从{1}起追胜。";
    THREW_WIN "{0} still had a forced win at the end." "{0}在终局时其实已有必胜下法。";
    NO_TURNING_POINT "Neither side made a serious mistake." "双方都没有明显的失误。";
    DECIDED_EARLY "The game was decided before the first move that is graded." "在开始评点之前，胜负已定。";

    SHOW_LINE "Show line" "看变化";
    SHOW "Show" "看变化";
    SHOW_LINE_HELP "Steps through what follows this move, and answers any other move that you try."
        "逐手演示这一手之后的变化，也可以试下别的着法，由电脑应对。";
    AFTER_MOVE "After {0}" "{0} 之后";
    BETTER_LINE "Better: {0}" "应下 {0}";
    YOUR_TRY "Your try: {0}" "试下 {0}";
    SOLUTION "Solution" "答案";
    STONE_OF "Stone {0} of {1}" "第 {0}/{1} 手";
    NUMBERED_STONE "{0}. {1}" "{0}. {1}";
    PROVED "{0} wins in {1}, proved." "已证明{0} {1} 步必胜。";
    ESTIMATED "Nothing is proved. Black has about {0}%." "未见必胜，黑棋胜率约 {0}%。";
    TRY_ANOTHER "Click a point to try another move." "点击棋盘可试下别的着法。";
    OTHER_LINE "Other line" "另一变化";
}
