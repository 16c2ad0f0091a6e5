//! Messages of sound and music.

messages! {
    SOUND "Sound" "声音";
    SOUND_HELP "Volumes, and your own music." "音量，以及你自己的音乐。";
    MUSIC_VOLUME "Music" "音乐";
    MUSIC_VOLUME_HELP "How loud the music is." "音乐的音量。";
    EFFECTS_VOLUME "Effects" "音效";
    EFFECTS_VOLUME_HELP "How loud moves, clears, stones and menus are." "移动、消行、落子和菜单音效的音量。";
    OFF "Off" "关";
    MUTE "Mute" "静音";
    MUTE_HELP "Silences everything, and keeps the volumes. The key is {0}." "关闭所有声音，音量设置保持不变。快捷键：{0}。";
    MUTED "The sound is off." "已静音。";
    UNMUTED "The sound is on." "已恢复声音。";
    SOURCE "Music from" "音乐来源";
    BUILT_IN "The game" "内置乐曲";
    OWN "Your files" "我的音乐";
    SOURCE_HELP "Your files are the OGG, MP3, WAV and FLAC in the music folder, and in folders within it." "“我的音乐”是音乐文件夹及其子文件夹中的 OGG、MP3、WAV 和 FLAC 文件。";
    SHUFFLE "Shuffle" "随机播放";
    SHUFFLE_HELP "Plays your files in a random order, rather than by name." "随机播放你的文件，而不是按名称顺序。";
    NEXT_TUNE "Next tune" "下一曲";
    NEXT_TUNE_HELP "Goes on to the next tune or file. The key is {0}." "切换到下一首乐曲或下一个文件。快捷键：{0}。";
    MUSIC_FOLDER "Open the music folder" "打开音乐文件夹";
    EFFECTS_SOURCE "Effects from" "音效来源";
    BUILT_IN_EFFECTS "The game" "内置音效";
    OWN_EFFECTS "Your files" "我的音效";
    EFFECTS_SOURCE_HELP "Your files are in the sounds folder, named move, turn, drop, lock, clear and so on."
        "“我的音效”位于音效文件夹中，文件名为 move、turn、drop、lock、clear 等。";
    SOUNDS_FOLDER "Open the sounds folder" "打开音效文件夹";
}
