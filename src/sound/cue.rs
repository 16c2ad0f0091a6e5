//! The sound effects that screens can ask for.

/// `Driver::sounds` reports a cue as `Debug` writes it, so these names are part of its interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Turn,
    Hold,
    Drop,
    Lock,
    /// The number of lines cleared.
    Clear(u32),
    Spin,
    /// The length of the combo, from 1.
    Combo(u32),
    Perfect,
    LevelUp,
    Danger,
    Garbage,
    GameOver,
    Win,
    /// In play, the score has passed the best.
    PassedBest,
    /// The results show a new best.
    NewBest,
    /// True for a black stone.
    Stone(bool),
    Refusal,
    MenuMove,
    MenuSelect,
    MenuBack,
}
