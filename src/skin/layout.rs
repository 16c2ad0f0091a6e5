//! Where the skin sheets of other games keep each tile.

use crate::blocks::Letter;
use crate::gfx::{Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One picture for every brick.
    Tile,
    Strip,
    Jstris,
    JstrisConnected,
    JstrisGhost,
    JstrisConnectedGhost,
    TetrioLegacy,
    TetrioPlain,
    TetrioConnected,
    TetrioGhost,
    TetrioConnectedGhost,
    Nullpomino,
    NullpominoSticky,
    Techmino,
    Ltris,
}

/// How the tiles for each way of joining neighbours lie, counted from a piece's first tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joining {
    Never,
    /// Sixteen rows, by up 1 + down 2 + left 4 + right 8; then four overlays for inner corners.
    Rows,
    /// Sixteen columns by the same sum; then one tile with all four inner corners.
    Columns,
    /// A group of 4x6 tiles.
    Group,
}

/// Column and row.
pub type Place = (i32, i32);

struct Plan {
    layout: Layout,
    id: &'static str,
    /// The sheet's width, in thirds of a tile.
    thirds_across: i32,
    /// Its height in tiles, for a sheet that has nothing below them.
    rows: Option<i32>,
    joining: Joining,
    /// In the order Z L O S I J T.
    pieces: [Place; 7],
    garbage: Option<Place>,
}

const fn along(first: i32) -> [Place; 7] {
    [
        (first, 0),
        (first + 1, 0),
        (first + 2, 0),
        (first + 3, 0),
        (first + 4, 0),
        (first + 5, 0),
        (first + 6, 0),
    ]
}

const fn plan(layout: Layout, id: &'static str, columns: i32, rows: i32, pieces: [Place; 7]) -> Plan {
    Plan {
        layout,
        id,
        thirds_across: 3 * columns,
        rows: Some(rows),
        joining: Joining::Never,
        pieces,
        garbage: None,
    }
}

const PLANS: [Plan; 15] = [
    plan(Layout::Tile, "tile", 1, 1, [(0, 0); 7]),
    plan(Layout::Strip, "strip", 7, 1, along(0)),
    Plan { garbage: Some((1, 0)), ..plan(Layout::Jstris, "jstris", 9, 1, along(2)) },
    Plan {
        garbage: Some((1, 0)),
        joining: Joining::Rows,
        ..plan(Layout::JstrisConnected, "jstris-connected", 9, 20, along(2))
    },
    plan(Layout::JstrisGhost, "jstris-ghost", 7, 1, along(0)),
    Plan {
        joining: Joining::Rows,
        ..plan(Layout::JstrisConnectedGhost, "jstris-connected-ghost", 7, 20, along(0))
    },
    Plan { garbage: Some((9, 0)), ..plan(Layout::TetrioLegacy, "tetrio-legacy", 12, 1, along(0)) },
    Plan {
        thirds_across: 16,
        rows: None,
        garbage: Some((3, 1)),
        ..plan(
            Layout::TetrioPlain,
            "tetrio-plain",
            0,
            0,
            [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (0, 1), (1, 1)],
        )
    },
    Plan {
        thirds_across: 64,
        rows: None,
        garbage: Some((16, 0)),
        joining: Joining::Group,
        ..plan(
            Layout::TetrioConnected,
            "tetrio-connected",
            0,
            0,
            [(0, 0), (4, 0), (8, 0), (12, 0), (0, 6), (4, 6), (8, 6)],
        )
    },
    Plan { thirds_across: 8, rows: None, ..plan(Layout::TetrioGhost, "tetrio-ghost", 0, 0, [(0, 0); 7]) },
    Plan {
        thirds_across: 32,
        rows: None,
        joining: Joining::Group,
        ..plan(Layout::TetrioConnectedGhost, "tetrio-connected-ghost", 0, 0, [(0, 0); 7])
    },
    Plan { garbage: Some((1, 0)), ..plan(Layout::Nullpomino, "nullpomino", 43, 1, along(2)) },
    Plan {
        garbage: Some((0, 1)),
        joining: Joining::Columns,
        ..plan(
            Layout::NullpominoSticky,
            "nullpomino-sticky",
            25,
            19,
            [(0, 2), (0, 3), (0, 4), (0, 5), (0, 6), (0, 7), (0, 8)],
        )
    },
    Plan {
        rows: None,
        garbage: Some((3, 2)),
        ..plan(Layout::Techmino, "techmino", 8, 0, [(0, 0), (2, 0), (3, 0), (6, 0), (0, 1), (2, 1), (5, 1)])
    },
    plan(Layout::Ltris, "ltris", 12, 1, [(4, 0), (5, 0), (0, 0), (3, 0), (1, 0), (6, 0), (2, 0)]),
];

impl Layout {
    pub fn all() -> [Layout; PLANS.len()] {
        PLANS.map(|plan| plan.layout)
    }

    /// The name used in the settings file and by `brickstone check`.
    pub fn id(self) -> &'static str {
        PLANS[self as usize].id
    }

    /// Such a sheet dresses the ghost and leaves the bricks as they are.
    pub fn is_ghost(self) -> bool {
        self.id().ends_with("ghost")
    }

    pub(super) fn joining(self) -> Joining {
        PLANS[self as usize].joining
    }

    pub(super) fn piece(self, letter: Letter) -> Place {
        PLANS[self as usize].pieces[letter as usize]
    }

    pub(super) fn garbage(self) -> Option<Place> {
        PLANS[self as usize].garbage
    }

    /// A tile's pixels in a sheet of this size. It is square, so a gap between tiles is left out.
    pub(super) fn tile(self, sheet: Size, (column, row): Place) -> Rect {
        let plan = &PLANS[self as usize];
        if self == Layout::Tile {
            return Rect::of(sheet).centred(Size::square(sheet.w.min(sheet.h)));
        }
        let across = |column: i32| (6 * column * sheet.w + plan.thirds_across) / (2 * plan.thirds_across);
        let down = |row: i32| plan.rows.map_or(across(row), |rows| row * sheet.h / rows);
        let side = across(1).min(down(1)).max(1);
        Rect::new(across(column), down(row), side, side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layout_has_its_own_plan() {
        assert!(Layout::all().into_iter().enumerate().all(|(index, layout)| layout as usize == index));
    }

    #[test]
    fn the_gap_of_a_legacy_sheet_is_skipped() {
        let tile = Layout::TetrioLegacy.tile(Size::new(372, 30), Layout::TetrioLegacy.piece(Letter::T));
        assert_eq!(tile, Rect::new(186, 0, 30, 30));
    }
}
