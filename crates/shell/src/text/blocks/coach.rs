//! Messages of the coach of blocks: advice, slips and pace.

messages! {
    ADVICE "Advice" "提示";
    ITS_KEYS "Its keys" "电脑的按法";
    TIMES "{0} x{1}" "{0} x{1}";
    NO_ADVICE "Every place for this brick ends the game." "这一块无论放在哪里都会导致游戏结束。";
    PROSPECT_NOW "It makes this:" "这一块就能：";
    PROSPECT "In {0} bricks:" "{0} 块之内：";
    SPIN_SINGLE "T-spin single" "T 旋一消";
    SPIN_DOUBLE "T-spin double" "T 旋两消";
    SPIN_TRIPLE "T-spin triple" "T 旋三消";
    PERFECT_CLEAR "Perfect clear" "全消";

    ONE_BRICK "one brick" "1 块";
    BRICKS "{0} bricks" "{0} 块";
    ONE_CELL "one cell" "1 格";
    CELLS "{0} cells" "{0} 格";
    ONE_LINE "one line" "1 行";
    LINES "{0} lines" "{0} 行";
    ONE_MORE_ROW "one more row" "1 行";
    MORE_ROWS "{0} more rows" "{0} 行";

    TOPS_OUT "Ends the game, which another place would have saved." "这一手导致游戏结束，换个位置本可以撑住。";
    COVERS_WELL "Covers the well: {0} buried." "盖住了井：埋掉 {0}。";
    BURIES "Leaves a gap under the brick: {0} buried." "方块下面留了空：埋掉 {0}。";
    MISSES_PERFECT_CLEAR "Misses a perfect clear that needed {0}." "错过了只需 {0}的全消。";
    MISSES_SPIN "Wastes the T: a {0} was ready." "浪费了 T 块：本来可以做{0}。";
    SPOILS_SLOT "Spoils the slot for a {0}." "毁掉了{0}的槽位。";
    MISSES_QUAD "Wastes the I: a quad was ready." "浪费了 I 块：本来可以四消。";
    SPENDS_I "Spends the I on only {0}." "用掉 I 块却只消了 {0}。";
    MISSES_DIG "Leaves the hole open: {0} of garbage could be cleared at once." "放着洞不填：本来可以马上消掉 {0}垃圾。";
    PILES_ON_HOLE "Piles {0} on the hole in column {1}, which is the next to dig." "在第 {1} 列的洞上又压了 {0}，而它正是下一个要挖的。";
    BREAKS_CHAIN "Breaks the back-to-back for {0}." "为了消 {0}而打断了背靠背。";
    BURNS "Burns {0}, where a quad was on its way." "随手消了 {0}，丢掉了即将到来的四消。";
    SECOND_WELL "Opens a second well, {0} deep in column {1}, which needs an I of its own." "在第 {1} 列又开出一口 {0} 格深的井，得另等一块 I。";
    TOWER "Raises the stack to {0} rows, where {1} would do." "把高度堆到了 {0} 行，本来只需 {1} 行。";
    UNCOVERED_AFTER "It took {0} to undo." "之后用了 {0}才挽回。";
    NEVER_UNCOVERED "It was never undone." "直到最后也没有挽回。";
    BETTER_LINE "Within {0}, the better line {1}." "在 {0}之内，更好的下法{1}。";
    SENDS_MORE "sends {0}" "多送出 {0}";
    DIGS_MORE "digs {0}" "多挖掉 {0}";
    CLEARS_MORE "clears {0}" "多消掉 {0}";
    SCORES_MORE "scores {0} more" "多得 {0} 分";

    FOR_SURVIVAL "Judged by survival." "按生存评判。";
    FOR_SPEED "Judged by speed." "按速度评判。";
    FOR_DIG "Judged by downstacking." "按挖掘效率评判。";
    FOR_ATTACK "Judged by attack." "按攻击评判。";
    FOR_SCORE "Judged by score." "按得分评判。";
    FOR_QUADS "Judged by quads and safety." "按四消和安全评判。";

    REVIEW "Review" "复盘";
    REVIEW_HELP "See your slips, and where the time went." "教练会指出这一局的失误，以及时间花在了哪里。";
    SLIPS "Slips" "失误";
    SLIP_OF "Slip {0} of {1}" "失误 {0}/{1}";
    WORST_SLIP_OF "Slip {0} of {1}: worst" "失误 {0}/{1}：最严重";
    AT_BRICK "Brick {0}, at {1}" "第 {0} 块，{1}";
    WHOSE "{0}: brick {1}" "{0}：第 {1} 块";
    PLAYED "Played" "实战";
    BETTER "Better" "更好";
    BETTER_HELD "Better: hold" "更好：先暂存";
    STEP_OF "Brick {0} of {1}" "第 {0}/{1} 块";
    RESULT "Result" "结果";
    NO_SLIPS "No slips" "没有失误";
    CLEAN_GAME "The coach found no costly placement in this game." "教练没有在这局中发现明显的失误。";
    STILL_LOOKING "The coach is still going through the game." "教练仍在分析这一局。";
    ONLY_THE_WORST "These are the worst of {0} slips." "这些是 {0} 次失误中最严重的。";
    TRY_AGAIN "Try again" "再试一次";
    FIND_BETTER "Find a better move than the red one." "找出比红色位置更好的一手。";
    DO_BETTER "Do better" "找更好的一手";
    WAS_PLAYED "In the game: {0}" "实战：{0}";
    THAT_IS_BETTER "That is a good place." "这个位置不错。";
    JUDGING "The coach is looking at it." "教练正在看这一手。";

    PACE "Pace" "节奏";
    BRICK "Brick" "方块";
    NOTABLE "Slow or faulty" "偏慢或多按";
    THINKING "Before the first key" "按键之前";
    STEERING "Steering" "操作";
    FAULT "Finesse fault" "多余按键";
    TIME_SPLIT "{0} s went by before a brick's first key, and {1} s in steering." "按下第一个键之前共用 {0} 秒，操作共用 {1} 秒。";
    EVEN_PACE "No brick took twice the usual time." "没有哪一块用到平常两倍的时间。";
    SLOW_BRICKS "{0} s were lost on {1} that took over twice the usual time. Brick {2} was slowest." "有 {1}用时超过平常的两倍，共损失 {0} 秒（最慢：第 {2} 块）。";
    NO_FAULTS "There was no finesse fault." "没有多余的按键。";
    FAULTS_SPLIT "Keys too many: {0}, on {1}. The {3} had the most, with {2}." "多余按键 {0} 次，涉及 {1}。其中 {3} 块最多，有 {2} 次。";
    BRICK_OF_SET "brick numbered {0}" "{0} 号";
    BRICK_PACE "Brick {0}: {1} s, {2} of it before the first key. Keys pressed: {3}." "第 {0} 块：用时 {1} 秒，其中 {2} 秒在按键之前。按键 {3} 次。";
    TOO_MANY_KEYS "That is {0} more than this: {1}." "多按了 {0} 次。只需：{1}。";
    LIST "{0}, {1}" "{0}，{1}";
    NO_BRICKS "No brick was placed." "没有放下任何方块。";
}
