//! Messages about the player's music files.

messages! {
    SKIPPED "{0} is skipped: it is damaged or very short, or is not OGG Vorbis, MP3, WAV or FLAC." "已跳过 {0}：文件已损坏或太短，或不是 OGG Vorbis、MP3、WAV、FLAC 格式。";
    NO_OWN_MUSIC "The music folder has nothing to play, so the built-in tunes stand in." "音乐文件夹中没有可播放的文件，改为播放内置乐曲。";
}
