//! Messages of Practice's tools for study: the solver, queue patterns, text fields and making a puzzle.

messages! {
    SOLVE "Perfect clear?" "能否全消";
    SOLVE_HELP "Look for one with the bricks in view." "判断看得见的方块能否全消，并给出解法。";
    SOLVING "Looking" "正在查找";
    CLEAR_IN "Clear in {0}" "{0} 块全消";
    NO_CLEAR "No perfect clear" "无法全消";
    WITH_THESE "with these bricks" "（仅凭可见方块）";
    GAVE_UP "Too many ways" "变化太多";
    TO_SEARCH "to search them all" "无法全部查完";
    MIRROR "Mirror" "镜像";
    MIRROR_HELP "Exchange left and right, in the queue too." "把场地和序列左右翻转。";
    FRESH_BAGS_ON "Fresh bags: on" "重开换包：开";
    FRESH_BAGS_OFF "Fresh bags: off" "重开换包：关";
    FRESH_BAGS_HELP "Whether starting again deals new bags." "重新开始时是否换一批方块。";
    COPY_TEXT "Copy as text" "复制为文本";
    COPY_TEXT_HELP "Copy the field in solution-finder's form." "把场地复制为 solution-finder 的文本格式。";
    TEXT_COPIED "It is on the clipboard as text." "已作为文本复制到剪贴板。";
    NO_CLIPBOARD "The clipboard is not to be had." "无法使用剪贴板。";
    NO_TEXT_FOR_THIS "A text field is 10 wide and up to 24 high." "文本场地的宽度须为 10，高度不超过 24。";

    NO_SUCH_BRICK "\"{0}\" is no brick of this set" "这一组中没有“{0}”";
    UNCLOSED "a [ has no ]" "[ 缺少对应的 ]";
    REPEATED "\"{0}\" stands twice between one pair of brackets" "同一对方括号中出现了两次“{0}”";
    BAD_COUNT "the number after p must be from 1 to {0}, which is how many bricks there are to choose from" "p 后面的数字须在 1 到 {0} 之间，即可选方块的数目";
    PATTERN_TOO_LONG "it is over the limit of {0} bricks" "超过了 {0} 个方块的上限";
    BAD_QUEUE "This queue cannot be read: {0}." "无法读取这个序列：{0}。";
    BAD_ROW "row {0} (\"{1}\") is not ten cells, each X if filled, and _ or a dot if empty" "第 {0} 行（“{1}”）不是十格：X 表示有方块，_ 或点表示空";
    FIELD_TOO_TALL "the field is over the limit of {0} rows" "场地超过了 {0} 行的上限";
    STACK_IS_HIGHER "the stack has {0} rows, which is more than the number before it" "场地有 {0} 行，多于开头写的行数";
    NO_ROWS "it has no rows" "其中没有任何一行";

    MAKE_PUZZLE "Save as a puzzle" "保存为谜题";
    MAKE_PUZZLE_HELP "Give this position a goal, to keep or share." "给当前局面设定目标，保存或分享。";
    GOAL_HELP "What must be done." "需要完成的目标。";
    HOW_MANY "How many" "数量";
    HOW_MANY_HELP "The number in the goal." "目标中的数量。";
    BRICKS "Bricks in the queue" "序列长度";
    BRICKS_HELP "How many of the bricks to come are dealt. The one in hold is dealt too." "发多少块。暂存区里的那块另算。";
    SAVE "Save" "保存";
    SAVE_HELP "It is then among the puzzles in Learn, and its file can be sent to a friend." "保存后可在“学习”的谜题中找到，文件也可以发给朋友。";
    COPY "Copy to share" "复制以分享";
    COPY_HELP "A friend can paste the text into the game." "朋友把这段文本粘贴到游戏里就能玩。";
    NAME_ADVICE "The puzzle's name, which is also that of its file." "谜题的名称，也是它的文件名。";
    MY_PUZZLE "My puzzle" "我的谜题";
    PROVED "It can be solved. Bricks needed: {0}." "此题有解，需要 {0} 块。";
    IMPOSSIBLE "It cannot be solved with these bricks." "用这些方块无解。";
    UNPROVED "No solution was found, but there may be one." "没有找到解法，但也可能有解。";
    PROVING "Looking for a solution." "正在寻找解法。";
    NO_OWN_RULES "A puzzle can be made only under built-in rules." "只能在内置规则下制作谜题。";
    CANNOT_BE_PUZZLE "A puzzle's stack must be within the field, with no full row." "谜题的方块必须都在场地之内，且不能有已填满的行。";
}
