//! Messages of collections of games.

messages! {
    COLLECTION "Collection" "棋谱集";
    COLLECTION_CARD "Opens as a list" "以列表打开";
    COUNT "Games: {0}" "共 {0} 局";
    COUNT_OF "{0} of {1}" "{0} / {1} 局";
    SEARCHING "Searching…" "正在查找…";
    NONE_FOUND "No game fits the search." "没有符合条件的对局。";
    FAULTY "Its moves cannot be read. Open it to see why." "着法有误，打开可查看原因。";
    CANNOT_OPEN "This game cannot be opened: {0}." "无法打开此局：{0}。";
    SEARCH "Search" "查找";
    PLAYER "Player" "棋手";
    PLAYER_HELP "Part of one name or of both. An event or a year works too." "输入一方或双方姓名的一部分，也可以输入赛事或年份。";
    OPENING "Opening" "开局";
    OPENING_HELP "One of the 26, however it was turned or mirrored." "26 种开局之一，旋转、翻转后相同的都算。";
    ANY_OPENING "Any opening" "不限";
    POSITION "Position" "局面";
    POSITION_HELP "Set up a position. Its games are found in any order of moves, and mirrored too." "摆出一个局面。次序不同或经旋转、翻转的对局都能找到。";
    STONES "Stones: {0}" "{0} 子";
    ALL_GAMES "All games" "全部";
    ALL_GAMES_HELP "Clears the search." "清除查找条件。";
    TWO_LINES "{0}\n{1}" "{0}\n{1}";
    TWO_PARTS "{0}. {1}" "{0}。{1}";

    REACHED "Games that got here: {0}" "到此局面的对局：{0}";
    COLUMNS "Move: games, score for {0}" "着法：局数，{0}方得分率";
    COMPARE "Compare with games" "对照棋谱集";
    COMPARE_HELP "Choose a database or a file of many games, to see what was played from each position." "选择一个数据库或含多局的文件，查看每个局面在实战中的后续。";
    FIND_POSITION "Games from here" "查找此局面";
    FIND_POSITION_HELP "Lists the collection's games that reached this position." "列出棋谱集中出现过此局面的对局。";
}
