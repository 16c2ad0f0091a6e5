//! Messages about a player's own rules: their list, their editor and the faults in their files.

messages! {
    OWN "Own" "自定";
    OWN_RULES "Own rules" "自定规则";
    OWN_HELP "Rules that you have changed, or one of four examples. Each has its own records." "你修改过的规则，或四个示例之一。每套规则单独记录成绩。";
    CHOOSE_HELP "Choose, make, import or delete a rule set." "选择、新建、导入或删除规则。";
    CHANGE "Change the rules" "修改规则";
    CHANGE_HELP "The field, turns, speed, points and attack, with a field to try them on." "修改场地、旋转、速度、计分和攻击，并可随时试玩。";
    MY_RULES "My rules" "我的规则";
    SAVED_AS "Saved as \"{0}\", under Own." "已保存为“{0}”，位于“自定”之下。";
    NEW "New rules" "新建规则";
    NEW_HELP "Start from any rule set. Nothing is saved until you change something." "从任意一套规则开始。做出修改之后才会保存。";
    IMPORT_HELP "Copy a rule file into your folder. You can also drop one on the window." "把规则文件复制到你的文件夹。也可以直接把它拖入窗口。";
    FILE_HELP "Based on {0}. Changes: {1}." "基于{0}，修改了 {1} 项。";
    WHOLE_FILE_HELP "A file that gives every rule itself." "这个文件自行给出了全部规则。";
    IMPORT "Import rules" "导入规则";
    NOT_SAVED_YET "The rules can be renamed once they have been saved." "规则保存后才能改名。";
    STILL_RENAMING "The rules are still being renamed or imported." "规则还在改名或导入，请稍候。";
    DELETE "Delete" "删除";
    DELETE_HELP "Remove the file. Its records and replays stay." "删除该文件。它的成绩和录像仍会保留。";
    DELETE_QUESTION "Delete the rules \"{0}\"?" "要删除规则“{0}”吗？";

    LEAGUE "League" "联赛";
    LEAGUE_HELP "Close to today's online versus: SRS+, spins with every brick, and combos that multiply." "接近当今的线上对战：SRS+、所有方块都有旋转消除、连击按倍数加成。";
    NARROW "Narrow" "窄井";
    NARROW_HELP "A well of four columns, where nearly every brick can go on with a combo." "只有四列的窄井，几乎每一块都能延续连击。";
    INVISIBLE "Invisible" "隐形";
    INVISIBLE_HELP "Each brick vanishes as it locks. The stack shows again when the game ends." "方块一锁定就消失，游戏结束后才会重新显示。";
    COMFORT "Comfort" "舒适";
    COMFORT_HELP "Retro's speed and scoring, with hold, a ghost, a hard drop and a bag." "复古的速度与计分，加上暂存、落点提示、硬降和七袋出块。";

    EDITOR "Rules" "规则";
    FIELD_TAB "Field" "场地";
    MOVES_TAB "Moves" "操作";
    SPEED_TAB "Speed" "速度";
    POINTS_TAB "Points" "计分";
    ATTACK_TAB "Attack" "攻击";
    AS_TYPED "Other" "其他";
    NONE "None" "无";
    SENT "Sent" "攻击";

    BASE "Start from" "基础规则";
    BASE_HELP "What you have not changed is as in this rule set." "未修改的部分与这套规则相同。";
    COLUMNS_HELP "The width of the field, from 4 to 40." "场地的宽度，4 到 40。";
    PREVIEWS_HELP "How many of the next bricks you see." "能看到后面几块。";
    HOLD_HELP "Keep a brick for later, once for each that locks." "暂存一块备用，每锁定一块可用一次。";
    GHOST "Ghost" "落点提示";
    GHOST_HELP "An outline shows where the brick will land." "用轮廓标出方块将落到的位置。";
    STACK "Stack" "已锁定方块";
    STACK_HELP "Locked bricks stay in view, fade after five seconds, or vanish at once." "锁定的方块保持可见、五秒后淡出，或立即消失。";
    VISIBLE "Visible" "可见";
    FADING "Fading" "淡出";
    DEALER "Dealer" "出块方式";
    DEALER_HELP "A bag has one of each. History avoids the last four. The console rerolls a repeat once."
        "七袋：每袋各一块。历史：避开最近四块。主机：重复时重抽一次。";
    BAG "Bag" "七袋";
    HISTORY "History" "历史";
    CONSOLE "Console" "主机";
    EQUAL_CHANCE "Random" "纯随机";
    ANY_BRICKS "Any bricks" "任意方块组";
    ANY_BRICKS_HELP "Deal the set that you have chosen under Bricks, and not only tetrominoes." "使用在“方块组”中选定的方块，而不限于四格方块。";

    ROTATION "Turns and kicks" "旋转系统";
    ROTATION_HELP "How bricks turn, and where they may jump when a turn is blocked." "方块如何旋转，以及受阻时可以踢到哪里。";
    SRS "SRS" "SRS";
    SRS_PLUS "SRS+" "SRS+";
    ARCADE "Arcade" "街机";
    NO_KICKS "No kicks" "无踢墙";
    BOTH_WAYS "Turn both ways" "双向旋转";
    BOTH_WAYS_HELP "Off: bricks turn only clockwise." "关闭时只能顺时针旋转。";
    HALF_TURN "Half turn" "180 度旋转";
    HALF_TURN_HELP "One key turns a brick upside down." "按一个键即可把方块转半圈。";
    DROP "Drop" "落底方式";
    DROP_HELP "A sonic drop goes to the floor without locking. A soft drop then locks." "瞬降会落到底但不锁定，再按软降即可锁定。";
    HARD "Hard" "硬降";
    SONIC "Sonic" "瞬降";
    SPINS "Spins" "旋转消除";
    SPINS_HELP "Besides the T, any brick may spin by turning into a place that it cannot move from." "除 T 之外，其他方块转入无法移动的位置时也可算作旋转消除。";
    T_ONLY "T only" "仅 T";
    EVERY_BRICK "Every brick" "所有方块";
    ALL_AS_MINI "All, as mini" "其余算迷你";
    TIMING "Timing" "按键节奏";
    TIMING_HELP "Keys repeat as your handling says, or with the delays of a console or an arcade." "按键连发遵循你的手感设置，或采用主机、街机的延迟。";
    YOUR_HANDLING "Handling" "你的手感";

    GRAVITY "Gravity" "重力";
    GRAVITY_HELP "A rule set's rising speeds, or one speed throughout. 1G is a row in each tick." "采用某套规则逐级加快的速度，或全程同一速度。1G 即每帧一行。";
    TIMES_G "{0}G" "{0}G";
    LOCK_DELAY "Lock delay" "锁定延迟";
    LOCK_DELAY_HELP "How long a brick may rest on the stack before it locks." "方块落在堆上之后，过多久才锁定。";
    LOCK_RESETS "Lock resets" "锁定重置";
    LOCK_RESETS_HELP "So many shifts or turns restart the lock delay. With 0, only a fall does." "移动或旋转可重置锁定延迟的次数。为 0 时只有下落才会重置。";
    ENTRY_DELAY "Entry delay" "出块延迟";
    ENTRY_DELAY_HELP "The wait between a lock and the next brick (ARE)." "从锁定到下一块出现的等待时间（ARE）。";
    CLEAR_DELAY "Line clear delay" "消行延迟";
    CLEAR_DELAY_HELP "How long full rows stay before they go." "满行在消失之前停留的时间。";
    AS_TIMING "As timed" "随节奏";

    SCORING "Score as in" "计分方式";
    SCORING_HELP "Take all the points from a rule set, and then change any below." "先整体采用某套规则的计分，再修改下面各项。";
    POINTS_HELP "The points for a plain clear of so many lines." "普通消除这么多行所得的分数。";
    MULTIPLIER "Times" "倍率";
    MULTIPLIER_HELP "What the points of a clear are multiplied by." "消行得分要乘以的数。";
    LEVEL_PLUS_ONE "Level + 1" "等级 + 1";
    BONUSES "Bonuses" "额外奖励";
    BONUSES_HELP "Spins, combos, back-to-back and perfect clears earn points and send rows." "旋转消除、连击、B2B 和全消可以得分并发起攻击。";

    ATTACK_HELP "The rows of garbage that it sends in versus." "对战中它送出的垃圾行数。";
    SPIN_SINGLE "Spin single" "旋转单消";
    SPIN_DOUBLE "Spin double" "旋转双消";
    SPIN_TRIPLE "Spin triple" "旋转三消";
    BACK_TO_BACK_HELP "The rows that are added when one quad or spin follows another." "连续四消或旋转消除时追加的行数。";
    COMBO "Combo" "连击";
    COMBO_HELP "Each step of a combo adds rows from a table, or a quarter of what the clear sends." "每次连击按表追加行数，或追加本次攻击的四分之一。";
    ADDS "Adds" "追加";
    MULTIPLIES "Multiplies" "倍增";
    PERFECT "Perfect clear" "全消";
    PERFECT_ADDS "Perfect adds" "全消叠加";
    PERFECT_ADDS_HELP "A perfect clear sends its rows on top of the clear's own, and not in their place." "全消的行数叠加在本次消除的攻击之上，而不是取代它。";

    UNKNOWN_KEY "there is no rule called \"{0}\"" "没有名为“{0}”的规则项";
    NEAREST_KEY "there is no rule called \"{0}\", but there is {1}" "没有名为“{0}”的规则项，但有 {1}";
    GIVEN_TWICE "{0} is given twice" "{0} 出现了两次";
    CLASH "{0} and {1} cannot both be given" "{0} 和 {1} 不能同时给出";
    MISSING "{0} is missing: give it, or start from a rule set, as with base = \"modern\"" "缺少 {0}：请给出它，或用 base = \"modern\" 之类指定基础规则";
    TOO_SMALL "{0} must be at least {1}, because of {2}" "由于 {2} 的取值，{0} 至少应为 {1}";
    NOT_RISING "{0} must be in rising order" "{0} 应按从小到大排列";
    ZERO_GRAVITY "each speed in gravity.steps must be at least 1" "gravity.steps 中的每个速度至少应为 1";
    MISSING_ACTION "actions must include {0}" "actions 必须包含 {0}";
    A_LIST_OF "a list with some of {0}" "由 {0} 中的若干项组成的列表";
    NUMBERS "a list of up to {0} whole numbers, each from {1} to {2}" "最多 {0} 个整数组成的列表，每个从 {1} 到 {2}";
    ROWS_OF_NUMBERS "a list of lists, each of {0} whole numbers from {1} to {2}" "列表的列表，每个含 {0} 个 {1} 到 {2} 的整数";
    KICKS "a list of up to {0} offsets such as [-1, 0], each number from -{1} to {1}" "最多 {0} 个形如 [-1, 0] 的偏移，每个数从 -{1} 到 {1}";
    A_TABLE "a table with {0}" "含有 {0} 的表";
    EITHER "{0}, or {1}" "{0}，或{1}";
    THE_WORD_NONE "\"none\"" " \"none\"";
}
