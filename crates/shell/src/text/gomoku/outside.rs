//! Messages about another program's Gomoku engine.

messages! {
    OUTSIDE_ENGINE "Outside engine" "外部引擎";
    OUTSIDE_ENGINE_HELP "Any Gomocup engine can be your opponent, or analyse for you." "任何支持 Gomocup 协议的引擎都可以当对手，或者帮你分析。";
    GUEST "Guest" "外部引擎";
    NONE "None" "无";
    UNUSED "Not in use" "未启用";
    PROGRAM "Program" "程序";
    PROGRAM_HELP "Choose the engine's file. Its name often begins with pbrain-." "选择引擎的程序文件，文件名通常以 pbrain- 开头。";
    PLAYS "Plays" "用于对弈";
    PLAYS_HELP "It moves for the computer. The chosen level makes the opening's choices, and takes over if it fails." "由它替电脑落子。开局的各项选择仍由所选级别来做；它若出错，也由该级别接手。";
    ANALYSES "Analyses" "用于分析";
    ANALYSES_HELP "On the study board, it is asked for the best move." "在研究棋盘上，由它给出最佳着法。";
    TIME "Time a move" "每手用时";
    TIME_HELP "How long it may think." "每一手允许它思考的时间。";
    SECONDS "{0} s" "{0} 秒";
    REMOVE "Remove" "移除";
    REMOVE_HELP "Forgets this engine. Its file stays where it is." "不再使用此引擎，它的文件不会被删除。";

    AGAINST "Against {0}, an outside engine." "对手：外部引擎 {0}。";
    TAKES_OVER "{0} is out: {1}. {2} plays on." "{0} 退出对局：{1}。由{2}接着下。";
    NO_LONGER_CHOSEN "it is no longer the chosen engine" "它已不是所选的引擎";
    ONE_THEN_OTHER "{0}, then {1}" "{0}，后为{1}";
    STOPS_ANALYSING "{0} is out: {1}. Our own engine analyses." "{0} 停止分析：{1}。改用内置引擎。";
    THINKING "{0} is thinking" "{0} 思考中";
    WOULD_PLAY "{0} would play {1}" "{0} 推荐 {1}";
}
