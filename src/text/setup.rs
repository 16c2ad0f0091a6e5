//! Messages of the screen on which a game of blocks is chosen.

messages! {
    START_HELP "{0} {1}: {2}" "{0}{1}：{2}";
    CLASSIC_NOTE "Wide, simple" "宽场单向旋转";
    WORKSHOP_NOTE "Any field size" "场地方块自定";
    MODERN_NOTE "Hold, 5 next" "暂存、五预览";
    RETRO_NOTE "Strict 8-bit" "硬核八位机";
    OPPONENT_HELP "Level {0}. {1}" "{0} 级。{1}";
    TWO_SENTENCES "{0} {1}" "{0}{1}";
    AGAINST "vs {0}" "对阵{0}";

    FIELD "Field" "场地";
    SPEED "Speed" "速度";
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
