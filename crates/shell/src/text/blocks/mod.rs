//! Messages of falling blocks.

pub mod bot;
pub mod bricks;
pub mod career;
pub mod coach;
pub mod handling;
pub mod practice;
pub mod rules;
pub mod school;
pub mod setup;

messages! {
    NAME "Blocks" "方块";
    MOTTO "Full rows clear" "填满一行即可消除";

    CLASSIC "Classic" "经典";
    CLASSIC_HELP "A wide 12x24 field, and bricks that turn only one way. Your score sets the speed."
        "12x24 的宽场地，方块只朝一个方向旋转。分数越高速度越快。";
    WORKSHOP "Workshop" "工坊";
    WORKSHOP_HELP "Your own field and your own bricks, which turn both ways. Every ten lines raise the level."
        "场地和方块由你决定，可双向旋转。每消除十行升一级。";
    STARTING_LEVEL "Starting level" "起始等级";
    LEVEL_HELP "Bricks fall faster at a higher level." "等级越高，方块下落越快。";
    SCATTERED_LEVEL_HELP "A higher level is faster, and begins with scattered bricks at the bottom."
        "等级越高下落越快，开局时底部还会散布砖块。";
    DROP_LOCKS "Drop locks at once" "落底立即锁定";
    DROP_LOCKS_HELP "Off: a dropped brick can slide until its next step down." "关闭时，方块落底后在下一次下落前仍可滑动。";
    COLUMNS "Columns" "列数";
    COLUMNS_HELP "The width of the field, from 5 to 40." "场地的宽度，5 到 40。";
    ROWS "Rows" "行数";
    ROWS_HELP "The height of the field, from 10 to 50." "场地的高度，10 到 50。";

    RECORDS "Records" "成绩";
    NO_SCORES "No scores yet" "还没有成绩";
    NO_SCORES_HELP "Your first game takes the gold medal." "玩完第一局，金牌就是你的。";
    SCORES_UNREADABLE "The scores cannot be read" "无法读取成绩";
    TABLE_DETAILS "{0} field, {1}" "{0} 场地，{1}";
    SCORE_DETAILS "Lines {0}, pieces {1}, time {2}. Select it to watch the replay."
        "{0} 行，{1} 块，用时 {2}。选择即可观看录像。";
    EXPERT_DETAILS "{0} pieces a second, {1} keys a piece, {2} faults. Select it to watch the replay."
        "每秒 {0} 块，每块 {1} 键，极简失误 {2} 次。选择即可观看录像。";
    STILL_PLAYABLE "You can still play." "你仍然可以照常游戏。";
    DATE "Date" "日期";
    OTHER_TABLES "Other tables" "其他榜单";
    PLAY_A_GAME "Play a game" "开始一局";
    PLAY_A_GAME_HELP "Choose a game of blocks and play it." "选择一种方块玩法并开始游戏。";
    NO_REPLAYS "No replays yet" "还没有录像";
    NO_REPLAYS_HELP "Each game you finish is filmed for you." "你玩完的每一局都会自动录下来。";
    EACH_GAME "Games" "每局";
    GAMES "Game {0}" "第 {0} 局";
    BEST "Best" "最佳";
    OLD_BEST "Old best" "原纪录";
    NEW_BEST "New best!" "新纪录！";

    AHEAD "{0} s ahead" "领先 {0} 秒";
    BEHIND "{0} s behind" "落后 {0} 秒";
    NECK_AND_NECK "Neck and neck" "不相上下";
    AHEAD_OF_BEST "{0} s ahead of your best" "比最佳成绩快 {0} 秒";
    BEHIND_BEST "{0} s behind your best" "比最佳成绩慢 {0} 秒";
    ABOVE_BEST "{0} more than your old best" "比原纪录高 {0} 分";
    BELOW_BEST "{0} short of your best" "距最佳成绩还差 {0} 分";
    WITH_TRAINER "A game with the trainer does not count" "开启训练的对局不计入成绩";
    UNRANKED "This game does not count for the records" "本局不计入成绩";
    EQUALS_BEST "The same as your best" "追平最佳成绩";
    FIRST_RECORD "Your first record: now beat it!" "第一个纪录，再来超越它！";
    CUT_SHORT "Stopped at {0} of {1} lines" "完成 {0} 行，目标 {1} 行";
    SINGLES "Singles" "单消";
    DOUBLES "Doubles" "双消";
    TRIPLES "Triples" "三消";
    QUADS "Quads" "四消";
    SPINS "T-spins" "T 旋";
    BEST_COMBO "Best combo" "最高连击";
    BEST_CHAIN "Best back-to-back" "最长连续大消";
    PERFECT_CLEARS "Perfect clears" "全消";
    RESUME_HELP "Go on from where you stopped." "从停下的地方继续。";
    AGAIN_HELP "Start afresh under the same rules." "按同样的规则重新开始。";
    WATCH_HELP "See it again, with your slips marked." "回看这一局，并标出失误。";
    BRING_BACK_HELP "Return to the one you left unfinished." "回到之前没玩完的那一局。";
    OPTIONS_HELP "Change the keys, the look or the sound." "更改按键、外观或声音。";
    HOME_HELP "Leave. Nothing is lost." "离开，进度不会丢失。";
    END_TRIAL_HELP "End this try of your bricks." "结束这次试玩。";
    SET_QUEUE_HELP "Type the bricks that are to come." "输入接下来要出现的方块。";
    OPEN_FUMEN_HELP "Load a position that was shared as a code." "载入以代码形式分享的局面。";
    COPY_FUMEN_HELP "Copy this position as a code to share." "把当前局面复制为代码，便于分享。";
    PAINT_WITH_KEYS_HELP "Fill and erase cells without the mouse." "不用鼠标也能填充和擦除格子。";
    START_AGAIN_HELP "Go back to the position you began from." "回到开始时的局面。";
    CLEAR_FIELD_HELP "Empty the field, the hold and the queue." "清空场地、暂存和序列。";
    NEXT "Next" "下一个";
    SCORE "Score" "得分";
    LEVEL "Level" "等级";
    LINES "Lines" "行数";
    TIME "Time" "用时";
    LEVEL_UP "Level up!" "升级！";
    TURN "Turn" "旋转";
    SOFT_DROP "Soft drop" "软降";
    DROP "Drop" "硬降";
    PAUSE "Pause" "暂停";
    PAUSED "Paused" "已暂停";
    RESUME "Resume" "继续游戏";
    GAME_OVER "Game over" "游戏结束";

    MODERN "Modern" "现代";
    MODERN_HELP "As most games play today: hold a brick for later, see the next five, and turn even against a wall."
        "当今主流玩法：可暂存一块备用，能看到后五块，贴着墙也能旋转。";
    RETRO "Retro" "复古";
    RETRO_HELP "The 8-bit console's timings and scoring: one preview, and no hold, ghost or hard drop." "八位主机的节奏与计分：一个预览，没有暂存、落点提示和硬降。";
    PAL "Retro PAL" "复古 PAL";
    PAL_HELP "The European console: 50 frames a second, a quicker DAS, and its top speed from level 19." "欧版主机：每秒 50 帧，DAS 更快，从 19 级起即为最高速度。";
    MASTER "Master" "大师";
    MASTER_HELP "The arcade's way: 999 levels, gravity up to 20G, and a grade from 9 up to GM." "街机玩法：共 999 级，重力最高 20G，段位从 9 级直到 GM。";
    MASTER_20G "Master 20G" "大师 20G";
    MASTER_20G_HELP "20G from the first brick, with short delays. Reach level 500 within 3:25 to go on." "从第一块起就是 20G，延迟很短。须在 3:25 内到达 500 级才能继续。";
    REGION "Timing" "制式";
    NTSC "NTSC" "NTSC 制";
    PAL_SHORT "PAL" "PAL 制";
    GRAVITY "Gravity" "重力";
    RISING "Rising" "逐渐加快";
    ALWAYS_20G "20G" "20G";
    SECTION_LEVEL_HELP "Start at a later section, to practise it. Only a game from level 0 counts." "从后面的区段开始练习。只有从 0 级开始的对局才计入成绩。";
    UNCAPPED "Past 999,999" "突破 999,999";
    UNCAPPED_HELP "The score goes on where the console's stops." "分数到达主机的上限后继续累计。";
    HEAD_START "Near level-up" "升级前开局";
    HEAD_START_HELP "Start ten lines before the level first changes, to practise that. No records." "从首次升级前十行开始，专门练习变速。不计成绩。";
    GAME_TYPE "Game" "玩法";
    RUBBLE "Rubble" "废墟";
    RUBBLE_HELP "Clear 25 lines over scattered bricks. A higher level and more rubble earn a bonus." "在散乱的砖块上消除 25 行。等级越高、废墟越高，奖励越多。";
    RUBBLE_HEIGHT "Height" "高度";
    RUBBLE_HEIGHT_HELP "From 0, an empty field, to 5, which fills 12 rows of 20." "0 为空场地，5 会占据 20 行中的 12 行。";
    DIG_RACE "Race" "竞速";
    FEWEST "Fewest bricks" "最少块数";
    FEWEST_HELP "Dig through the garbage with as few bricks as you can. Take your time." "用尽量少的方块挖穿垃圾行，不必着急。";
    TUNNEL "Endless dig" "无尽挖掘";
    TUNNEL_HELP "The garbage never runs out, and the bricks fall ever faster. Dig as deep as you can." "垃圾行源源不断，方块越落越快。尽量挖得更深。";
    SURVIVAL "Survival" "生存";
    SURVIVAL_HELP "Garbage rises by itself, ever faster. Last as long as you can." "垃圾行会自动上涨，而且越来越快。尽量坚持得更久。";
    DUG "Rows dug" "已挖行数";
    GRADE "Grade" "段位";
    NEW_GRADE "Grade {0}" "段位 {0}";
    SECTIONS "Sections" "区段";
    TOO_SLOW "Too slow" "未能按时到达";
    ROLL "Last minute!" "最后一分钟！";
    QUAD_RATE "Quad rate" "四消率";
    DROUGHT "Drought" "等 I";
    BURN "Burn" "烧行";
    LONGEST_DROUGHT "Longest drought" "最长等 I";
    LONG_DROUGHTS "Long ones" "长等次数";
    ANY_SPIN "Spin" "旋转消除";
    ANY_MINI_SPIN "Mini spin" "迷你旋转";
    ANY_SPINS "Spins" "旋转消除";
    FEWER_THAN_BEST "{0} fewer than your old best" "比原纪录少用 {0} 块";
    MORE_THAN_BEST "{0} more than your best" "比最佳成绩多用 {0} 块";
    DEEPER_THAN_BEST "{0} deeper than your old best" "比原纪录多挖 {0} 行";
    SHALLOWER_THAN_BEST "{0} short of your deepest" "距最佳成绩还差 {0} 行";
    LONGER_THAN_BEST "{0} s longer than your old best" "比原纪录多坚持 {0} 秒";
    SHORTER_THAN_BEST "{0} s short of your best" "距最佳成绩还差 {0} 秒";
    BETTER_THAN_BEST "Better than your old best" "超过了原纪录";
    SHORT_OF_BEST "Short of your best" "未及最佳成绩";
    GAME_NAME "{0} {1}{2}" "{0}{1}{2}";
    MARATHON "Marathon" "马拉松";
    MARATHON_HELP "Fill rows to clear them and score. The bricks fall faster as you go." "填满整行即可消除得分，方块会越落越快。";
    SPRINT "Sprint" "竞速";
    SPRINT_HELP "Clear the lines as fast as you can." "用最短的时间消除指定行数。";
    ULTRA "Ultra" "限时";
    ULTRA_HELP "Score all you can in two minutes." "在两分钟内尽量得分。";
    DIG "Dig" "挖掘";
    DIG_HELP "Race down through rows of garbage." "尽快挖穿垃圾行。";
    PRACTICE "Practice" "练习";
    PRACTICE_HELP "No gravity and unlimited undo. Paint the field, set the queue or open a fumen." "没有重力，可无限撤销。可涂画场地、设置序列或打开 fumen。";
    GOAL "Goal" "目标";
    GOAL_HELP "The lines that end the game. Each goal has its own records." "消除这么多行后游戏结束，每个目标单独记录成绩。";
    ENDLESS "Endless" "无尽";
    SO_MANY_LINES "{0} lines" "{0} 行";
    TRAINER "Finesse trainer" "极简操作训练";
    TRAINER_HELP "Too many presses? It shows the shortest keys and you play the brick again. No records."
        "按键多于必要时，显示最短按法并让你重新放置这一块。不计成绩。";

    HOLD "Hold" "暂存";
    HALF_TURN "180" "180";
    READY "Ready" "准备";
    FINISHED "Finished!" "完成！";
    LEFT "Left" "剩余";
    PIECES "Pieces" "块数";
    PER_SECOND "Pieces/s" "块/秒";
    KEYS_EACH "Keys/pc" "键/块";
    FAULTS "Faults" "极简失误";
    THIS_RUN "Now" "本局";
    SHORTEST "Shortest way" "最短按法";
    TAP "Tap {0}" "点按 {0}";
    HOLD_TO_WALL "Hold down {0}" "按住 {0}";

    SINGLE "Single" "单消";
    DOUBLE "Double" "双消";
    TRIPLE "Triple" "三消";
    QUAD "Quad" "四消";
    QUINT "Quint" "五消";
    SPIN "T-spin" "T 旋";
    MINI_SPIN "Mini T-spin" "迷你 T 旋";
    BACK_TO_BACK "Back-to-back" "B2B 连续";
    COMBO "Combo {0}" "{0} 连击";
    PERFECT "Perfect clear!" "全消！";

    TOOLS "Tools" "工具";
    UNDO_REDO "Undo, redo" "撤销、重做";
    SET_QUEUE "Set the queue" "设置序列";
    QUEUE_ADVICE "Letters such as TIOSZ, or a pattern such as I,*p4 or [SZO]p2. A first letter in brackets, as in [T]IO, goes in hold."
        "输入字母（如 TIOSZ）或模式（如 I,*p4、[SZO]p2）。开头用方括号可指定暂存，如 [T]IO。";
    OPEN_FUMEN "Open a fumen" "打开 fumen";
    FUMEN_ADVICE "Paste a fumen (v115@...), a link that holds one, or rows of X and _. Ctrl+V does this on the field too." "粘贴 fumen（v115@...）、含有它的链接，或由 X 和 _ 组成的各行。在场地上按 Ctrl+V 也可以。";
    COPY_FUMEN "Copy as a fumen" "复制为 fumen";
    COPIED "The position is on the clipboard as a fumen." "局面已作为 fumen 复制到剪贴板。";
    NOT_COPIED "The clipboard is not to be had. The fumen is {0}" "无法使用剪贴板。fumen 为 {0}";
    NO_FUMEN_FOR_THIS "A fumen holds only a field that is 10 wide and up to 23 high." "fumen 只能表示宽 10、高不超过 23 的场地。";
    PAINT "Paint" "涂画";
    PAINT_ADVICE "Drag to paint.\nRight-click to erase." "拖动涂画\n右键擦除";
    PAINT_WITH_KEYS "Paint with the keys" "用键盘涂画";
    NEXT_PAINT "Colour" "换色";
    START_AGAIN "Start again" "重新开始";
    CLEAR_FIELD "Clear the field" "清空场地";
    PAGE "Page {0}/{1}" "第 {0}/{1} 页";
    PAGES "Page" "翻页";
    NO_ROOM "No room" "放不下了";

    REPLAYS "Replays" "录像";
    REPLAYS_HELP "Every finished game is saved here. A replay from another computer plays too." "每局结束后都会自动保存在这里。别的电脑上的录像也能播放。";
    OPEN_REPLAY "Open a file" "打开文件";
    REPLAY_HELP "{0}. {1}" "{0}。{1}";
    KEPT_FOR_GOOD "It is kept for good." "永久保留。";
    KEPT_FOR_NOW "The newest 200 are kept; star it while watching to keep it for good." "只保留最新的 200 个；观看时收藏可永久保留。";
    BEST_RUN "{0} (new best)" "{0}（新纪录）";
    STARRED "★ {0}" "★ {0}";
    NO_REPLAY "No replay is saved, because {0}." "未保存录像：{0}。";
    REPLAY_GONE "That replay is no longer in the folder." "该录像已不在文件夹中。";
    WATCH "Watch the replay" "观看录像";
    PLAY "Play" "播放";
    SEEK "Seek" "快进快退";
    STEP "Step" "逐帧";
    SPEED "Speed" "速度";
    TAKE_OVER "Take over" "从此接手";
    SEEK_BACK_FIRST "The game is over here. Seek back, and then take over." "此处游戏已结束，请先后退再接手。";
    STAR "Star" "收藏";
    UNSTAR "Unstar" "取消收藏";
}

