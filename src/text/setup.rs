//! Messages of the screen on which a game of blocks is chosen.

messages! {
    START_HELP "{0} {1}: {2}" "{0}{1}：{2}";
    CLASSIC_NOTE "Wide, simple" "宽场，易上手";
    WORKSHOP_NOTE "Any field size" "自定义场地";
    MODERN_NOTE "Hold, 5 next" "有暂存和预览";
    RETRO_NOTE "Strict 8-bit" "硬核八位机";
    CHOOSE_OPPONENT_HELP "A friend or one of eight robots, the rounds to win, and handicaps." "选择朋友或八位机器人之一，并设置局数和让步。";
    OPPONENT_HELP "Level {0}. {1}" "{0} 级。{1}";
    TWO_SENTENCES "{0} {1}" "{0}{1}";
    AGAINST "vs {0}" "对阵{0}";

    FIELD "Field" "场地";
    SPEED "Fall" "速度";
    ROWS_A_SECOND "{0} rows/s" "{0} 行/秒";
    STILL "None" "不下落";
    INSTANT "Instant" "瞬间";
    PREVIEWS "Previews" "预览";
    HOLD "Hold" "暂存";
    HARD_DROP "Hard drop" "硬降";
    TURNS "Turns" "旋转";
    ONE_WAY "One way" "单向";
    BOTH_WAYS "Both ways" "双向";
    YES "Yes" "有";
    NO "No" "无";
}
