//! What screens ask to be heard.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Turn,
    Hold,
    Drop,
    Lock,
    /// Of so many lines.
    Clear(u32),
    Spin,
    /// Its count, from 1.
    Combo(u32),
    Perfect,
    LevelUp,
    Danger,
    Garbage,
    GameOver,
    Win,
    /// Whether it is a black one.
    Stone(bool),
    Refusal,
    MenuMove,
    MenuSelect,
    MenuBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Blocks,
    /// Blocks with a high stack.
    Hurried,
    Calm,
}

/// How things should sound for as long as nothing changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    /// None is no music, which goes on from where it was when there is a mood again.
    pub mood: Option<Mood>,
    /// Each from 0 to `LOUDEST`.
    pub music_volume: u32,
    pub effects_volume: u32,
    /// The player's files in place of the built-in tunes.
    pub own_music: bool,
    pub shuffle: bool,
    /// How often the player has asked for the next piece.
    pub skips: u32,
}

impl Wish {
    pub const LOUDEST: u32 = 10;
}
