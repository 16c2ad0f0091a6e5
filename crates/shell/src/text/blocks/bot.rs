//! Messages of versus, and of the computer's play in blocks.

messages! {
    VERSUS "Versus" "对战";
    VERSUS_HELP "Clear rows to send garbage to the computer or a friend. Whoever tops out loses the round."
        "消行即可向电脑或朋友发送垃圾行，先堆到顶的一方输掉这一局。";
    COMPUTER "Computer {0}" "电脑 {0} 级";
    LEVEL "Level {0}" "{0} 级";
    NOT_MET "Not met" "未交手";
    WON_LOST "Matches won and lost" "胜负场数";
    PACE "It places up to {0} bricks a second." "每秒最多放置 {0} 块。";
    FRIEND_HELP "Two people share the keyboard, each with their own keys and handling." "两人共用一个键盘，各有自己的按键和手感。";
    ROUNDS "First to" "获胜局数";
    ROUNDS_HELP "The rounds that win the match." "先赢这么多局的一方获胜。";
    HANDICAP "Your handicap" "你的垃圾行";
    RIVALS_HANDICAP "Its handicap" "电脑的垃圾行";
    FIRST_HANDICAP "P1 handicap" "玩家一垃圾行";
    SECOND_HANDICAP "P2 handicap" "玩家二垃圾行";
    HANDICAP_HELP "Rows of garbage that this side starts with." "这一方开局时自带的垃圾行数。";
    KEYS_FOR_TWO "Keys for two" "双人按键";
    KEYS_FOR_TWO_HELP "Some keyboards miss a key when several are held; other keys may do better." "有些键盘在多键同按时会失灵，可以换用别的按键。";
    SECOND_HANDLING "P2 handling" "玩家二手感";
    FIRST "P1" "玩家一";
    SECOND "P2" "玩家二";
    WINS "Wins!" "获胜！";
    TOPS_OUT "Out" "出局";
    FIRST_WINS "Player 1 wins" "玩家一获胜";
    SECOND_WINS "Player 2 wins" "玩家二获胜";
    PER_MINUTE "Attack/min" "攻击/分";
    ATTACK "Garbage rows" "攻击行数";

    MATCHES_WON "Matches won" "累计胜场";
    CONTINUE_MATCH "Continue match" "继续比赛";
    MATCH_SO_FAR "vs {0}, {1} : {2}" "对阵{0}，{1} : {2}";
    BRING_BACK_MATCH "Bring back last match" "找回上一场比赛";
    TALLY "{0} Matches so far: {1} won, {2} lost." "{0}至今战绩：{1} 胜 {2} 负。";
    TALLY_FOR_TWO "{0} Matches so far: P1 {1}, P2 {2}." "{0}至今胜场：玩家一 {1}，玩家二 {2}。";
    TALLY_HELP "The matches that you, or player 1, have won and lost against each opponent." "你或玩家一对各个对手的比赛胜负场数。";

    NEW_MATCH "New match" "新的比赛";
    WATCH_ROUND "Watch the last round" "观看上一局";

    WATCH "Watch the computer" "电脑演示";
    WATCH_SHORT "Watch" "观看";
    WATCH_HELP "The computer plays these rules and bricks, and says how hard the set is." "由电脑按这套规则和方块游玩，并评定这组方块的难度。";
    SAVE_REPLAY "Save" "保存";
    START_SAVED "The first {0} minutes are saved as a replay." "前 {0} 分钟已保存为录像。";
    REPLAY_SAVED "The game so far is saved in Replays." "目前为止的对局已存入“录像”。";
    RATING "Brick set" "方块难度";
    EASY "Easy" "简单";
    NORMAL "Normal" "普通";
    HARD "Hard" "困难";
    VERY_HARD "Very hard" "极难";
    BRUTAL "Brutal" "地狱";

    OUTSIDE_BOT "Outside bot" "外部程序";
    GUEST "Guest bot" "外部程序";
    NO_OUTSIDE_BOT "None" "无";
    OUTSIDE_BOT_HELP "Choose a program that speaks TBP. It plays in the computer's place, at the chosen level's pace." "选择一个支持 TBP 的程序，由它代替电脑，按所选级别的速度出手。";
    REMOVE_BOT_HELP "This program plays in the computer's place, at the level's pace. Enter removes it." "这个程序代替电脑，按所选级别的速度出手。按回车可移除。";
    FORFEITS "The outside bot forfeits the round: {0}." "外部程序被判负：{0}。";
    WON_BY_FORFEIT "Won by forfeit" "对方被判负";
    CANNOT_START "it cannot be started ({0})" "无法启动（{0}）";
    REFUSED "it reported an error ({0})" "它报告了错误（{0}）";
    HUNG "it did not answer in time" "没有及时应答";
    ENDED "it has ended" "它已退出";
    NO_MOVE "it has no move" "它给不出走法";
    ILLEGAL_MOVE "its move is illegal" "它的走法不合规则";
}