/// What a menu calls a rule set or a mode, and the line of help under it.
#[derive(Clone, Copy)]
pub struct Title {
    pub name: super::Msg,
    pub help: super::Msg,
}

pub fn rules_title(id: &str) -> Option<Title> {
    match id {
        "classic" => Some(Title { name: CLASSIC, help: CLASSIC_HELP }),
        "workshop" => Some(Title { name: WORKSHOP, help: WORKSHOP_HELP }),
        "modern" => Some(Title { name: MODERN, help: MODERN_HELP }),
        "retro" => Some(Title { name: RETRO, help: RETRO_HELP }),
        "master" => Some(Title { name: MASTER, help: MASTER_HELP }),
        "pal" => Some(Title { name: PAL, help: PAL_HELP }),
        "master20g" => Some(Title { name: MASTER_20G, help: MASTER_20G_HELP }),
        _ => None,
    }
}

pub fn mode_title(id: &str) -> Option<Title> {
    match id {
        "marathon" => Some(Title { name: MARATHON, help: MARATHON_HELP }),
        "sprint" => Some(Title { name: SPRINT, help: SPRINT_HELP }),
        "ultra" => Some(Title { name: ULTRA, help: ULTRA_HELP }),
        "dig" => Some(Title { name: DIG, help: DIG_HELP }),
        "rubble" => Some(Title { name: RUBBLE, help: RUBBLE_HELP }),
        "fewest" => Some(Title { name: FEWEST, help: FEWEST_HELP }),
        "tunnel" => Some(Title { name: TUNNEL, help: TUNNEL_HELP }),
        "survival" => Some(Title { name: SURVIVAL, help: SURVIVAL_HELP }),
        "practice" => Some(Title { name: PRACTICE, help: PRACTICE_HELP }),
        "versus" => Some(Title { name: bot::VERSUS, help: bot::VERSUS_HELP }),
        _ => None,
    }
}
