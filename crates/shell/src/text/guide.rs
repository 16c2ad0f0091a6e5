//! Messages of the page on how to play.

messages! {
    TILE "Guide" "玩法";
    TITLE "How to play" "玩法说明";
    BLOCKS "Move with {0} {1}, turn with {2}, drop with {3}. A full row clears. If the stack reaches the top, the game is over."
        "用 {0} {1} 移动，{2} 旋转，{3} 落下。填满一行即可消除；堆到顶部则游戏结束。";
    GOMOKU "Take turns. Five in a row win. Block an open three at once, or it grows into an open four, which cannot be stopped."
        "双方轮流落子，五子连珠者胜。活三必须马上挡，否则会变成挡不住的活四。";
    RENJU_TITLE "Renju" "禁手";
    RENJU "Black may not make two open threes at once, two fours at once, or six in a row. A five always wins. White is free."
        "黑棋不能一手同时做成两个活三、两个四，也不能连成六子。连五总是获胜。白棋没有限制。";
    SWAP2_TITLE "Swap2" "交换";
    SWAP2 "One player places three stones. The other takes Black, plays on as White, or adds two and lets the first choose."
        "一方先摆三子。另一方可以执黑，可以执白续下，也可以再加两子，让对方选边。";

    STEER "Steer the brick" "移动方块";
    FILL "Fill a row" "填满一行";
    CLEAR "It clears" "整行消除";
    OPEN_THREE "Open three" "活三";
    OPEN_FOUR "Open four" "活四";
    FIVE "Five wins" "连五获胜";
    DOUBLE_THREE "Two threes" "三三禁手";
    DOUBLE_FOUR "Two fours" "四四禁手";
    OVERLINE "Six in a row" "长连禁手";
    THREE_STONES "Three stones" "先摆三子";
    PLAY_ON "Pick a side" "对方选边";
    ADD_TWO "Or add two" "或再加两子";
}
