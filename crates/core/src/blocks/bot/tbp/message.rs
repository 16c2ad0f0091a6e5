//! The protocol's messages, and its way of naming a placement. Unknown types and fields are ignored.

use serde::{Deserialize, Serialize};

use crate::blocks::bot::{BotView, Plan};
use crate::blocks::movement::physics::Placement;
use crate::blocks::piece::rotation::{Offset, rotated_offset};
use crate::blocks::{Letter, Piece, Spin};

pub const COLUMNS: usize = 10;
pub const ROWS: usize = 40;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {},
    Start(Start),
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: char,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
pub struct Start {
    pub hold: Option<char>,
    pub queue: Vec<char>,
    pub combo: u32,
    pub back_to_back: bool,
    /// From the bottom. A filled cell has a letter, or `G` for garbage.
    pub board: Vec<Vec<Option<char>>>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    /// The game has no use for what a bot says here, so it is not read.
    Info {
        #[serde(skip_deserializing)]
        name: &'static str,
        #[serde(skip_deserializing)]
        version: &'static str,
        #[serde(skip_deserializing)]
        author: &'static str,
        #[serde(skip_deserializing)]
        features: [&'static str; 0],
    },
    Ready,
    Error {
        reason: String,
    },
    /// The best is first.
    Suggestion {
        moves: Vec<Move>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Move {
    location: Location,
    spin: SpinName,
}

/// (x, y) is the cell that the brick turns about.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Location {
    r#type: char,
    orientation: Orientation,
    x: i16,
    y: i16,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SpinName {
    None,
    Mini,
    Full,
}

pub fn to_line(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("our own messages fit JSON")
}

/// From the protocol's pivot cell to the bottom left corner of the brick's cells.
fn corner(letter: Letter, turn: u8) -> Offset {
    // Facing north, these are the bottom left and the top right corner.
    let corners = match letter {
        Letter::I => [(-1, 0), (2, 0)],
        Letter::O => [(0, 0), (1, 1)],
        _ => [(-1, 0), (1, 1)],
    };
    let [one, other] = corners.map(|corner| rotated_offset(corner, turn.into()));
    (one.0.min(other.0), one.1.min(other.1))
}

impl Move {
    /// None unless the brick is a tetromino.
    pub fn new(placement: Placement, view: &BotView) -> Option<Move> {
        let piece = placement.piece;
        let letter = view.physics.piece_set.letter(piece.brick)?;
        let place = view.physics.piece_set.footprint(piece);
        let (dx, dy) = corner(letter, piece.turn);
        let orientation = [Orientation::North, Orientation::East, Orientation::South, Orientation::West]
            [usize::from(piece.turn)];
        let (x, y) = ((place.left - dx) as i16, (place.bottom - dy) as i16);
        let spin = [SpinName::None, SpinName::Mini, SpinName::Full][placement.spin as usize];
        Some(Move { location: Location { r#type: letter.to_char(), orientation, x, y }, spin })
    }

    /// The hold is implied by the brick. None if that is not on offer, or has no room there.
    pub fn to_plan(self, view: &BotView) -> Option<Plan> {
        let Location { r#type, orientation, x, y } = self.location;
        let piece_set = &view.physics.piece_set;
        let letter = Letter::from_char(r#type)?;
        let offers =
            |&holds: &bool| view.next_brick(holds).and_then(|brick| piece_set.letter(brick)) == Some(letter);
        let holds = [false, true].into_iter().find(offers)?;

        let (brick, turn) = (view.next_brick(holds)?, orientation as u8);
        let form = piece_set.form(brick, turn);
        let (dx, dy) = corner(letter, turn);
        let piece =
            Piece { brick, turn, x: i32::from(x) + dx - form.left, y: i32::from(y) + dy - form.bottom };
        let spin = [Spin::None, Spin::Mini, Spin::Full][self.spin as usize];
        let plan = Plan { holds, placement: Placement { piece, spin, is_tuck: false } };
        if view.physics.fits(&view.board, piece) { Some(plan) } else { None }
    }
}
