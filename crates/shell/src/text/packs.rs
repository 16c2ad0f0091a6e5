//! Messages about packs.

messages! {
    PACKS "Packs" "外观包";
    PACKS_HELP "A whole look in one zip: share yours, or wear a friend's." "一个 zip 装下整套外观：分享你的，或换上朋友的。";
    SHARE "Share my look" "分享我的外观";
    SHARE_HELP "Puts your skin, backgrounds, theme, bricks, rules, board and sounds into one zip." "把你的皮肤、背景、主题、方块组、规则、棋盘和声音打包成一个 zip。";
    OPEN "Open a pack" "打开外观包";
    OPEN_HELP "Shows what a zip or a folder holds. You can also drop one on the window." "查看 zip 或文件夹中的内容。也可以直接把它拖入窗口。";
    PACK_HELP "{0}. Enter shows what it holds." "{0}。按回车键查看其中的内容。";
    BY "{0}, by {1}" "{0}，作者：{1}";

    SKIN "Skin" "皮肤";
    BACKGROUNDS "Background" "背景";
    THEME "Theme" "主题";
    BRICKS "Bricks" "方块组";
    RULES "Rules" "规则";
    GOMOKU "Gomoku" "五子棋";
    MUSIC "Music" "音乐";
    EFFECTS "Effects" "音效";
    COUNTED "{0}: {1}" "{0}：{1}";
    PART_HELP "{0}. Only what is ticked is worn." "{0}。只会换上已勾选的部分。";
    AUTHOR "Author" "作者";
    NO_AUTHOR "not given" "未署名";
    AUTHOR_NOTE "Who made the pack, as it says itself." "外观包中注明的作者。";

    WEAR "Wear" "换上";
    WEAR_HELP "Uses all that is ticked. None of your files is written over, and you can take it off again."
        "使用所有已勾选的部分。不会覆盖你的任何文件，之后也可以换下。";
    TAKE_OFF "Take off" "换下";
    TAKE_OFF_HELP "Goes back to what you had before. The pack stays in your list." "恢复之前的外观。外观包仍保留在列表中。";
    REMOVE "Remove" "移除";
    REMOVE_HELP "Takes the pack off, and deletes your copy of it." "换下外观包，并删除它的副本。";
    REMOVE_QUESTION "Take off {0} and delete it for good? Whatever you have edited of it stays."
        "换下并永久删除 {0} 吗？你修改过的内容会保留。";
    TICK_FIRST "Tick at least one part first." "请至少勾选一个部分。";
    BUSY "Working on the pack." "正在处理外观包。";
    NOW_WORN "Now wearing {0}." "已换上 {0}。";
    TAKEN_OFF "{0} is taken off." "已换下 {0}。";
    REMOVED "{0} is removed." "已移除 {0}。";

    EXPORT "Save the pack" "保存外观包";
    EXPORT_HELP "Saves all that is ticked as one zip, in your folder of packs." "把所有已勾选的部分存为一个 zip，放在外观包文件夹中。";
    EXPORT_PART_HELP "{0}. Only what is ticked goes into the pack." "{0}。只有已勾选的部分会放入外观包。";
    EXPORTED "Saved. Send this file to a friend: {0}" "已保存。把这个文件发给朋友即可：{0}";
    MY_LOOK "My look" "我的外观";
    NAME "Name" "名称";
    NAME_ADVICE "What the pack and its file are called." "外观包及其文件的名称。";
    AUTHOR_ADVICE "Your name, as those who open the pack will see it." "你的署名，打开外观包的人会看到。";

    FROM_PACK_HELP "From the pack {0}. A change here goes back to yours, until you wear it again."
        "来自外观包 {0}。在此更改会改回你自己的，重新换上该包即可恢复。";
}
