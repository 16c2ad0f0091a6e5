//! Messages of the screen on which a game of blocks is chosen.

messages! {
    START_HELP "{0} {1}: {2}" "{0}{1}：{2}";
    CLASSIC_NOTE "Simple" "易上手";
    WORKSHOP_NOTE "Any size" "任意场地";
    MODERN_NOTE "5 next" "五个预览";
    RETRO_NOTE "8-bit" "八位机";
    MASTER_NOTE "Arcade" "街机";
    OWN_NOTE "Editable" "可编辑";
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
    SONIC "Sonic" "瞬降";
    TURNS "Turns" "旋转";
    ONE_WAY "One way" "单向";
    BOTH_WAYS "Both ways" "双向";
    YES "Yes" "有";
    NO "No" "无";
}
