//! Messages of the brick sets and their editor.

messages! {
    BRICKS "Bricks" "方块组";
    BRICKS_HELP "Choose a set of bricks, or draw your own." "选择一组方块，或自己画。";
    OWN_SET "Bricks: {0}" "方块组：{0}";
    TETROMINOES "Tetrominoes" "四格方块";
    PENTOMINOES "Pentominoes" "五格方块";
    EASY "Easy" "简单";
    WILD "Wild" "狂野";
    SET_HELP "Bricks in this set: {0}. The chosen set is dealt under the Modern and Workshop rules." "这一组有 {0} 种方块。选中的方块组用于现代和工坊规则。";
    NEW_SET "Draw a new set" "绘制新方块组";
    NEW_SET_HELP "Opens the editor, where any shape within 5x5 can be a brick. Your first change saves the set and chooses it." "打开编辑器，5x5 以内的任何形状都可以成为方块。第一次改动后即保存并选用。";
    IMPORT "Import a set" "导入方块组";
    IMPORT_HELP "A .bricks text file. A copy goes into the folder." "导入 .bricks 文本文件，文件会复制到文件夹中。";
    TRY "Try" "试玩";
    TRY_HELP "Play this set now. Your unfinished game and your records stay as they are." "立即试玩这一组，不影响未完成的游戏和成绩。";
    EDIT "Edit" "编辑";
    EDIT_COPY "Edit a copy" "编辑副本";
    EDIT_HELP "Change, add or remove bricks. Changes are saved as you make them." "修改、添加或删除方块，改动会自动保存。";
    RENAME_HELP "Gives the set and its file another name." "更改方块组及其文件的名称。";
    DELETE "Delete the set" "删除方块组";
    DELETE_HELP "Removes the set's file for good. Its scores stay." "永久删除这一组的文件，成绩会保留。";
    MY_BRICKS "My bricks" "我的方块";
    COPY_OF "My {0}" "我的{0}";
    SET_NAME "Name the set" "为方块组命名";
    SET_NAME_ADVICE "This is also the name of its file." "这也是它的文件名。";
    NOT_SAVED_YET "The set can be renamed once it has been saved." "方块组保存后才能改名。";
    STILL_RENAMING "The set is still being renamed." "方块组还在改名，请稍候。";
    NAME_TAKEN "There is already a set of that name." "已有同名的方块组。";

    ADD "Add" "添加";
    DUPLICATE "Copy" "复制";
    DELETE_BRICK "Delete" "删除";
    NAME "Name" "名称";
    NAME_ADVICE "A name for this brick. It may be left empty." "这个方块的名称，可以留空。";
    NAME_TOO_LONG "A name has at most {0} characters." "名称最多 {0} 个字符。";
    PIVOT "Pivot" "旋转中心";
    PIVOT_ADVICE "Choose the point that the brick turns about. A right click sets it at any time." "请选择方块绕哪一点旋转。也可随时单击右键设置。";
    COLOR "Colour" "颜色";
    OTHER_COLOR "More" "其他";
    CODE "25 digits" "25 位代码";
    CODE_ADVICE "Five rows of five from the top, with 1 for a cell." "从上到下五行，每行五位，1 表示填充，0 表示留空。";
    CELL_HELP "Fill or empty a cell, or drag over several. The small pictures show the brick as it turns."
        "填充或清空一格，也可拖动连画。小图是方块旋转后的样子。";
    CODE_HELP "The shape as 25 digits, which you can type or paste." "用 25 位数字表示的形状，可以输入或粘贴。";
    COLOR_HELP "Gives the brick this colour." "把方块涂成这种颜色。";
    OTHER_COLOR_HELP "A larger palette, where you can also type any colour." "打开更大的调色板，也可输入任意颜色。";
    BRICK_HELP "The bricks of the set. Choose one to change it." "这一组的所有方块。选中一个即可修改。";
    ADD_HELP "Adds an empty brick to draw." "添加一个空白方块来绘制。";
    DUPLICATE_HELP "Adds a copy of this brick, so it is dealt more often or can be varied." "复制这个方块，可让它更常出现，或在副本上修改。";
    DELETE_BRICK_HELP "Takes this brick out of the set." "从这一组中删除这个方块。";
    UNDO_HELP "Takes back the last change." "撤销上一次改动。";
    DRAW "Draw" "绘制";
    BRICK "Brick" "方块";
    DRAW_FIRST "Draw a brick first." "请先画一个方块。";
    END_TRIAL "Back to the bricks" "返回方块组";
    NOW_WORKSHOP "The rules are now Workshop, which deal any set." "规则已改为工坊，它可使用任意方块组。";
}
