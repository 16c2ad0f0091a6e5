//! Messages of Gomoku's records and its study board.

messages! {
    MY_GAMES "My games" "棋谱";
    MY_GAMES_HELP "Every game that you have played, and records from elsewhere." "你下过的每一局棋，以及来自别处的棋谱。";
    NO_GAMES_YET "No games yet" "还没有棋谱";
    PLAY_A_GAME "Play a game" "开始对局";
    PLAY_A_GAME_HELP "Choose an opponent. The game is saved by itself." "选一位对手下一局，棋谱会自动保存。";
    RECORD_HELP "Opens this game on the study board, to step through or review." "在研究棋盘上打开此局，可翻看或复盘。";
    OPEN_HELP "Opens a record, a RenLib library or a database of games from anywhere." "打开任意位置的棋谱、RenLib 棋谱库或对局数据库。";
    PASTE_HELP "Opens a record, a link to one, or moves such as h8i9, from the clipboard." "从剪贴板打开棋谱、棋谱链接，或 h8i9 这样的着法。";
    FOLDER_HELP "Shows the folder in which your games are kept." "打开保存棋谱的文件夹。";
    NO_GAMES "Your games will be kept here, to step through and learn from." "你下过的棋会保存在这里，随时可以翻看、复盘。";
    OPEN "Open" "打开";
    OPEN_RECORD "Open a record" "打开棋谱";
    PASTE "Paste" "粘贴";
    NEW_BOARD "New board" "新棋盘";
    FOLDER "Folder" "文件夹";
    PAGE "Page" "翻页";
    ON_CLIPBOARD "On the clipboard: {0}" "剪贴板：{0}";
    OPENING "Opening…" "正在打开…";
    UNREADABLE "Cannot be read" "无法读取";
    UNFINISHED "No result" "未分胜负";
    RESULT_AFTER "{0}, {1} moves" "{0}，{1} 手";
    PLAYERS "{0} - {1}" "{0} - {1}";

    STUDY_BOARD "Study board" "研究棋盘";
    STUDY_BOARD_HELP "Try moves for both sides, set up a position, and ask the engine." "替双方试下、摆出任意局面，并让引擎分析。";
    START_OF "Move 0/{0}" "第 0/{0} 手";
    MOVE_OF "Move {0}/{1}: {2}" "第 {0}/{1} 手：{2}";
    PASSED "pass" "停着";
    FIRST_STEPS "Step through the game, or click a point to try a move for either side. Review grades every move."
        "可以前后翻看，也可以点击棋盘替任一方试下。“复盘”会评点每一手。";
    IN_VARIATION "A variation: ↑ and ↓ change line." "变化图：按 ↑ ↓ 切换。";
    CHOICES "Next: {0}" "后续：{0}";
    STEP "Step" "前后";
    LINE "Line" "变化";
    MENU "Menu" "菜单";
    DONE "Done" "完成";

    ANALYSE "Analyse" "分析";
    HIDE "Hide" "隐藏";
    ANALYSING "Analysing for {0}" "正在为{0}方分析";
    MAIN_LINE "Main line: {0}" "主要变化：{0}";
    ESTIMATE "{0} about {1}%" "{0} 估计 {1}%";
    PROVED_WIN "{0} wins in {1}, proved" "{0} 已证明 {1} 步必胜";
    PROVED_LOSS "{0} loses in {1}, proved" "{0} 已证明 {1} 步必败";
    CHANCES_FOR "Chances for {0}" "{0}方胜率";
    SEEKING_DEFENCES "Seeking defences" "正在寻找防点";
    SEEKING_EVEN "Seeking even moves" "正在寻找均衡点";
    DEFENCES_FOR "Defences for {0}" "{0}方的防点";
    MOST_EVEN_FOR "Most even for {0}" "{0}方最均衡的下法";
    DEPTH "Depth {0}" "深度 {0}";
    THREATENS "{0} threatens to win in {1}, from {2}." "{0}有 {1} 步胜的威胁，从 {2} 开始。";
    NO_THREAT "No forced win was found for the other side, even with a free move." "即使让对方连下一手，也未发现必胜。";
    NO_DEFENCE "Every move loses, proved." "已证明任何下法都挡不住。";
    ONLY_THESE "Every move but these is proved to lose." "已证明除以下各点外都会输。";

    TOOLS "Analysis and games" "分析与棋谱集";
    TOOLS_HELP "Up to ten lines, every defence, the most even move, and what was played from here." "最多十条变化、全部防点、最均衡的下法，以及实战中的后续。";
    BEST_MOVES "Best moves" "最佳着法";
    BEST_MOVES_HELP "The strongest moves, each with its winning chance." "最强的几手棋，以及各自的胜率。";
    DEFENCES "Every defence" "全部防点";
    DEFENCES_HELP "Finds what the other side threatens, and tries every point against it." "找出对方的威胁，再逐点尝试能否防住。";
    MOST_EVEN "Most even move" "最均衡的下法";
    MOST_EVEN_HELP "The move that leaves neither side better off, for a swap to come." "让双方机会最接近的一手，适合在交换之前使用。";
    LINES "Lines" "变化数";
    LINES_HELP "How many moves the analysis shows." "分析时列出几手棋。";
    UNLIMITED "No limit" "不限时";
    UNLIMITED_HELP "It thinks on until you step to another position or hide the analysis." "一直思考，直到你换到别的局面或隐藏分析。";
    TURN_BOARD "Turn the board" "旋转棋盘";
    TURN_BOARD_HELP "A quarter turn clockwise. Every point keeps its name, and the record stays as it is." "顺时针转四分之一圈。各点坐标不变，棋谱也不会改动。";
    MIRROR_BOARD "Mirror the board" "翻转棋盘";
    MIRROR_BOARD_HELP "Left to right. Every point keeps its name, and the record stays as it is." "左右翻转。各点坐标不变，棋谱也不会改动。";

    REVIEW_LINE "Review this line" "复盘此变化";
    PLAY_ON "Play on from here" "从此局面对弈";
    NOTHING_TO_PLAY "The game is over here. Step back first." "此处已终局，请先后退。";
    SET_UP "Set up a position" "摆出局面";
    PASS "Pass the turn" "停一手";
    COMMENT "Comment" "注释";
    COMMENT_ADVICE "A note on this position. It is saved with the game." "此局面的注释，会随棋谱一起保存。";
    PROMOTE "Make this the main line" "设为主线";
    DELETE_MOVES "Delete from this move on" "删除此手及后续";
    DELETED "Deleted. Ctrl+Z brings it back." "已删除。按 Ctrl+Z 可恢复。";
    NEXT_GAME "Next game in the file" "文件中的下一局";
    COPY_MOVES "Copy the moves" "复制着法";
    COPIED "The moves are on the clipboard." "着法已复制到剪贴板。";
    NOT_COPIED "The clipboard could not be reached." "无法使用剪贴板。";
    SAVE_SGF "Save as SGF" "另存为 SGF";
    SAVE_PSQ "Save as psq" "另存为 psq";
    SAVE_TEXT "Save as move text" "另存为着法文本";
    SAVE_RENLIB "Save as RenLib" "另存为 RenLib";
    SAVE_DIAGRAM "Save a diagram" "另存为棋图";
    PLAY_ON_HELP "You take the side to move, against the computer." "你执轮到落子的一方，与电脑接着下。";
    REVIEW_LINE_HELP "Grades every move of this variation." "评点此变化中的每一手。";
    RETRY_HELP "Each mistake becomes a puzzle." "把每处错着变成一道题。";
    SET_UP_HELP "Place and remove stones freely, to begin a new record." "随意增减棋子，作为新棋谱的起始局面。";
    PASS_HELP "The other side moves, and no stone is placed." "不落子，直接轮到对方。";
    PROMOTE_HELP "This variation becomes the one that the record follows." "让棋谱以此变化为准。";
    DELETE_MOVES_HELP "Removes this move and all after it. Undo brings them back." "删除这一手及其后的着法，可以撤销。";
    NEXT_GAME_HELP "This file holds more than one game." "此文件中不止一局棋。";
    COPY_MOVES_HELP "The moves up to here, as text for pasting elsewhere." "把到此为止的着法复制成文字，便于粘贴。";
    SAVE_SGF_HELP "The whole record, with its variations and comments." "完整的棋谱，包含变化图和注释。";
    SAVE_PSQ_HELP "The main line, for Piskvork and Gomocup programs." "主线着法，供 Piskvork 等程序使用。";
    SAVE_TEXT_HELP "The main line, as plain text." "主线着法，保存为纯文本。";
    SAVE_RENLIB_HELP "A .lib with the variations, comments and labels." "保存为 .lib，包含变化、注释和标记。";
    SAVE_DIAGRAM_HELP "A picture of this position, with numbered stones." "此局面的图片，棋子上标有手数。";
    SAVED_AS "Saved as {0}" "已保存为 {0}";
    KEPT_IN_MY_GAMES "This is now kept in My games." "此局已存入“棋谱”。";
    ORIGINAL_READ_ONLY "{0} cannot be written. A copy is now kept in My games." "无法写入 {0}，副本已存入“棋谱”。";
    ORIGINAL_CHANGED "{0} was changed elsewhere. Yours is now kept in My games." "{0} 已在别处被修改，你的版本已另存入“棋谱”。";
    ORIGINAL_GONE "{0} is no longer there. This is now kept in My games." "{0} 已不存在，此局已另存入“棋谱”。";
    NO_ROOM_FOR_NODES "Not changed: the file would be over the limit of {0} nodes." "未作修改：文件将超过 {0} 个节点的上限。";
    NO_ROOM_FOR_VALUES "Not changed: the file would be over the limit of {0} values." "未作修改：文件将超过 {0} 个属性值的上限。";
    NO_ROOM_FOR_BYTES "Not changed: the file would be over the limit of {0} MB." "未作修改：文件将超过 {0} MB 的上限。";
    NO_ROOM_FOR_FORKS "Not changed: the variations would be nested over the limit of {0} deep."
        "未作修改：变化图嵌套将超过 {0} 层的上限。";

    ARRANGE_ADVICE "Click to place a stone, and again to remove it. The right button places the other colour."
        "点击放置棋子，再次点击可拿走。右键放置另一种颜色。";
    STONE_COUNTS "{0} black, {1} white" "黑 {0} 子，白 {1} 子";
    PLACING "Placing: {0}" "放置：{0}";
    TO_MOVE "To move: {0}" "轮到：{0}";
    COLOUR "Colour" "颜色";
    TURN "Turn" "先后";
    CLEAR "Clear" "清空";
}
