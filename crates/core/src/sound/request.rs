//! The music and the volumes that screens ask for.

/// The kind of music that suits a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Blocks,
    /// Blocks with a high stack.
    Hurried,
    Calm,
}

/// How the game should sound, until the next request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SoundRequest {
    /// `None` pauses the music. It resumes from the same place.
    pub mood: Option<Mood>,
    /// From 0 to `SoundRequest::MAX_VOLUME`.
    pub music_volume: u32,
    /// From 0 to `SoundRequest::MAX_VOLUME`.
    pub effects_volume: u32,
    /// Play the player's files in place of the built-in tunes.
    pub own_music: bool,
    pub shuffle: bool,
    /// How many times the player has asked for the next tune.
    pub skips: u32,
}

impl SoundRequest {
    pub const MAX_VOLUME: u32 = 10;
}
