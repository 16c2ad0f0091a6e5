//! Messages about skins, backgrounds and the look of the field.

messages! {
    EXPERT_FIGURES "Expert figures" "进阶数据";
    EXPERT_FIGURES_HELP "Blocks also shows your pace, keys per brick, finesse faults and attack rate."
        "在方块游戏中另外显示速度、每块按键数、极简失误和攻击效率。";
    SKIN "Skin" "皮肤";
    SKIN_HELP "How bricks look: one of ours, a sheet from another game, or any picture." "方块的外观：内置皮肤、其他游戏的皮肤图，或任意图片。";
    BEVEL "Bevel" "斜面";
    FLAT "Flat" "纯色";
    GEM "Gem" "宝石";
    JELLY "Jelly" "果冻";
    NEON "Neon" "霓虹";
    HANDHELD "Handheld" "掌机";
    MASONRY "Masonry" "砖墙";
    BUILT_IN "Built-in" "内置";
    USE_HELP "Press Enter or click to use {0}." "按回车键或单击即可使用：{0}。";
    SHEET_HELP "Layout: {0}. Tiles of {1} pixels." "布局：{0}，每格 {1} 像素。";
    GHOST_SHEET_HELP "Layout: {0}. Tiles of {1} pixels. Enter puts it on the ghost, or takes it off."
        "布局：{0}，每格 {1} 像素。按回车键用作落点提示，再按则取消。";
    LAYOUT "Layout" "布局";
    LAYOUT_HELP "Where the tiles lie in the picture. Detected: {0}." "各图块在图片中的排列方式。自动识别为：{0}。";
    ONE_PICTURE "one picture" "单张图片";
    STRIP "strip of 7" "七格横条";
    TINT "Tint" "着色";
    TINT_HELP "On: the picture takes each brick's colour. Off: it is used as it is." "开启时图片会染上各方块的颜色，关闭时保持原样。";
    IMPORT "Import a picture" "导入图片";
    IMPORT_HELP "Any picture, several, a folder or a zip. You can also drop them on the window, or paste one."
        "可导入一张或多张图片、文件夹或 zip。也可以拖入窗口，或直接粘贴。";
    LOADING "Reading the picture." "正在读取图片。";
    IMPORTED "Now using {0}." "已使用 {0}。";
    IMPORTED_SEVERAL "Now using {0}. Added in all: {1}." "已使用 {0}。共添加 {1} 个。";
    ADDED_TO_NEW "The pictures are together in a new skin, {0}. {1} stays as it was." "这些图片已合成新皮肤 {0}，{1} 保持不变。";
    RECIPE_HELP "Cut as in the studio. Tiles of {0} pixels." "按工作室中的设置切分，每格 {0} 像素。";
    EDIT "Edit" "编辑";
    EDIT_HELP "Opens {0} in the studio, to crop it, cut it or touch it up." "在工作室中打开 {0}，进行裁剪、切分或修图。";
    EDIT_COPY "Edit a copy" "编辑副本";
    EDIT_COPY_HELP "Saves {0} as a sheet of your own, and opens that in the studio." "把“{0}”存为你自己的皮肤图，并在工作室中打开。";
    RENAME_HELP "Gives {0} another name." "重命名 {0}。";
    RENAME_ADVICE "This is also the name of its file." "这也是它的文件名。";
    DUPLICATE_HELP "Makes a copy of {0}, to change in another way." "为 {0} 创建副本，以便另行修改。";
    DELETE_HELP "Deletes {0} from your folder." "从文件夹中删除 {0}。";
    DELETE_QUESTION "Delete {0} for good? A file that you imported it from stays where it is." "永久删除 {0} 吗？导入时的原文件不受影响。";
    DELETE_FOLDER_QUESTION "Delete the folder {0} for good, with everything in it?" "永久删除文件夹 {0} 及其中的全部内容吗？";
    PACK_PICTURES "Use my pictures" "改用我的图片";
    PACK_PICTURES_NOTE "The pictures of the pack {0}, a new one with each level." "外观包 {0} 中的图片，每升一级换一张。";
    TEMPLATE "Make a template" "生成模板";
    TEMPLATE_HELP "Saves your skin as a sheet to paint over in another program, with its joins if it has any."
        "把当前皮肤存为模板图，供其他绘图软件编辑。连接效果也会保留。";
    TEMPLATE_SAVED "Paint on {0}. It reloads when you come back to this window." "请用绘图软件编辑 {0}。切回本窗口时会自动重新载入。";

    GOMOKU_LOOK "Gomoku board" "五子棋棋盘";
    GOMOKU_LOOK_HELP "Pictures for the board and stones, coordinates and move numbers." "棋盘和棋子的图片、坐标与手数。";
    BOARD "Board" "棋盘";
    BLACK_STONE "Black stone" "黑子";
    WHITE_STONE "White stone" "白子";
    PICTURE_HELP "Ours, or any picture of yours." "使用内置样式，或你自己的任意图片。";

    FIELD_LOOK "Field and colours" "场地与颜色";
    FIELD_LOOK_HELP "Backgrounds, grid, cell size, ghost, colour-blind palettes and patterns." "背景、网格、格子大小、落点提示、色盲配色与图案。";
    BACKGROUND "Background" "背景";
    SCENES "Scenes" "风景";
    SCENES_HELP "Behind the field, a new landscape with each level." "场地背后是风景，每升一级换一幅。";
    PICTURES "My pictures" "我的图片";
    PICTURES_HELP "Your own pictures, a new one with each level. Until you add one, the scenes show."
        "使用你的图片，每升一级换一张。尚未添加图片时显示风景。";
    PLAIN "Plain" "无背景";
    PLAIN_HELP "No picture behind the field." "场地背后不显示图片。";
    ADD_PICTURE "Add a picture" "添加图片";
    ADD_PICTURE_HELP "Copies a picture into your backgrounds, which take turns in the order of their names."
        "把图片复制到背景文件夹，按文件名顺序轮流显示。";
    FIELD_COLOR "Field colour" "场地颜色";
    GRID "Grid" "网格";
    GRID_HELP "Lines between the cells of the field." "在场地的格子之间画线。";
    GRID_COLOR "Grid colour" "网格颜色";
    COLOR_HELP "Enter, or a click on it, opens a palette. The arrows step through a few colours." "按回车键或单击色块打开调色板；左右键可切换几种常用颜色。";
    COLOR_ADVICE "Type a colour such as #f80, #ff8800 or navy." "输入颜色，如 #f80、#ff8800 或 navy。";
    CELL_SIZE "Cell size" "格子大小";
    CELL_SIZE_HELP "A fixed size still shrinks if the window cannot hold the field." "窗口放不下场地时，固定大小的格子也会缩小。";
    FIT "Fit" "自动";
    PIXELS "{0} px" "{0} 像素";
    GHOST "Ghost" "落点提示";
    GHOST_HELP "An outline shows where the brick will land." "用轮廓标出方块将要落下的位置。";
    STANDARD_HELP "Each brick keeps the colour of its set or skin." "方块保持方块组或皮肤原有的颜色。";
    PALETTE_HELP "Brick colours that stay apart if you see red, green or blue weakly." "为红色、绿色或蓝色色觉障碍准备的易区分配色。";
    STANDARD "Standard" "标准";
    PROTAN "Red-blind" "红色盲";
    DEUTAN "Green-blind" "绿色盲";
    TRITAN "Blue-blind" "蓝色盲";
    PATTERNS "Patterns" "图案";
    PATTERNS_HELP "A different mark on each kind of brick, so colour is never the only cue." "每种方块带有不同的标记，不靠颜色也能分辨。";
    NAMED_HELP "{0}: {1}" "{0}：{1}";
    UNREADABLE "Unreadable" "无法读取";
    GHOST_LAYOUT "Ghost layout" "落点提示布局";
    TYPE_COLOR "Type a colour" "输入颜色";
    IN_USE "In use: {0}." "正在使用：{0}。";
    AS_GHOST "Ghost: {0}" "落点提示：{0}";
}
