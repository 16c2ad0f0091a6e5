//! Messages of the daily game, medals, lifetime totals and the race against a ghost.

messages! {
    DAILY "Daily" "每日";
    MEDALS "Medals" "奖牌";
    TOTALS "Totals" "累计";
    MEDALS_HELP "The medals of each mode, the daily game and your lifetime totals." "各模式的奖牌、每日挑战和生涯累计。";
    DAILY_HELP "Everyone gets the same bricks today. Play it as often as you like: your best counts." "今天所有人拿到的方块都一样。可以反复挑战，以最好成绩为准。";
    PLAY_DAILY "Play today's game" "开始今日挑战";
    DAILY_BEGINS "The daily game of {0}." "{0} 的每日挑战。";
    BEST_TODAY "Best today" "今日最佳";
    DAYS_IN_A_ROW "Days in a row" "连续天数";
    DAYS_PLAYED "Days played" "累计天数";
    DAILY_BEST "That is your best in today's game." "这是你今日挑战的最好成绩。";

    GOLD "a gold medal" "金牌";
    SILVER "a silver medal" "银牌";
    BRONZE "a bronze medal" "铜牌";
    WON_MEDAL "You have won {0} in {1}." "你在{1}中获得了{0}。";
    MARKS "{0}, with its own bricks and field. Bronze: {1}. Silver: {2}. Gold: {3}." "{0}，使用默认的方块和场地。铜牌：{1}。银牌：{2}。金牌：{3}。";
    VERSUS_MARKS "Win a match against the computer. Bronze: level {0}. Silver: level {1}. Gold: level {2}." "在对战中战胜电脑。铜牌：{0} 级。银牌：{1} 级。金牌：{2} 级。";
    PUZZLE_MARKS "Solve the puzzles in Learn. Bronze: {0}. Silver: {1}. Gold: {2}." "完成“学习”中的谜题。铜牌：{0} 道。银牌：{1} 道。金牌：{2} 道。";

    TOTALS_HELP "All your games of blocks, finished or not, but for Practice and Learn." "你玩过的所有方块对局，无论是否完成；不含“练习”和“学习”。";
    GAMES "Games finished" "完成局数";
    TIME_PLAYED "Time played" "游戏时长";

    RACE "Race" "竞速";
    RACE_BEST "Race your best" "与最佳成绩竞速";
    RACE_BEST_HELP "Play the same bricks beside the ghost of your best run." "用同样的方块，与你最佳一局的影子同场比赛。";
    GHOST "Ghost" "影子";
    NO_RACE "A round of versus cannot be raced." "对战的录像不能用来竞速。";
    BEAT_GHOST "You beat the ghost." "你战胜了影子。";
    TIED_GHOST "You tied with the ghost." "你与影子打成平手。";
    LOST_TO_GHOST "The ghost wins." "影子获胜。";
}
