//! Messages of Gomoku.

messages! {
    NAME "Gomoku" "五子棋";
    MOTTO "Five in a row wins" "五子连珠者胜";

    OPPONENT "Opponent" "对手";
    A_FRIEND "A friend" "双人";
    A_FRIEND_HELP "Two people share the mouse or keyboard. The arrows choose a level of the computer." "两人共用鼠标或键盘。按左右键可选择电脑的等级。";
    LEVEL "{0} {1}" "{0} {1}";
    TALLY "Against this level you have won {0}, lost {1} and drawn {2}." "你对这一级的战绩：{0} 胜 {1} 负 {2} 和。";
    NOVICE "Novice" "入门";
    CASUAL "Casual" "新手";
    KEEN "Keen" "进阶";
    CLUB "Club" "棋友";
    STRONG "Strong" "高手";
    EXPERT "Expert" "专家";
    MASTER "Master" "大师";
    CHAMPION "Champion" "冠军";
    COMPUTER_FIRST "Computer begins" "电脑先行";
    COMPUTER_FIRST_HELP "Whoever begins has Black, and the better chances." "先行的一方执黑，胜算更大。";
    RULE "Rule" "规则";
    FREESTYLE "Freestyle" "无禁手";
    FREESTYLE_HELP "Five or more in a row win: across, down or slanting. Black begins." "横、竖、斜任一方向连成五子或以上即获胜，黑棋先行。";
    STANDARD "Standard" "标准";
    STANDARD_HELP "Exactly five in a row win. Six or more do not." "恰好连成五子才获胜，六子及以上不算。";
    RENJU "Renju" "连珠";
    RENJU_HELP "Black may not make six, two fours or two open threes. Such points are crossed out." "黑棋有长连、四四、三三禁手，禁手点会以叉号标出。";
    SIZE "Size" "棋盘大小";
    SIZE_HELP "The lines across and down." "棋盘横竖的路数。";
    SWAP2 "Swap2" "Swap2 开局";
    SWAP2_HELP "A fair start: one player places three stones, and the other picks a side or adds two." "公平开局：一方先摆三子，另一方选边，或再加两子让对方选。";
    CLOCK "Clock" "棋钟";
    CLOCK_HELP "Each person's time for the whole game. Whoever runs out loses." "每人整局的用时，超时判负。";
    NO_CLOCK "None" "不限时";
    MINUTES "{0} min" "{0} 分钟";
    COORDINATES "Coordinates" "坐标";
    COORDINATES_HELP "Letters and numbers along the edge of the board." "在棋盘边缘标出字母和数字。";
    MOVE_NUMBERS "Move numbers" "手数";
    MOVE_NUMBERS_HELP "Each stone shows when it was played." "在每颗棋子上显示落子顺序。";
    MARK_THREATS "Mark threats" "标出威胁";
    MARK_THREATS_HELP "Points out open threes in blue and fours in red." "用蓝色标出活三，用红色标出冲四和活四。";
    REVIEW "Review" "复盘";

    BLACK "Black" "黑";
    WHITE "White" "白";
    BLACK_TO_MOVE "Black's turn" "轮到黑棋";
    WHITE_TO_MOVE "White's turn" "轮到白棋";
    BLACK_WINS "Black wins" "黑棋获胜";
    WHITE_WINS "White wins" "白棋获胜";
    DRAW "A draw" "和棋";
    NOT_STARTED "Not started" "尚未开始";
    MOVE_NUMBER "Move {0}" "第 {0} 手";
    AFTER_MOVES "{0} moves" "共 {0} 手";
    PLACE "Place" "落子";
    RESTART "Restart" "重新开始";
    SEE_BOARD "See board" "查看棋盘";
    UNDO "Undo" "悔棋";

    YOU "You" "你";
    PLAYER_ONE "Player 1" "玩家一";
    PLAYER_TWO "Player 2" "玩家二";
    YOUR_TURN "Your turn" "轮到你了";
    THINKING "Thinking" "思考中";
    YOU_WIN "You win!" "你赢了！";
    YOU_LOSE "You lose" "你输了";
    TIME_UP "Time is up" "超时";
    HINT "Hint" "提示";
    MOVE_NOW "Move now" "立即出招";
    OPENING_STONE "Stone {0} of {1}" "开局 {0}/{1} 子";
    PICK_A_SIDE "Pick a side" "请选边";
    TAKE_BLACK "Black" "执黑";
    TAKE_WHITE "White" "执白";
    ADD_TWO "Add two" "加两子";
    OVERLINE "Forbidden to Black: it makes six or more in a row." "黑棋禁手：长连。";
    DOUBLE_FOUR "Forbidden to Black: it makes two fours at once." "黑棋禁手：四四。";
    DOUBLE_THREE "Forbidden to Black: it makes two open threes at once." "黑棋禁手：三三。";
    NO_MEMORY "The system has no memory left for the computer to think with." "系统内存不足，电脑无法思考。";
}
