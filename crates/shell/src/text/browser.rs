//! Messages of our own file dialog.

messages! {
    UP "Up" "上一级";
    UP_HELP "Goes up from {0}" "从 {0} 返回上一级";
    HOME "Home" "主目录";
    SEVERAL "Several" "多选";
    SEVERAL_HELP "Tick several files, such as a picture for each brick. Ticked: {0}." "勾选多个文件，例如每种方块一张图片。已勾选 {0} 个。";
    USE_TICKED "Use the ticked" "使用所选";
    USE_FOLDER "Use this folder" "使用此文件夹";
    SAVE_HERE "Save here" "保存到这里";
    TICK_FIRST "Choose some files first, to tick them." "请先勾选一些文件。";
}
