//! The names of the themes, a line about each, and their editor.

messages! {
    NIGHT "Night" "夜色";
    NIGHT_HELP "Theme: deep blue and gold, at dusk." "主题：暮色中的深蓝与金色。";
    JADE "Jade" "青玉";
    JADE_HELP "Theme: the dark green of a tea house." "主题：茶馆里的墨绿。";
    EMBER "Ember" "窑火";
    EMBER_HELP "Theme: the warm browns of a brick kiln." "主题：砖窑般温暖的棕色。";
    PAPER "Paper" "宣纸";
    PAPER_HELP "Theme: dark ink on light paper, by day." "主题：白昼里的浅纸浓墨。";
    DESKTOP "Desktop" "桌面";
    DESKTOP_HELP "Theme: grey windows on a plain desktop, in honour of the three games that Brickstone descends from."
        "主题：纯色桌面上的灰色窗口，向 Brickstone 的三款前身致敬。";
    CONTRAST "Contrast" "高对比";
    CONTRAST_HELP "Theme: white and yellow on black, with no scene behind the menus, for the easiest reading."
        "主题：黑底配白字和黄字，菜单后没有风景，最易辨认。";
    OWN_HELP "Theme: one of your own. Edit the theme changes its colours." "主题：你自己的主题。可在“编辑主题”中修改颜色。";

    EDIT "Edit the theme" "编辑主题";
    EDIT_HELP "Change any colour of the menus. A built-in theme is copied first." "修改菜单的任意颜色。内置主题会先创建副本。";
    MY_THEME "My theme" "我的主题";
    FRAMES "Frames" "边框样式";
    FRAMES_HELP "How the borders of panels and buttons are drawn." "面板和按钮边框的画法。";
    CARVED "carved" "雕花";
    BEVELLED "bevelled" "立体";
    FLAT "flat" "平面";
    SCENERY "Scenery" "菜单背景";
    SCENERY_HELP "What stands behind the menus." "菜单后面显示的内容。";
    DUSK "dusk" "黄昏";
    DAY "day" "白昼";
    PLAIN "plain" "纯色";
    PANEL "Panels" "面板";
    RAISED "Buttons" "按钮";
    GROUND "Hollows" "凹槽";
    SKY "Backdrop" "底色";
    EDGE "Borders" "边框";
    FRAME "Marks" "标记";
    TEXT "Text" "文字";
    DIM "Quiet text" "次要文字";
    ACCENT "Accent" "强调色";
    ON_ACCENT "On accent" "强调色上的字";
    DANGER "Danger" "危险";
    CAUTION "Caution" "警示";
    GOOD "Good" "良好";
    INFO "Information" "提示";
    COLOR_HELP "Enter, or a click on it, opens a palette. The arrows make it darker or lighter." "按回车键或单击色块打开调色板；左右键可调暗或调亮。";
    HARD_TO_READ "Hard to read: \"{0}\" on \"{1}\" has a contrast of {2}, and needs 4.5." "难以辨认：“{0}”在“{1}”上的对比度为 {2}，应达到 4.5。";
    READABLE "Easy to read" "清晰易读";
    UNREADABLE "Hard to read" "难以辨认";
    DELETE_HELP "Deletes this theme, and goes back to the built-in one." "删除这个主题，改回内置主题。";
    DELETE_QUESTION "Delete {0} for good?" "永久删除 {0} 吗？";
    NOT_SAVED_YET "The theme can be renamed once it has been saved." "主题保存后才能改名。";
}
