//! Messages of the skin studio.

messages! {
    STUDIO "Studio" "工作室";
    DONE "Done" "完成";
    DONE_HELP "Each change is saved as you make it, in a small file beside the picture." "每次改动都会立即保存到图片旁的一个小文件中。";
    UNDO_HELP "Takes back the last change. Ctrl+Z does too, and Ctrl+Y brings it back." "撤销上一次改动。也可按 Ctrl+Z，按 Ctrl+Y 则恢复。";
    NOTHING_TO_UNDO "There is nothing to undo." "没有可撤销的改动。";
    TOUCH_UP "Touch up" "修图";
    TOUCH_UP_HELP "Paint on a tile, dot by dot. The picture itself stays as it is." "逐点修改图块，原图保持不变。";
    NO_TOUCH_UP "Only a picture that covers one cell can be touched up." "只有铺在单格上的图片才能修图。";
    BACK_HELP "Puts the pen down, and goes back to the whole picture." "放下画笔，返回整张图片。";
    NEXT_PART "Next part" "切换区域";
    GIVE "Give" "分配";
    CLEAR "Clear" "清除";
    PAINT "Paint" "绘制";

    TILES_CAPTION "Click a tile for {0}" "单击图块，分配给{0}";
    TILES_HELP "A tile goes to the brick that is lit below. Then the next one lights up." "图块会分配给下方亮起的方块，随后自动切换到下一个。";
    TAKERS_HELP "The next tile goes to {0}. Del or a right click takes its tile away. Your own bricks are here too."
        "下一个图块将分配给{0}。按 Del 或单击右键可清除。自绘方块也在这里。";
    GARBAGE "garbage" "垃圾行";
    GHOST "the ghost" "落点提示";
    BRICK_NUMBER "brick {0}" "方块 {0}";
    FRAME_CAPTION "Drag the frame or a corner" "拖动边框或四角";
    FRAME_HELP "Drag the frame to move it and a corner to size it. The wheel zooms, and Shift with the arrows sizes."
        "拖动边框可移动，拖动四角可调整大小。滚轮缩放，Shift 加方向键也能调整大小。";
    DOTS_CAPTION "Click or drag to paint" "单击或拖动以绘制";
    DOTS_HELP "A right click picks up a colour. With Tint on, only light and dark will show." "单击右键可吸取颜色。开启着色时只会显示明暗。";
    SWATCHES_HELP "The tile's own colours, and some others. The Colour row has more." "图块自带的颜色和一些常用色。“颜色”一栏有更多选择。";
    HIDDEN_CAPTION "Hard to see on the field" "在场地上难以看清";
    ALL_HIDDEN "This skin can hardly be seen on the field. Give it a plate in the studio, or change the field's colour."
        "这个皮肤在场地上几乎看不见。可在工作室中加上底板，或更换场地颜色。";
    SOME_HIDDEN "These bricks can hardly be seen on the field: {0}. Give them other tiles or a plate in the studio."
        "这些方块在场地上几乎看不见：{0}。可在工作室中更换图块或加上底板。";

    CUT "Cut" "切分";
    CUT_HELP "One picture for every brick, a grid of tiles, or the layout of another game." "整张图片用于所有方块、按网格切成图块，或采用其他游戏的布局。";
    GRID "grid" "网格";
    COLUMNS "Columns" "列数";
    COLUMNS_HELP "How many tiles lie side by side." "横向有几个图块。";
    ROWS "Rows" "行数";
    ROWS_HELP "How many tiles lie one under another." "纵向有几个图块。";
    MARGIN "Margin" "边距";
    MARGIN_HELP "The pixels round all the tiles. If the sides differ, use Crop." "所有图块四周留出的像素。各边不同时请使用裁剪。";
    GAP "Gap" "间距";
    GAP_HELP "The pixels between two tiles." "相邻图块之间的像素。";
    CROP "Crop" "裁剪";
    CROP_HELP "Shows a frame round the part that is used. Of several pictures, it shows the lit brick's."
        "用边框选出要使用的部分。有多张图片时，显示亮起的方块所用的那张。";
    ZOOM "Zoom" "缩放";
    ZOOM_HELP "Makes the frame smaller or larger, about its middle." "以中心为基准缩小或放大边框。";
    FIT "Fit" "适配";
    FILL "fill" "填满";
    FILL_HELP "The picture fills its place, and what sticks out is cut off." "图片填满所在位置，多出的部分被裁去。";
    WHOLE "whole" "完整";
    WHOLE_HELP "All of the picture shows, as a logo should. A plate can fill the rest." "完整显示图片，适合标志。空白处可用底板填充。";
    STRETCH "stretch" "拉伸";
    STRETCH_HELP "All of the picture shows, squeezed to the shape of its place." "完整显示图片，并拉伸成所在位置的形状。";
    CORNER "corner" "左上";
    CORNER_HELP "The square at the top left of each tile is used." "使用每个图块左上角的正方形。";
    SPREAD "Covers" "铺设";
    CELL "a cell" "单格";
    CELL_HELP "Each cell of a brick shows the whole tile." "方块的每一格都显示整个图块。";
    BRICK "a brick" "整块";
    BRICK_HELP "The picture is spread over each whole brick." "图片铺满整个方块。";
    FIELD "the field" "场地";
    FIELD_HELP "The picture is spread over the field, and the stack reveals it." "图片铺满整个场地，随着方块堆高而逐渐显现。";
    PLATE "Plate" "底板";
    PLATE_HELP "Puts a plain brick of each colour behind the picture." "在图片后面衬上各方块颜色的底板。";
    JOINS "Joins" "连接";
    JOINS_HELP "For a sheet with tiles that join: where those lie, from the tile that you give a brick."
        "用于带连接图块的皮肤图：这些图块相对于所分配图块的位置。";
    NO_JOINS "none" "无";
    JOINS_BELOW "20 down" "向下 20";
    JOINS_BESIDE "17 across" "向右 17";
    JOINS_GROUP "4x6" "4x6";
    MATCH "Match by colour" "按颜色分配";
    MATCH_HELP "Gives each brick the tile nearest to its usual colour." "为每种方块分配与其常用颜色最接近的图块。";
    ADD_PICTURES "Add pictures" "添加图片";
    ADD_PICTURES_HELP "So that each brick can have its own. You can also drop or paste them here." "让每种方块各用一张图片。也可以直接拖入或粘贴。";

    TOOL "Tool" "工具";
    PENCIL "pencil" "铅笔";
    PENCIL_HELP "Paints one dot at a time." "一次绘制一个点。";
    BUCKET "fill" "填充";
    BUCKET_HELP "Paints all the touching dots of one colour." "填充相连的同色区域。";
    ERASER "eraser" "橡皮";
    ERASER_HELP "Makes a dot transparent." "把点擦成透明。";
    RESTORE "restore" "还原";
    RESTORE_HELP "Brings back the picture's own dot." "恢复图片原来的点。";
    PICK "pick" "吸管";
    PICK_HELP "Takes up the colour of a dot." "吸取某个点的颜色。";
    COLOR "Colour" "颜色";
    COLOR_HELP "Enter, or a click on it, opens a palette." "按回车键或单击色块打开调色板。";
    TILE "Tile" "图块";
    TILE_HELP "Goes to another of the tiles that bricks use." "切换到方块所用的其他图块。";
    CLEAR_DOTS "Restore the tile" "还原图块";
    CLEAR_DOTS_HELP "Removes all that you have painted on this tile." "清除在这个图块上绘制的全部内容。";
}
