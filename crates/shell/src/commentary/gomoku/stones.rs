//! Words for what stones do: shapes, single moves and whole attacks.

use crate::gomoku::coach::{Attack, Effect, Finish, Group, Method, Shape};
use crate::gomoku::{Foul, Stone};
use crate::text::{Msg, Phrase, coach as text, gomoku};

/// As the subject of a sentence.
pub fn side(stone: Stone) -> Phrase {
    match stone {
        Stone::Black => gomoku::PLAYS_BLACK.into(),
        Stone::White => gomoku::PLAYS_WHITE.into(),
    }
}

pub fn shape(shape: Shape) -> Phrase {
    let name = match shape {
        Shape::OpenTwo => text::OPEN_TWO,
        Shape::ClosedThree => text::CLOSED_THREE,
        Shape::OpenThree => text::OPEN_THREE,
        Shape::Four => text::FOUR,
        Shape::DoubleThree => text::DOUBLE_THREE,
        Shape::FourThree => text::FOUR_THREE,
        Shape::DoubleFour => text::DOUBLE_FOUR,
        Shape::OpenFour => text::OPEN_FOUR,
        Shape::Five => text::FIVE,
    };
    name.into()
}

/// The two strongest kinds. None if there are none.
pub fn shapes(shapes: &[Shape]) -> Option<Phrase> {
    let counted = |alike: &[Shape]| {
        let plural = match alike[0] {
            _ if alike.len() == 1 => return shape(alike[0]),
            Shape::OpenTwo => text::OPEN_TWOS,
            Shape::ClosedThree => text::CLOSED_THREES,
            Shape::OpenThree => text::OPEN_THREES,
            _ => text::FOURS,
        };
        plural.with([if alike.len() == 2 { text::TWO } else { text::SEVERAL }.into()])
    };
    shapes
        .chunk_by(Shape::eq)
        .take(2)
        .map(counted)
        .reduce(|first, second| text::BOTH_SHAPES.with([first, second]))
}

/// Such as "the open two h8-i9".
pub fn group(group: Group) -> Phrase {
    let name = match group.shape {
        Shape::OpenTwo => text::THE_OPEN_TWO,
        Shape::ClosedThree => text::THE_CLOSED_THREE,
        Shape::OpenThree => text::THE_OPEN_THREE,
        _ => text::THE_FOUR,
    };
    name.with(group.ends.map(Phrase::of))
}

pub fn foul(foul: Foul) -> Phrase {
    let name = match foul {
        Foul::Overline => text::FOUL_OVERLINE,
        Foul::DoubleFour => text::FOUL_FOURS,
        Foul::DoubleThree => text::FOUL_THREES,
    };
    name.into()
}

/// Such as "makes an open three and blocks an open two".
pub fn does(effect: &Effect) -> Phrase {
    does_blocking(effect, shapes(&effect.blocked_shapes()))
}

/// As `does`, but a single group that is blocked is named by its stones.
pub fn does_exactly(effect: &Effect) -> Phrase {
    match effect.only_block() {
        Some(blocked) => does_blocking(effect, Some(group(blocked))),
        None => does(effect),
    }
}

fn does_blocking(effect: &Effect, blocked: Option<Phrase>) -> Phrase {
    if let Some(kind) = effect.foul {
        return text::IS_FORBIDDEN.with([foul(kind)]);
    }
    let makes = match effect.prepares {
        Some(spot) => Some(text::PREPARES.of(spot)),
        None => shapes(&effect.makes).map(|shapes| text::MAKES.with([shapes])),
    };
    let blocked = match effect.strongest_block() {
        // Beside a winning shape, nothing less than a four is worth a word.
        _ if effect.threat().is_some_and(Shape::is_winning) && !effect.blocks_four() => None,
        _ if effect.threat() == Some(Shape::Five) => None,
        Some(Shape::OpenFour) => Some(text::END_OF_OPEN_FOUR.into()),
        Some(Shape::DoubleFour) => Some(text::ONE_OF_TWO_FOURS.into()),
        _ => blocked,
    };
    let is_mainly_block =
        effect.strongest_block() > effect.makes.first().copied() && effect.prepares.is_none();
    let has_list = effect.makes.len() > 1 || effect.blocks.len() > 1;
    let both = if has_list { text::BOTH_LISTS } else { text::BOTH_EFFECTS };
    match (makes, blocked.map(|shapes| text::BLOCKS.with([shapes]))) {
        (Some(makes), Some(blocks)) if is_mainly_block => both.with([blocks, makes]),
        (Some(makes), Some(blocks)) => both.with([makes, blocks]),
        (Some(only), None) | (None, Some(only)) => only,
        (None, None) => text::IS_QUIET.into(),
    }
}

/// Such as "h8 makes a four."
pub fn sentence(effect: &Effect) -> Phrase {
    text::STONE_DOES.with([Phrase::of(effect.spot), does(effect)])
}

/// `verb` is `WINS` or `COULD_WIN`.
pub fn attack(attack: Attack, verb: Msg) -> Phrase {
    let subject = verb.with([side(attack.by)]);
    let [first, last] = [attack.first, attack.finish.spot()].map(Phrase::of);
    let length =
        if attack.is_upper_bound { text::AT_MOST.of(attack.length) } else { Phrase::of(attack.length) };
    match attack.finish {
        Finish::Trap(kind, _) => text::BY_TRAP.with([subject, length, first, foul(kind), last]),
        Finish::Shape(Shape::Five, spot) if spot == attack.first => text::BY_FIVE.with([subject, last]),
        Finish::Shape(made, spot) if spot == attack.first => {
            text::BY_SHAPE.with([subject, length, shape(made), last])
        }
        Finish::Shape(made, _) => {
            let message = match attack.method {
                Method::Fours => text::BY_FOURS,
                Method::Threats => text::BY_THREATS,
                Method::Quiet => text::BY_QUIET_MOVES,
            };
            message.with([subject, length, first, shape(made), last])
        }
    }
}
