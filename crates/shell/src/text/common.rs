//! Messages that both games and the home screen use.

messages! {
    BACK "Back" "返回";
    CHANGE "Change" "更改";
    CONTINUE "Continue" "继续";
    HOME "Home" "主菜单";
    MOVE "Move" "移动";
    NEW_GAME "New game" "新游戏";
    OPTIONS "Options" "选项";
    PAGE "Page" "翻页";
    PLAY_AGAIN "Play again" "再来一局";
    QUIT "Quit" "退出";
    REDO "Redo" "重做";
    SELECT "Select" "确定";
    SKINS "Skins" "皮肤";
    START "Start" "开始";
    UNDO "Undo" "撤销";

    BRING_BACK "Last game" "上一局";
    BRING_BACK_LONG "Bring back last game" "找回上一局";
    BROUGHT_BACK "Your earlier game is back." "已找回上一局。";
    BROUGHT_BACK_ONE_OF "An earlier game is back. You have {0} unfinished: bring back again for the next."
        "已找回较早的一局。共有 {0} 局未完成，再次找回可换到下一局。";
    SET_ASIDE "New game. {0} brings back the one you left." "已开始新游戏。按 {0} 可找回上一局。";

    LANGUAGE "Language / 语言" "语言 / Language";
    LANGUAGE_NAME "English" "简体中文";
    LANGUAGE_HELP "The language of menus and messages." "菜单和提示所用的语言。";
    INTERFACE_SIZE "Interface size" "界面大小";
    INTERFACE_SIZE_HELP "Now {0}%. Auto follows the window and the display. A larger window offers larger sizes."
        "当前为 {0}%。“自动”随窗口和显示器调整。窗口越大，可选的尺寸越多。";
    AUTOMATIC "Auto" "自动";
    FULLSCREEN "Fullscreen" "全屏";
    FULLSCREEN_HELP "Fills the screen, or goes back to a window." "全屏显示，或恢复为窗口。";
    REDUCED_MOTION "Reduced motion" "减少动效";
    REDUCED_MOTION_HELP "Turns off flashes, trails and sweeps." "关闭闪烁、拖影和扫光效果。";

    OK "OK" "确定";
    CANCEL "Cancel" "取消";
    BROWSE "Browse" "浏览";
    PASTE "Paste" "粘贴";
    PATH_ADVICE "Browse for the file, or type or paste its path here." "浏览并选择文件，或在此输入、粘贴文件路径。";
    PICTURES_ADVICE "Browse, or type a path. You can also drop files or a folder on the window, or paste a picture."
        "浏览选择，或输入路径。也可以把文件或文件夹拖入窗口，或粘贴图片。";
    NEW_PATH_ADVICE "Type where to save it, or browse. If the name is taken, a number is added." "输入保存路径，或浏览选择。若已有同名文件，会自动加上编号。";
    NOTHING_PICKED "No file was chosen. If no dialog appeared, type or paste the path instead." "未选择文件。如果没有弹出对话框，请输入或粘贴路径。";
    NOTHING_TO_PASTE "There is no text on the clipboard." "剪贴板中没有文字。";
    TOO_MUCH_TO_PASTE "The text on the clipboard is over the limit of {0} MB." "剪贴板中的文字超过 {0} MB 的上限。";
    FIELD_FULL "The text would be over this field's limit of {0} MB." "文字将超过此输入框 {0} MB 的上限。";
    CLIPBOARD_EMPTY "There is no picture, file or text on the clipboard." "剪贴板中没有图片、文件或文字。";
    PAUSE_TO_PASTE "Pause the game first, and then paste." "请先暂停游戏，再粘贴。";
    OPENING "Opening it." "正在打开。";
    ONLY_THE_FIRST "Of those files only one can be open: {0}" "这些文件只能打开一个：{0}";
    OTHER_SETTINGS "Until you quit, the settings are those in {0}" "退出之前将使用 {0} 中的设置";
    RENAME "Rename" "重命名";
    DUPLICATE "Duplicate" "创建副本";
    DELETE "Delete" "删除";
    REALLY_DELETE "Yes, delete it" "确认删除";
    OPEN_FOLDER "Open the folder" "打开文件夹";
    LICENCES "Licences" "许可协议";
    LICENCES_HELP "The terms of the game, its fonts and its libraries." "本游戏及其字体和程序库的许可条款（英文原文）。";
    SETTINGS_FOLDER "Show the settings file" "显示设置文件";
    NO_FILE_MANAGER "No file manager could be started. The folder is {0}" "无法启动文件管理器。文件夹位于 {0}";
}
