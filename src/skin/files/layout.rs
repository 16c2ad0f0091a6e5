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

/// Where a sheet keeps the variants of a tile that connect to neighbours, counted from a piece's first
/// tile. A side mask is the sum of the connected sides: up 1, down 2, left 4 and right 8.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Connections {
    /// There are no such variants.
    None,
    /// Sixteen rows, by side mask; then four overlays for inner corners.
    Rows,
    /// Sixteen columns, by side mask; then one tile with all four inner corners.
    Columns,
    /// A group of 4x6 tiles.
    Group,
}

/// The position of a tile in a sheet.
#[derive(Clone, Copy)]
pub struct Place {
    pub column: i32,
    pub row: i32,
}

impl Place {
    pub const FIRST: Place = at(0, 0);
}

pub const fn at(column: i32, row: i32) -> Place {
    Place { column, row }
}

/// How a sheet divides into tiles.
#[derive(Clone, Copy)]
enum Grid {
    /// The tiles fill the sheet.
    Full { columns: i32, rows: i32 },
    /// Square tiles start at the top left and may leave space over. The width of the sheet is given in
    /// thirds of a tile, because TETR.IO's is no whole number of tiles.
    Partial { thirds_across: i32 },
}

/// All that is known about one layout.
struct Spec {
    layout: Layout,
    id: &'static str,
    grid: Grid,
    connections: Connections,
    /// In the order Z L O S I J T.
    pieces: [Place; 7],
    garbage: Option<Place>,
}

/// Seven tiles side by side in the top row.
const fn top_row_from(first_column: i32) -> [Place; 7] {
    let mut places = [Place::FIRST; 7];
    let mut index = 0;
    while index < places.len() {
        places[index].column = first_column + index as i32;
        index += 1;
    }
    places
}

/// In the order of `Layout`'s variants.
const SPECS: [Spec; 15] = [
    Spec {
        layout: Layout::Tile,
        id: "tile",
        grid: Grid::Full { columns: 1, rows: 1 },
        connections: Connections::None,
        pieces: [Place::FIRST; 7],
        garbage: None,
    },
    Spec {
        layout: Layout::Strip,
        id: "strip",
        grid: Grid::Full { columns: 7, rows: 1 },
        connections: Connections::None,
        pieces: top_row_from(0),
        garbage: None,
    },
    Spec {
        layout: Layout::Jstris,
        id: "jstris",
        grid: Grid::Full { columns: 9, rows: 1 },
        connections: Connections::None,
        pieces: top_row_from(2),
        garbage: Some(at(1, 0)),
    },
    Spec {
        layout: Layout::JstrisConnected,
        id: "jstris-connected",
        grid: Grid::Full { columns: 9, rows: 20 },
        connections: Connections::Rows,
        pieces: top_row_from(2),
        garbage: Some(at(1, 0)),
    },
    Spec {
        layout: Layout::JstrisGhost,
        id: "jstris-ghost",
        grid: Grid::Full { columns: 7, rows: 1 },
        connections: Connections::None,
        pieces: top_row_from(0),
        garbage: None,
    },
    Spec {
        layout: Layout::JstrisConnectedGhost,
        id: "jstris-connected-ghost",
        grid: Grid::Full { columns: 7, rows: 20 },
        connections: Connections::Rows,
        pieces: top_row_from(0),
        garbage: None,
    },
    Spec {
        layout: Layout::TetrioLegacy,
        id: "tetrio-legacy",
        grid: Grid::Full { columns: 12, rows: 1 },
        connections: Connections::None,
        pieces: top_row_from(0),
        garbage: Some(at(9, 0)),
    },
    Spec {
        layout: Layout::TetrioPlain,
        id: "tetrio-plain",
        grid: Grid::Partial { thirds_across: 16 },
        connections: Connections::None,
        pieces: [at(0, 0), at(1, 0), at(2, 0), at(3, 0), at(4, 0), at(0, 1), at(1, 1)],
        garbage: Some(at(3, 1)),
    },
    Spec {
        layout: Layout::TetrioConnected,
        id: "tetrio-connected",
        grid: Grid::Partial { thirds_across: 64 },
        connections: Connections::Group,
        pieces: [at(0, 0), at(4, 0), at(8, 0), at(12, 0), at(0, 6), at(4, 6), at(8, 6)],
        garbage: Some(at(16, 0)),
    },
    Spec {
        layout: Layout::TetrioGhost,
        id: "tetrio-ghost",
        grid: Grid::Partial { thirds_across: 8 },
        connections: Connections::None,
        pieces: [Place::FIRST; 7],
        garbage: None,
    },
    Spec {
        layout: Layout::TetrioConnectedGhost,
        id: "tetrio-connected-ghost",
        grid: Grid::Partial { thirds_across: 32 },
        connections: Connections::Group,
        pieces: [Place::FIRST; 7],
        garbage: None,
    },
    Spec {
        layout: Layout::Nullpomino,
        id: "nullpomino",
        grid: Grid::Full { columns: 43, rows: 1 },
        connections: Connections::None,
        pieces: top_row_from(2),
        garbage: Some(at(1, 0)),
    },
    Spec {
        layout: Layout::NullpominoSticky,
        id: "nullpomino-sticky",
        grid: Grid::Full { columns: 25, rows: 19 },
        connections: Connections::Columns,
        pieces: [at(0, 2), at(0, 3), at(0, 4), at(0, 5), at(0, 6), at(0, 7), at(0, 8)],
        garbage: Some(at(0, 1)),
    },
    Spec {
        layout: Layout::Techmino,
        id: "techmino",
        grid: Grid::Partial { thirds_across: 24 },
        connections: Connections::None,
        pieces: [at(0, 0), at(2, 0), at(3, 0), at(6, 0), at(0, 1), at(2, 1), at(5, 1)],
        garbage: Some(at(3, 2)),
    },
    Spec {
        layout: Layout::Ltris,
        id: "ltris",
        grid: Grid::Full { columns: 12, rows: 1 },
        connections: Connections::None,
        pieces: [at(4, 0), at(5, 0), at(0, 0), at(3, 0), at(1, 0), at(6, 0), at(2, 0)],
        garbage: None,
    },
];

