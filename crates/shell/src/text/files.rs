//! What can be wrong with a file. The command line prints the English.

messages! {
    IN_FILE "{0}: {1}" "{0}：{1}";
    AT_LINE "{0}:{1}: {2}" "{0} 第 {1} 行：{2}";
    MORE_PROBLEMS "{0} (and {1} more)" "{0}（另有 {1} 处）";

    NOT_FOUND "there is no such file" "文件不存在";
    NOT_ALLOWED "permission was denied" "没有访问权限";
    READ_ONLY "the disk is read-only" "磁盘为只读";
    DISK_FULL "the disk is full" "磁盘已满";
    NOT_A_FILE "this is a folder or a device, not a file" "这是文件夹或设备，不是文件";
    NOT_A_FOLDER "a folder in its path is really a file" "路径中的某个文件夹其实是文件";
    BAD_FILE_NAME "the name is too long, or is not allowed" "名称过长或不合规";
    BROKEN_LINK "a link leads to {0}, which is missing" "链接指向的 {0} 不存在";
    NOT_SAVED "not saved, because {0}" "未能保存：{0}";
    TOO_LARGE "the file is over the limit of {0} MB" "文件超过 {0} MB 的上限";
    NOT_TEXT "this is not a text file" "这不是文本文件";
    UNKNOWN_KIND "this is not a kind of file that Brickstone reads" "Brickstone 无法读取这种文件";
    NOT_TO_OPEN "the game reads this file by itself; there is nothing to open" "此文件由游戏自行读取，无需打开";
    NEWER "it is from a newer Brickstone (format {0}) and is left as it is" "它来自较新的 Brickstone（格式 {0}），已保持原样";
    BAD_VERSION "\"{0}\" is not a version number" "“{0}”不是版本号";
    DAMAGED "the file is damaged or cut off ({0})" "文件已损坏或不完整（{0}）";
    BAD_PART "the file is damaged at \"{0}\"" "文件的“{0}”部分已损坏";
    SET_ASIDE "{0}. The file is kept as {1}" "{0}。原文件已保留为 {1}";
    CHANGED_ELSEWHERE "it has been changed elsewhere" "它已在别处被修改";
    EDITS_IN_COPY "{0}. Your changes go to {1}" "{0}。你的修改已改存到 {1}";
    TOO_LONG "the game is over the limit of {0} hours or {1} presses and releases" "游戏超过 {0} 小时或 {1} 次按键的上限";
    MISMATCH "it records {0} {1}, but plays out to {2}" "记录的 {0} 为 {1}，重放结果却是 {2}";
    OF_RIVAL "on the rival's side, {0}" "对手一方：{0}";
    BAD_SCORE "this score is passed over, because its {0} cannot be \"{1}\"" "已跳过这条成绩：{0} 不能是“{1}”";
    MISSING_COLUMN "the header has no column called \"{0}\"" "表头中没有名为“{0}”的列";
    COLUMN_TWICE "the header has two columns called \"{0}\"" "表头中有两列都叫“{0}”";
    NOT_SCORES "this is not a list of scores" "这不是成绩表";

    NOT_AN_IMAGE "this is not a PNG, JPEG, GIF, BMP or WebP picture" "这不是 PNG、JPEG、GIF、BMP 或 WebP 图片";
    IMAGE_CUT_OFF "the picture is cut off" "图片不完整";
    IMAGE_DAMAGED "the picture is damaged or cut off" "图片已损坏或不完整";
    IMAGE_UNSUPPORTED "the picture is of a kind that cannot be read ({0})" "不支持这种图片（{0}）";
    TOO_MANY_PIXELS "the picture is {0}; the limits are {1} megapixels and {2} pixels a side"
        "图片尺寸为 {0}；上限为 {1} MP，每边 {2} 像素";
    TOO_MUCH_MEMORY "the picture needs too much memory; the limit is {0} MB" "图片所需内存过多；上限为 {0} MB";
    OUT_OF_MEMORY "there is not enough free memory to read the picture" "可用内存不足，无法读取图片";
    ANIMATION_TOO_LARGE "it stands still, because an animation may have {0} frames, {1} pixels a side and {2} megapixels in all"
        "动画超出上限（{0} 帧、每边 {1} 像素、总计 {2} MP），只显示第一帧";

    NOT_OF_KIND "this is not a file of the kind \"{0}\"" "这不是“{0}”类型的文件";
    LACKS_KEY "\"{0}\" is missing here" "这里缺少“{0}”";
    A_CROP "four numbers such as [0, 0, 64, 64]: left, top, width and height" " [0, 0, 64, 64] 这样的四个数（左、上、宽、高）";
    DOTS "pairs such as \"0,3 1,3\", each number from 0 to {0}" " \"0,3 1,3\" 这样的数对（每个数为 0 到 {0}）";
    RECIPE_ALONE "this recipe needs its picture, {0}, beside it" "这个配方需要与它的图片 {0} 放在一起";
    NO_SUCH_PICTURE "it names the picture \"{0}\", which is not there" "找不到其中指定的图片“{0}”";
    NO_SUCH_TILE "it uses tile {0}, but there are only {1}" "用到了第 {0} 个图块，但总共只有 {1} 个";
    TOO_MANY_PICTURES "a skin may have at most {0} pictures" "一个皮肤最多有 {0} 张图片";
    TOO_MANY_PIXELS_TOGETHER "its pictures together are over the limit of {0} megapixels" "所含图片的像素总数超过 {0} MP 的上限";
    NO_PICTURES "there is no PNG, JPEG, GIF, BMP or WebP picture in it" "其中没有 PNG、JPEG、GIF、BMP 或 WebP 图片";
    NOTHING_INSIDE "it holds no pictures, and nothing else that a pack can have" "其中既没有图片，也没有外观包可用的其他文件";
    NAME_IN_USE "that name is taken" "该名称已被使用";

    ZIP_DAMAGED "the zip is damaged or cut off" "zip 文件已损坏或不完整";
    ZIP_LIST_UNREADABLE "the zip is cut off, or lists far too many files" "zip 文件不完整，或所含文件过多";
    ZIP_ENTRY_DAMAGED "it is damaged, or unpacks to another size than the zip says" "文件已损坏，或解压后的大小与 zip 的记录不符";
    ZIP_ENCRYPTED "it needs a password; unpack the zip and open its folder" "需要密码；请先解压，再打开文件夹";
    ZIP_METHOD "it is packed by another method than Deflate; unpack the zip and open its folder" "使用了 Deflate 以外的压缩方式；请先解压，再打开文件夹";
    TOO_MANY_FILES "it holds more files than the limit of {0}" "所含文件数超过 {0} 个的上限";
    UNPACKS_TOO_LARGE "its files together are over the limit of {0} MB" "所含文件的总大小超过 {0} MB 的上限";
    EMPTY_FILE "the file is empty" "文件是空的";
    EMPTY_PACK "the pack holds nothing to wear" "外观包中没有可用的内容";
    NOT_FOR_A_PACK "\"{0}\" is not something that a pack can set" "外观包不能设置“{0}”";
    MISNAMED_MANIFEST "this describes a pack only if it is called pack.toml" "只有命名为 pack.toml，它才能描述外观包";

    UNKNOWN_TEXT "That text is not a path, a fumen, a Gomoku game, a replay, a brick set or a theme."
        "这段文字不是路径、fumen、五子棋棋谱、回放、方块组或主题。";
    WEB_ADDRESS "That is a web address. Copy the picture itself, or save the file and bring that."
        "这是一个网址。请复制图片本身，或先把文件保存到本机。";
    ONLY_AS_FILE "That text can only be opened as a file." "这段文字只能作为文件打开。";
    IN_TEXT "In that text: {0}" "这段文字：{0}";
    IN_TEXT_LINE "In line {0} of that text: {1}" "这段文字的第 {0} 行：{1}";

    NOT_BRICKS "this is not a brick set" "这不是方块组文件";
    NOT_DIGITS "a brick begins with 25 digits, each 0 or 1, not \"{0}\"" "方块应以 25 个 0 或 1 开头，而不是“{0}”";
    SPREADSHEET "a spreadsheet has turned the 25 digits into \"{0}\"; split them into five groups with /"
        "电子表格把 25 位数字变成了“{0}”；请用 / 把它们分成五组";
    DIGIT_COUNT "a brick has 25 digits, but this has {0}" "方块应有 25 位数字，这里有 {0} 位";
    NO_CELLS "the brick has no cells" "这个方块一格也没有";
    BAD_COLOR "\"{0}\" is not a colour such as #f80, #ff8800 or orange" "“{0}”不是 #f80、#ff8800 或“橙”这样的颜色";
    BAD_PIVOT "\"{0}\" is not a pivot such as pivot=1.5/2, in half cells from 0 to 4"
        "“{0}”不是 pivot=1.5/2 这样的旋转中心（0 到 4，可取半格）";
    DOUBTFUL_COLOR "\"{0}\" is not a colour such as #f80 or orange, so it is read as the name. To keep that name, put a colour before it"
        "“{0}”不是 #f80 或“橙”这样的颜色，已当作名称。如果它确是名称，请在前面写上颜色";
    LATE_COLOR "\"{0}\" is read as part of the name; a colour goes before the name" "“{0}”已当作名称的一部分；颜色应写在名称之前";
    DOUBTFUL_PIVOT "\"{0}\" is read as part of the name; a pivot is written as pivot=1.5/2"
        "“{0}”已当作名称的一部分；旋转中心应写成 pivot=1.5/2";
    MAYBE_GARBLED "the file is read as Chinese (GBK); if that garbles this line, save it as UTF-8"
        "文件按 GBK 编码读取；如果这一行出现乱码，请把文件另存为 UTF-8";
    SECOND_BRICK "\"{0}\" is read as a name; each brick needs a line of its own" "“{0}”被当作了名称；每个方块应单独占一行";
    TOO_MANY_BRICKS "a set holds at most {0} bricks" "一个方块组最多有 {0} 个方块";
    NO_BRICKS "there are no bricks in this file" "文件中没有方块";
    BAD_NAME "A name has 1 to {0} characters, none of / \\ : * ? \" < > |, and no dot first. Windows also reserves names such as CON."
        "名称需为 1 到 {0} 个字符，不能含 / \\ : * ? \" < > |，不能以点开头，也不能是 CON 等系统保留名。";

    FAULT "Brickstone met a fault of its own. Your saved games are safe. A report is in {0}"
        "Brickstone 自身出现了故障，已保存的对局完好无损。故障报告位于 {0}";
    UNREPORTED_FAULT "Brickstone met a fault of its own. Your saved games are safe. No report could be saved: {0}"
        "Brickstone 自身出现了故障，已保存的对局完好无损。无法保存故障报告：{0}";

    NOT_SETTINGS "this is not a settings file" "这不是设置文件";
    TOO_MANY_SETTINGS "it is not valid TOML, and over the limit of {0} kB for reading it line by line" "文件不是有效的 TOML，且超过逐行读取的 {0} kB 上限";
    TOO_MANY_BAD_LINES "over {0} lines cannot be read as settings" "无法作为设置读取的行超过 {0} 行";
    OVERRULED "{0} is given again elsewhere, as {1}" "{0} 在别处又被设为 {1}";
    BAD_LINE "\"{0}\" is neither a [heading] nor a name = value that is given once" "“{0}”既不是 [标题]，也不是仅出现一次的“名称 = 值”";
    LINES_DROPPED "lines that cannot be read are now comments" "无法读取的行已改为注释";
    UNKNOWN_SETTING "there is no setting called \"{0}\"" "没有名为“{0}”的设置";
    BAD_SETTING "{0} must be {1}, not {2}" "{0} 应为{1}，而不是 {2}";
    ONE_OF "one of {0}" " {0} 之一";
    A_NUMBER "a whole number from {0} to {1}" " {0} 到 {1} 的整数";
    A_COLOR "a colour such as #ff8800 or navy" " #ff8800 或 navy 这样的颜色";
    A_SIZE "a size such as 800x600, up to 8192 a side" " 800x600 这样的尺寸（每边最多 8192）";
    A_FILE_NAME "a name in quotation marks, without a folder" "带引号、不含文件夹的名称";
    TWO_KEYS "up to two keys, such as [\"A\", \"Left\"]" "至多两个按键，如 [\"A\", \"Left\"]";

    NO_GAME "there is no game here, neither SGF, psq nor moves such as h8i9" "这里没有棋谱：既不是 SGF、psq，也不是 h8i9 这样的着法";
    NOT_A_GAME_LINE "\"{0}\" is not a game such as 2024,Cup=[Ann,Bob,+,8899A6,,,]" "“{0}”不是 2024,Cup=[Ann,Bob,+,8899A6,,,] 这样的对局";
    NOT_XML "the XML is damaged ({0})" "XML 已损坏（{0}）";
    NOT_RENLIB "this is not a RenLib library" "这不是 RenLib 棋谱库";
    MORE_THAN_COUNTED "it has more moves than the {0} that it counts" "着法多于文件所记的 {0} 手";
    LINK_WITHOUT_MOVES "the link has only the game's number, and not its moves. Copy the moves from the site" "此链接只有对局编号，没有着法。请从网站上复制着法";
    TOO_MANY_GAMES "the collection is over the limit of {0} games" "棋谱集超过 {0} 局的上限";
    LIB_NEEDS_15 "a RenLib library has 15 lines. SGF can hold this game" "RenLib 棋谱库只支持 15 路棋盘，请改用 SGF";
    LIB_NEEDS_MOVES "a RenLib library has only moves in turn. SGF can hold set-up stones" "RenLib 棋谱库只能保存轮流落下的着法，摆子请改用 SGF";
    RECORD_CUT_OFF "the record is cut off" "棋谱不完整";
    NOT_SGF "\"{0}\" is not an SGF property such as B[hh]" "“{0}”不是 B[hh] 这样的 SGF 属性";
    OUTSIDE_GAME "\"{0}\" is outside the game's brackets" "“{0}”位于棋局的括号之外";
    READ_AS "{0} (read as {1}; try saving it as UTF-8)" "{0}（按 {1} 读取，请尝试另存为 UTF-8）";
    GO_RECORD "this is a record of Go, not Gomoku, which is GM[4]" "这是围棋棋谱，不是五子棋（GM[4]）";
    OTHER_GAME "this is a record of another game, GM[{0}], not Gomoku, which is GM[4]" "这是其他棋类（GM[{0}]）的棋谱，不是五子棋（GM[4]）";
    UNCLEAR_LINE "\"{0}\" is not a line of moves; put # before a comment" "“{0}”不是一行着法；注释请以 # 开头";
    BY_COLOUR "the moves are listed by colour, but not one each in turn from Black" "着法按颜色列出，但无法从黑方起轮流落子";
    MISNUMBERED "move number {0} is out of order; give one game, without variations" "手数 {0} 的顺序不对；请只给出一局，且不含变化";
    MISSING_MOVE "a move is missing before number {0}" "手数 {0} 之前缺少一手";
    VARIATION "{0} is in brackets, like a variation; give the main line only" "{0} 在括号内，像是变化；请只给出主线";
    UNKNOWN_RULE "the rule is \"{0}\", but must be freestyle, standard or renju" "规则为“{0}”，但必须是 freestyle、standard 或 renju";
    MAY_BE_CHESS "this may be chess; if it is Gomoku, add [Size \"15\"]" "这可能是国际象棋；若是五子棋，请加上 [Size \"15\"]";
    TOO_MANY_WORDS "the text is over the limit of {0} words" "文本超过 {0} 个词的上限";
    BAD_BOARD "the board is \"{0}\", but must be a square of {1} to {2}" "棋盘为“{0}”，但必须是 {1} 到 {2} 路的正方形";
    BAD_SET_UP "the set-up stone {0} is not on the board" "摆子 {0} 不在棋盘上";
    RECORD_TOO_LARGE "the record is over the limit of {0} nodes or {1} values" "棋谱超过 {0} 个节点或 {1} 个属性值的上限";
    IN_GAME "in game {0}, {1}" "第 {0} 局：{1}";
    TOO_DEEP "the variations are nested over the limit of {0} deep" "变化图嵌套超过 {0} 层的上限";
    NOT_A_MOVE "move {0} ({1}) does not name a point" "第 {0} 手（{1}）不是有效的坐标";
    OFF_BOARD "move {0} ({1}) is off the board" "第 {0} 手（{1}）在棋盘之外";
    OCCUPIED "move {0} ({1}) is on a point that is taken" "第 {0} 手（{1}）处已有棋子";
    FORBIDDEN "move {0} ({1}) is forbidden to Black in renju" "第 {0} 手（{1}）是黑棋禁手";
    AFTER_THE_END "move {0} ({1}) comes after the end of the game" "第 {0} 手（{1}）出现在终局之后";
    NEEDS_SGF "only SGF can hold this game's set-up stones or passes" "只有 SGF 能保存这局棋的摆子或停着";

    NOT_FUMEN "this is not a fumen, which begins with v115@" "这不是 fumen（应以 v115@ 开头）";
    FUMEN_VERSION "the fumen is of version {0}; only 115 and 110 can be read" "fumen 的版本为 {0}，只支持 115 和 110";
    FUMEN_CHARACTER "\"{0}\" has no place in a fumen" "fumen 中不应出现“{0}”";
    FUMEN_CUT_OFF "the fumen is cut off on page {0}" "fumen 在第 {0} 页中断";
    FUMEN_DAMAGED "the fumen is damaged on page {0}" "fumen 的第 {0} 页已损坏";
    FUMEN_TOO_LONG "the fumen is over the limit of {0} pages" "fumen 超过 {0} 页的上限";
}
