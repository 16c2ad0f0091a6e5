//! Messages of the handling screen.

messages! {
    HANDLING "Handling" "手感";
    HANDLING_HELP "How fast held keys repeat, with a field to try it on. The Retro rules keep their own." "调整按住按键时的重复速度，并可当场试手。复古规则使用固定手感。";
    MILLISECONDS "{0} ms" "{0} 毫秒";
    TIMES "{0}x" "{0} 倍";
    INSTANT "Instant" "瞬间";
    OFF "Off" "关";
    TRY "Try it" "试手";
    TRY_ADVICE "Enter or click to try" "按回车键或单击试手";
    TRYING "Play! Esc stops." "试试看！按 Esc 结束";

    WALL_TO_WALL "Wall to wall" "横穿场地";
    DAS "Delay (DAS)" "延迟 (DAS)";
    DAS_HELP "Delay before a held key repeats (DAS)." "按住方向键后，开始连续移动前的延迟（DAS）。";
    ARR "Repeat (ARR)" "间隔 (ARR)";
    ARR_HELP "Time between repeats (ARR). Instant goes straight to the wall." "连续移动的间隔（ARR）。“瞬间”会直接移到墙边。";
    SOFT_DROP "Soft drop (SDF)" "软降 (SDF)";
    SOFT_DROP_HELP "How many times faster a brick falls while you hold Down (SDF)." "按住软降键时，下落速度提高的倍数（SDF）。";
    DAS_CUT "Cut delay (DCD)" "DAS 打断 (DCD)";
    DAS_CUT_HELP "A held direction rests this long after a drop, a turn or a hold (DCD)." "硬降、旋转或暂存之后，按住的方向键暂停多久（DCD）。";
    RECHARGE "Wait after a switch" "换向后重新等待";
    RECHARGE_HELP "With both directions held, let one go. Off: the other acts at once. On: it waits afresh."
        "同时按住左右键再松开其一：关闭时另一方向立即生效，开启时重新等待。";
    BUFFERING "Buffer (IRS/IHS)" "预输入 (IRS/IHS)";
    BUFFERING_HELP "A new brick obeys turns and holds that were tapped before it came, or also held (IRS, IHS)."
        "新方块出现前按下（或一直按住）的旋转和暂存会立即生效（IRS、IHS）。";
    TAPS "Tapped" "点按";
    HELD "Held too" "含按住";
    DROP_GUARD "Double drop guard" "防连续硬降";
    DROP_GUARD_HELP "Ignores a drop this soon after any lock. For a key that bounces." "任何方块锁定后的这段时间内忽略硬降，适合按键连击的键盘。";
    LATE_GUARD "Late drop guard" "防误硬降";
    LATE_GUARD_HELP "Ignores a drop this soon after a brick has locked by itself." "方块自动锁定后的这段时间内忽略硬降。";
    SOFT_GUARD "Soft drop guard" "防误软降";
    SOFT_GUARD_HELP "Down that is still held leaves a new brick alone this long." "一直按住的软降键在这段时间内不作用于新方块。";
    RESET "Reset" "恢复默认";
    RESET_HELP "Back to the handling that the game came with." "恢复为游戏默认的手感。";
}
