//! The sheets of other games that we know. Each has a recipe in `assets/layouts`.

macro_rules! layouts {
    ($($name:ident $id:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Layout {
            $($name,)*
        }

        impl Layout {
            pub const ALL: &[Layout] = &[$(Layout::$name,)*];

            /// The name used in the settings file and by `brickstone check`.
            pub fn id(self) -> &'static str {
                match self {
                    $(Layout::$name => $id,)*
                }
            }

            pub fn recipe_text(self) -> &'static str {
                match self {
                    $(Layout::$name => include_str!(concat!("../../../../../assets/layouts/", $id, ".skin")),)*
                }
            }
        }
    };
}

layouts! {
    Tile "tile",
    Strip "strip",
    Jstris "jstris",
    JstrisConnected "jstris-connected",
    JstrisGhost "jstris-ghost",
    JstrisConnectedGhost "jstris-connected-ghost",
    TetrioLegacy "tetrio-legacy",
    TetrioPlain "tetrio-plain",
    TetrioConnected "tetrio-connected",
    TetrioGhost "tetrio-ghost",
    TetrioConnectedGhost "tetrio-connected-ghost",
    Nullpomino "nullpomino",
    NullpominoSticky "nullpomino-sticky",
    Techmino "techmino",
    Ltris "ltris",
    Fourtris "fourtris",
    Apotris "apotris",
    Cambridge "cambridge",
}

impl Layout {
    /// Such a sheet has tiles only for the ghost.
    pub fn is_ghost(self) -> bool {
        self.id().ends_with("ghost")
    }

    /// Those that one picture can have.
    pub fn of_sheets() -> Vec<Layout> {
        Layout::ALL.iter().copied().filter(|&layout| layout != Layout::Cambridge).collect()
    }
}
