//! Messages about the player's music files.

messages! {
    SKIPPED "{0} is skipped: {1}" "已跳过 {0}：{1}";
    UNKNOWN_FORMAT "it is not OGG Vorbis, MP3, WAV or FLAC of a kind that can be played" "它不是可播放的 OGG Vorbis、MP3、WAV 或 FLAC 文件";
    UNKNOWN_CODEC "its sound is coded in a way that cannot be played, such as Opus" "不支持它的音频编码（如 Opus）";
    SAMPLE_RATE "its sample rate of {0} Hz cannot be played" "不支持 {0} Hz 的采样率";
    TOO_SHORT "it is cut off, or has under half a second of sound" "文件不完整，或声音不足半秒";
    TUNES_STAND_IN "{0}. The built-in tunes stand in." "{0}。改为播放内置乐曲。";
    NO_OWN_MUSIC "The music folder has nothing to play, so the built-in tunes stand in." "音乐文件夹中没有可播放的文件，改为播放内置乐曲。";
    NO_OWN_EFFECTS "The sounds folder has no file named as an effect, such as drop.wav, so ours stand in."
        "音效文件夹中没有以音效命名的文件（如 drop.wav），改用内置音效。";
}
