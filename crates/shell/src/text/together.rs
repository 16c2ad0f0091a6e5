//! Messages of play between two computers.

messages! {
    TITLE "Play together" "联机对战";
    HOST_BLOCKS "Host blocks" "创建方块对战";
    HOST_BLOCKS_HELP "Versus against a friend at another computer, under your rules and with your bricks."
        "与另一台电脑上的朋友对战，使用你选的规则和方块。";
    HOST_GOMOKU "Host Gomoku" "创建五子棋对局";
    HOST_GOMOKU_HELP "A game against a friend at another computer. One that you two left unfinished goes on."
        "与另一台电脑上的朋友对弈。若你们有未下完的棋，将接着下。";
    NEARBY "Join nearby" "加入局域网";
    NEARBY_HELP "Lists the games on this network. Pick your friend's, and type its code." "列出局域网中的对局。选择朋友的对局，再输入口令。";
    INVITATION "Join by invitation" "凭邀请加入";
    INVITATION_HELP "Paste the invitation that your friend has sent, or type their address." "粘贴朋友发来的邀请，或输入对方的地址。";
    INVITATION_ADVICE "Paste the invitation, which begins with brickstone://, or type the host's address, such as 192.168.1.5."
        "粘贴以 brickstone:// 开头的邀请，或输入创建者的地址，例如 192.168.1.5。";
    BAD_INVITATION "This invitation is cut short or changed. Ask your friend to copy it again." "这份邀请不完整或被改动过，请让朋友重新复制。";
    NOT_AN_INVITATION "This is neither an invitation nor an address such as 192.168.1.5:47825." "这既不是邀请，也不是 192.168.1.5:47825 这样的地址。";
    CODE_WITHOUT_ADDRESS "That is a code. Type the host's address first, or choose Join nearby." "这是口令。请先输入创建者的地址，或选择“加入局域网”。";
    CODE "Code" "口令";
    CODE_ADVICE "Type the digits that your friend's screen shows." "输入朋友屏幕上显示的数字。";
    BAD_CODE "A code is {0} to {1} digits." "口令是 {0} 到 {1} 位数字。";

    NAME "Your name" "你的名字";
    NAMED "Name: {0}" "名字：{0}";
    CHOOSE_NAME "Choose a name" "起个名字";
    NAME_HELP "What your friend, and the list of games on this network, call you." "朋友和局域网对局列表看到的名字。";
    NAME_TOO_LONG "A name has at most {0} characters." "名字最多 {0} 个字。";
    CONTINUE_WITH "Continue with {0}" "继续与{0}对弈";
    CONTINUE_HELP "Goes on with your unfinished Gomoku, meeting as you did then. Your friend does the same."
        "按上次的方式联机，继续未下完的五子棋。朋友也需选择继续。";
    FORGET "Forget" "放弃";
    FORGET_HELP "Gives up waiting for this game to go on. Its record stays in My games." "不再继续这一局。棋谱仍保留在“我的对局”中。";
    REALLY_FORGET "Forget the unfinished game with {0}? Its record stays in My games." "放弃与{0}未下完的对局？棋谱仍保留在“我的对局”中。";
    SAVED_GAME_DAMAGED "The saved game is damaged. If your friend hosts, their copy is used." "保存的对局已损坏。若由朋友创建对局，将使用对方的记录。";

    HOST "Host" "创建";
    HOST_HELP "Shows a code, and waits for your friend. Nothing listens before that." "显示口令并等待朋友加入。在此之前不会开启任何连接。";
    WAY "Meet" "联机方式";
    WAY_NEARBY "Nearby" "局域网";
    WAY_NEARBY_HELP "Your friend is on the same network, and picks your game from a list." "朋友在同一局域网中，从列表里选择你的对局。";
    WAY_ADDRESS "By address" "通过地址";
    WAY_ADDRESS_HELP "Your friend is elsewhere and can reach you: by a forwarded port, IPv6 or a VPN." "朋友在别处，可通过端口转发、IPv6 或 VPN 连到你。";
    WAY_RELAY "By relay" "通过中继";
    WAY_RELAY_HELP "You both connect to a Magic Wormhole transit relay that one of you, or a club, runs." "双方都连到由你们或社团架设的 Magic Wormhole 中继。";
    ADDRESS "Address" "地址";
    ADDRESS_ADVICE "Type the name or address at which your friend reaches this computer. The port is 47825 unless you add one."
        "输入朋友连到这台电脑所用的域名或地址。不写端口则使用 47825。";
    RELAY "Relay" "中继";
    RELAY_ADVICE "Type the relay's name or address. The port is 4001 unless you add one." "输入中继的域名或地址。不写端口则使用 4001。";
    NOT_SET "Not set" "未设置";
    BAD_ADDRESS "This is no address. One looks like den.example:4001 or 203.0.113.5." "这不是地址。地址形如 den.example:4001 或 203.0.113.5。";
    FRIENDS_HANDICAP "Their handicap" "对方的垃圾行";
    FRIEND_BEGINS "Friend begins" "朋友先行";
    FRIEND_BEGINS_HELP "Who begins the first game. After that you take turns." "第一局由谁先行，之后轮流。";
    BRICKS_TOO_LARGE "This set of bricks is over the limit of 1 MB that can be sent." "这套方块超过了 1 MB 的发送上限。";

    LOOKING "Looking for games on this network" "正在查找局域网中的对局";
    LOOKING_HELP "Some networks hide their games. Then type the address that your friend's screen shows."
        "有些网络会屏蔽对局列表，此时可输入朋友屏幕上显示的地址。";
    CANNOT_LOOK "Games cannot be looked for: {0}" "无法查找对局：{0}";
    TYPE_ADDRESS "Type an address" "输入地址";
    GAME_AT "At {0}. You will need the code that its screen shows." "位于 {0}。加入时需要对方屏幕上的口令。";

    WAITING "Waiting for a friend" "等待朋友加入";
    JOINING "Joining" "正在加入";
    NOT_CONNECTED "Not connected" "连接已断开";
    CANNOT_JOIN "Cannot join" "无法加入";
    TELL_NEARBY "Your friend picks your game under Join nearby, and types this code. Your address is {0}."
        "朋友在“加入局域网”中选择你的对局，再输入此口令。你的地址是 {0}。";
    TELL_ADDRESS "Send your friend the invitation. It holds this code and the address {0}." "把邀请发给朋友，其中包含此口令和地址 {0}。";
    TELL_RELAY "Send your friend the invitation. It holds this code and the relay {0}." "把邀请发给朋友，其中包含此口令和中继 {0}。";
    CONNECTING "Connecting to {0}." "正在连接 {0}。";
    AT_THE_RELAY "Waiting for the host at the relay {0}." "正在中继 {0} 等待创建者。";
    TRYING_AGAIN "Trying again." "正在重试。";
    GAME_IS_KEPT "The game is saved, and goes on when you meet again." "对局已保存，再次联机即可继续。";
    COPY_INVITATION "Copy invitation" "复制邀请";
    COPY_INVITATION_HELP "One line to send to your friend." "复制一行文字，发给朋友即可。";
    INVITATION_COPIED "The invitation is on the clipboard." "邀请已复制到剪贴板。";
    CANNOT_COPY "There is no clipboard. The invitation is {0}" "无法使用剪贴板。邀请是 {0}";
    OTHER_CODE "Type the code" "重输口令";
    OTHER_CODE_HELP "Tries again with another code." "换一个口令再试。";
    NEW_CODE "New code" "换新口令";
    NEW_CODE_HELP "Hosts again, with a code that nobody has tried." "用新的口令重新等待加入。";
    TRY_AGAIN "Try again" "重试";
    TRY_AGAIN_HELP "Goes on calling, with the same code." "用原来的口令继续连接。";
    LEAVE "Leave" "离开";
    LEAVE_HELP "Closes the connection." "断开连接。";
    AGAIN_TO_LEAVE "Press that again to leave the game." "再按一次即离开对局。";
    LEAVE_TO_OPEN "Leave this game first, and then open it." "请先离开当前对局，再打开它。";

    PORT "port {0}" "端口 {0}";
    NO_HOST_THERE "Nobody is hosting at {0}." "{0} 上没有人创建对局。";
    NO_RELAY_THERE "No relay is running at {0}." "{0} 上没有运行中继。";
    NO_ANSWER "No answer from {0}. A firewall may be in the way." "{0} 没有应答，可能被防火墙拦截。";
    UNKNOWN_NAME "The name in {0} was not found." "找不到 {0} 中的域名。";
    PORT_IN_USE "Cannot listen at {0}: another program is using it." "无法监听 {0}：已被其他程序占用。";
    SYSTEM_REFUSES "Cannot use {0}: {1}." "无法使用 {0}：{1}。";
    NOT_A_RELAY "What answers at {0} is not a relay." "{0} 上应答的不是中继。";
    NOT_BRICKSTONE "What answers at {0} is not Brickstone." "{0} 上应答的不是 Brickstone。";
    NEWER_VERSION "The other Brickstone is newer: it speaks version {0} of the protocol, and this one {1}. Update this one."
        "对方的 Brickstone 较新：其协议版本为 {0}，本机为 {1}。请更新本机的程序。";
    OLDER_VERSION "The other Brickstone is older: it speaks version {0} of the protocol, and this one {1}. It needs an update."
        "对方的 Brickstone 较旧：其协议版本为 {0}，本机为 {1}。对方需要更新。";
    BUSY "The host is playing with someone else." "创建者正在与别人对局。";
    WRONG_CODE "The code is wrong." "口令不正确。";
    WRONG_CODE_TRIED "Someone has tried a wrong code." "有人输入了错误的口令。";
    TOO_MANY_GUESSES "{0} wrong codes were tried, so nobody is let in any more."
        "已有 {0} 次口令错误，不再接受加入。";
    TOO_MANY_PROOFS "The connection failed {0} times while the code was being checked. The network is poor, or the host is false."
        "核对口令时连接已中断 {0} 次。可能是网络不稳，也可能有人冒充创建者。";
    VIOLATION "The other computer sent what the rules do not allow, so the game was stopped." "对方电脑发来了不合规则的内容，对局已中止。";
    OBJECTION "The other computer could not follow this one's game, and stopped it." "对方电脑无法核对本机的对局，已将其中止。";
    MISMATCH "Your copy of the unfinished game differs from your friend's, so it was dropped. Its record is in My games. Please meet again."
        "你和对方保存的对局不一致，本机的存档已放弃，棋谱仍在“我的对局”中。请重新联机。";
    OTHER_GAME "The host has begun another game. Leave, and join again to play that one." "创建者已开始另一局。请先离开，再重新加入。";
    LOST "The connection was lost." "连接中断了。";
    HAS_LEFT "{0} has left." "{0}已离开。";
    MATCH_LOST "The other program has started afresh, so the last match is void." "对方的程序已重新启动，上一场比赛作废。";
    IS_HERE "{0} is here." "{0}已加入。";

    DELAY "{0} ms" "{0} 毫秒";
    LATE "Waiting" "等待中";
    FRIEND_PAUSED "Your friend has paused" "对方已暂停";
    RESUME_HELP "Play goes on once neither of you is pausing." "双方都不暂停时，对战继续。";
    HOLD_ON "Pause too" "我也暂停";
    HOLD_ON_HELP "Keeps the game from going on without you." "让对战等你准备好再继续。";
    REMATCH "Rematch" "再来一局";
    REMATCH_HELP "It begins once you both want it." "双方都同意后开始。";
    GONE_HELP "Your friend is not there for a rematch." "对方不在，无法再来一局。";
    WANTS_AGAIN "{0} would like to play again." "{0}想再来一局。";
    ASKED "Waiting for {0} to answer." "正在等待{0}答复。";

    THEIR_TURN "Their turn" "轮到对方";
    AWAITING_ANSWER "You have asked" "等待答复";
    GOES_ON "Your unfinished game with {0} goes on." "继续与{0}未下完的对局。";
    RULE_IS "Rule: {0}." "规则：{0}。";
    UNDO_ASKED "An undo?" "悔棋？";
    ASKS_FOR_UNDO "{0} asks to take back their last move." "{0}请求悔棋。";
    DECLINE "Decline" "拒绝";
    UNDO_DECLINED "{0} declines the undo." "{0}不同意悔棋。";
    DRAW_DECLINED "{0} declines the draw." "{0}不同意和棋。";
    UNDO_GRANTED "{0} grants the undo." "{0}同意悔棋。";
    CANNOT_ASK "You can ask once for each move, after you have played." "落子之后才能提出，每手只能提一次。";
    WELL_PLAYED "Well played!" "下得漂亮！";

    SAY "Say" "喊话";
    SAY_HELP "Your friend reads it in their own language." "对方会看到所用语言的译文。";
    SAYS "{0}: {1}" "{0}：{1}";
    NOT_SO_FAST "Wait a moment before you say more." "请稍等再发言。";
    HELLO "Hello!" "你好！";
    GOOD_LUCK "Good luck!" "祝你好运！";
    NICE_ONE "Nice one!" "好招！";
    OOPS "Oops!" "哎呀！";
    ONE_MOMENT "One moment" "请稍等";
    THANKS "Thanks!" "谢谢！";
    GOOD_GAME "Good game!" "承让了！";
    MUST_GO "I have to go" "我得走了";
}
