//! Messages of the lessons, drills and puzzles of blocks. Their own words are in `assets/school`.

messages! {
    LEARN_HELP "Lessons in the real field, drills of openers and spins, and puzzles." "在真实场地里上课，练习开局和 T 旋，还有谜题。";
    LESSONS "Lessons" "课程";
    DRILLS "Drills" "训练";
    PUZZLES "Puzzles" "谜题";
    WHAT_THERE_IS "Lessons, drills, puzzles" "课程、训练、谜题";
    GOMOKU_LESSONS "From twos to traps" "从活二到陷阱";
    LESSON_MEDALS "Gold: no miss or hint. Silver: two at most." "金牌：无失误、无提示。银牌：至多两次。";
    DRILL_MEDALS "Medals at {0}, {1} and {2} in a row." "连续 {0}、{1}、{2} 次可得奖牌。";
    BEST_STREAK "Best: {0}" "最佳：{0}";
    SOLVED_OF "{0} of {1}" "{0}/{1}";
    OPEN_FILE "Open a file" "打开文件";
    OPEN_FILE_HELP "Play puzzles that were sent to you. To make your own, save a position in Practice." "打开别人发来的谜题。想自己出题，可在“练习”模式中保存局面。";
    MY_FOLDER "My folder" "我的文件夹";
    MY_FOLDER_HELP "Show the folder of your puzzles. Each file in it has a card here." "显示存放谜题的文件夹，其中每个文件在这里都有一张卡片。";
    OWN_SET_HELP "A file of your own: {0}" "你自己的文件：{0}";
    UNREADABLE "Unreadable" "无法读取";

    GOAL_LINE "Clear a line" "消掉 1 行";
    GOAL_LINES "Clear {0} lines" "消掉 {0} 行";
    GOAL_QUAD "Make a quad" "做一次四消";
    GOAL_QUADS "Make {0} quads" "做 {0} 次四消";
    GOAL_CHAIN "{0} back-to-back" "背靠背 {0} 次";
    GOAL_COMBO "{0} clears in a row" "连续消行 {0} 次";
    GOAL_ATTACK "Attack of {0}" "送出 {0} 行";
    GOAL_DIG_ONE "Dig out the last row" "挖掉最底行";
    GOAL_DIG "Dig out {0} rows" "挖掉底部 {0} 行";
    GOAL_NO_HOLES "Leave no hole" "不留空洞";
    GOAL_SHAPE "Build the shape" "搭出图形";
    BRICKS_LEFT "Bricks left" "剩余方块";
    STREAK "In a row" "连续成功";

    SOLVED "Solved!" "完成！";
    WELL_DONE "Well done." "做得好。";
    ENTER_GOES_ON "Enter goes on." "按回车继续。";
    SET_DONE "That was the last one. Enter goes back." "这是最后一题。按回车返回。";
    LESSON_DONE "The lesson is finished: {0}. Enter goes back." "本课完成：{0}。按回车返回。";
    HELPED "With a hint, that one does not count. Enter tries one without." "用了提示，这次不计数。按回车再试一次，不用提示。";
    GUIDE_FADES "The guide fades as your streak grows. Either side may be built." "连续成功越多，引导越淡。左右两侧都可以搭。";
    OUT_OF_BRICKS "The bricks have run out." "方块用完了。";
    OFF_GUIDE "That brick is outside the shape." "这一块放到图形外面了。";
    HOLE "That brick left a hole under it." "这一块下面留下了空洞。";
    NO_T "The T is gone. A spin needs a slot with a roof, and a turn as the last move." "T 块已用掉。T 旋需要带屋檐的槽位，而且最后一个动作必须是旋转。";
    BROKEN_COMBO "That brick cleared nothing, and too few are left for the combo." "这一块没有消行，剩下的方块已不够完成连击。";
    BROKEN_CHAIN "That was a plain clear, which breaks the back-to-back." "这是普通的消行，背靠背被打断了。";
    TOPPED_OUT "The stack has reached the top." "已经堆到顶了。";
    ENTER_RETRIES "Enter tries again." "按回车重试。";
    MISSED "Not yet" "还差一点";
    NO_DEAL "No queue of this pattern was found to have a solution." "没有找到符合这个模式且有解的序列。";
    HINT "Hint" "提示";
    NO_WAY "No way from here" "此后已无解";
    NO_WAY_FOUND "No way found" "未找到解法";
    UNDO_OR_AGAIN "Go back a move" "请退回一步";
    AGAIN "Again" "重来";
    OTHER_TASK "Other task" "换题";

    UNKNOWN_LINE "\"{0}\" is neither a row of the board nor a line such as \"goal: lines 2\"" "“{0}”既不是场地的一行，也不是“goal: lines 2”这样的条目";
    BAD_VALUE "the value of {0} must be {1}" "{0} 的值应为 {1}";
    GOAL_VALUES "one of {0}, with a number up to 1000 where it takes one (3 for t-spin)" "{0} 之一，需要数量时不超过 1000（t-spin 不超过 3）";
    QUEUE_VALUES "letters, a pattern, or the numbers of bricks in the set" "字母、模式，或方块在组中的序号";
    HOLD_VALUES "one brick" "一个方块";
    FIELD_VALUES "columns x rows, from 5x10 to 40x50" "列数x行数，从 5x10 到 40x50";
    PICTURE_VALUES "up to 20 rows of one length, split by /" "至多 20 个等长的行，用 / 分隔";
    BRICK_VALUES "a line of a .bricks file" ".bricks 文件中的一行";
    TWICE "{0} is given twice; begin each puzzle with a line \"puzzle:\"" "{0} 出现了两次；每道题都应以“puzzle:”一行开头";
    MISSING "this puzzle has no {0}" "这道题缺少 {0}";
    ROW_WIDTH "the row does not have {0} cells" "这一行不是 {0} 格";
    BAD_BOARD "the board is higher than the field, has a full row, or overlaps the guide" "局面高于场地、含有已填满的行，或与引导重叠";
    NEEDS_SPINS "this goal needs rules that have T-spins" "这个目标需要带 T 旋的规则";
    HOLD_NOT_ALLOWED "these rules have no hold" "这套规则没有暂存";
    TOO_MANY "it is over the limit of {0} puzzles in a file, or {1} bricks in a queue" "超过了每个文件 {0} 道题或每个序列 {1} 块的上限";
    TOO_LONG "the text is over the limit of {0} characters" "文字超过了 {0} 个字符的上限";
}