impl Layout {
    pub fn all() -> [Layout; SPECS.len()] {
        SPECS.map(|spec| spec.layout)
    }

    /// The name used in the settings file and by `brickstone check`.
    pub fn id(self) -> &'static str {
        self.spec().id
    }

    /// Such a sheet has tiles only for the ghost.
    pub fn is_ghost(self) -> bool {
        self.id().ends_with("ghost")
    }

    pub fn connections(self) -> Connections {
        self.spec().connections
    }

    pub fn piece(self, letter: Letter) -> Place {
        self.spec().pieces[letter as usize]
    }

    pub fn garbage(self) -> Option<Place> {
        self.spec().garbage
    }

    /// A tile's pixels in a sheet of this size. It is square, so a gap between tiles is left out.
    pub(super) fn tile_area(self, sheet: Size, place: Place) -> Rect {
        if self == Layout::Tile {
            return Rect::from_size(sheet).centred(Size::square(sheet.w.min(sheet.h)));
        }
        let grid = self.spec().grid;
        let thirds_across = match grid {
            Grid::Full { columns, .. } => 3 * columns,
            Grid::Partial { thirds_across } => thirds_across,
        };
        // Rounded to the nearest pixel.
        let column_x = |column: i32| (6 * column * sheet.w + thirds_across) / (2 * thirds_across);
        let row_y = |row: i32| match grid {
            Grid::Full { rows, .. } => row * sheet.h / rows,
            Grid::Partial { .. } => column_x(row),
        };
        let side = column_x(1).min(row_y(1)).max(1);
        Rect::new(column_x(place.column), row_y(place.row), side, side)
    }

    fn spec(self) -> &'static Spec {
        &SPECS[self as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layout_has_its_own_spec() {
        assert!(Layout::all().into_iter().enumerate().all(|(index, layout)| layout as usize == index));
    }

    #[test]
    fn the_gap_of_a_legacy_sheet_is_skipped() {
        let tile = Layout::TetrioLegacy.tile_area(Size::new(372, 30), Layout::TetrioLegacy.piece(Letter::T));
        assert_eq!(tile, Rect::new(186, 0, 30, 30));
    }
}
