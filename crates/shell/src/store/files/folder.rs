//! The subfolders of the player's data folder.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    Skins,
    /// Pictures of boards and stones.
    Gomoku,
    Backgrounds,
    Bricks,
    Rules,
    Saves,
    Replays,
    /// Gomoku games, in `records/`.
    Games,
    /// Records that are played as sets of puzzles.
    Puzzles,
    BlocksPuzzles,
    Music,
    /// Sound effects.
    Sounds,
    Themes,
    Packs,
}

impl Folder {
    pub(in crate::store) fn name_on_disk(self) -> &'static str {
        match self {
            Folder::Skins => "skins",
            Folder::Gomoku => "gomoku",
            Folder::Backgrounds => "backgrounds",
            Folder::Bricks => "bricks",
            Folder::Rules => "rules",
            Folder::Saves => "saves",
            Folder::Replays => "replays",
            Folder::Games => "records",
            Folder::Puzzles => "puzzles",
            Folder::BlocksPuzzles => "blocks-puzzles",
            Folder::Music => "music",
            Folder::Sounds => "sounds",
            Folder::Themes => "themes",
            Folder::Packs => "packs",
        }
    }
}
