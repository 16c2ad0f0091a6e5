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

impl Cue {
    /// What the player's own effects are called, without their extensions.
    pub const FILE_STEMS: [&str; 27] = [
        "move",
        "turn",
        "hold",
        "drop",
        "lock",
        "clear",
        "clear1",
        "clear2",
        "clear3",
        "clear4",
        "spin",
        "combo",
        "perfect",
        "level_up",
        "danger",
        "garbage",
        "game_over",
        "win",
        "passed_best",
        "new_best",
        "stone",
        "black_stone",
        "white_stone",
        "refusal",
        "menu_move",
        "menu_select",
        "menu_back",
    ];

    /// The one of `FILE_STEMS` that a player means, however its words are cased and joined.
    pub fn file_stem_like(typed: &str) -> Option<&'static str> {
        let squeezed = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        Cue::FILE_STEMS.into_iter().find(|stem| squeezed(stem) == squeezed(typed))
    }

    /// Those of `FILE_STEMS` that may play for it, the more fitting first.
    #[cfg(feature = "sound")]
    pub fn file_stems(self) -> &'static [&'static str] {
        match self {
            Cue::Move => &["move"],
            Cue::Turn => &["turn"],
            Cue::Hold => &["hold"],
            Cue::Drop => &["drop"],
            Cue::Lock => &["lock"],
            Cue::Clear(..=1) => &["clear1", "clear"],
            Cue::Clear(2) => &["clear2", "clear"],
            Cue::Clear(3) => &["clear3", "clear"],
            Cue::Clear(4..) => &["clear4", "clear"],
            Cue::Spin => &["spin"],
            Cue::Combo(_) => &["combo"],
            Cue::Perfect => &["perfect"],
            Cue::LevelUp => &["level_up"],
            Cue::Danger => &["danger"],
            Cue::Garbage => &["garbage"],
            Cue::GameOver => &["game_over"],
            Cue::Win => &["win"],
            Cue::PassedBest => &["passed_best"],
            Cue::NewBest => &["new_best"],
            Cue::Stone(true) => &["black_stone", "stone"],
            Cue::Stone(false) => &["white_stone", "stone"],
            Cue::Refusal => &["refusal"],
            Cue::MenuMove => &["menu_move"],
            Cue::MenuSelect => &["menu_select"],
            Cue::MenuBack => &["menu_back"],
        }
    }
}
