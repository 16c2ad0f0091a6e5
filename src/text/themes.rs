//! The names of the themes, and a line about each.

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
}
