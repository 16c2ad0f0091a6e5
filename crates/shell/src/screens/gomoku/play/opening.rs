//! An opening rule at the table: what may be done, where, and what the other side has chosen.

use crate::gfx::{Canvas, Rect};
use crate::gomoku::rules::opening::{MadeCall, Objection, Task, Zone};
use crate::gomoku::{Call, Contest, IllegalMove, Seat, Spot, Stone};
use crate::screens::Context;
use crate::screens::gomoku::view::board::BoardView;
use crate::screens::gomoku::view::status;
use crate::sound::Cue;
use crate::text::{Phrase, opening as text};
use crate::ui::colors;

/// Of the shade over the points that are ruled out.
const SHADE_ALPHA: u8 = 70;

/// What the step asks for, in full. None once the opening is over.
pub fn instruction(contest: &Contest) -> Option<Phrase> {
    let mut steps = contest.procedure().steps_left(&contest.game).filter(|_| !contest.is_over());
    let words = match steps.next()?.task {
        Task::Place(zone) if steps.next().is_some_and(|next| next.task.allows_swap()) => {
            Phrase::paragraph([where_to_place(zone, contest), text::THEN_SWAP.into()])
        }
        Task::Place(zone) => where_to_place(zone, contest),
        task if task.allows_swap() => match contest.procedure().fifths() {
            Some(count) => Phrase::paragraph([text::FIFTHS_CALLED.of(count), text::MAY_SWAP.into()]),
            None => text::MAY_SWAP.into(),
        },
        Task::Choose(_) => text::NAME_FIFTHS.into(),
        Task::Offer => text::OFFER_FIFTHS.into(),
        Task::Keep => text::KEEP_FIFTH.into(),
    };
    Some(words)
}

fn where_to_place(zone: Zone, contest: &Contest) -> Phrase {
    let number = Phrase::of(contest.game.moves().len() + 1);
    match zone {
        Zone::Anywhere => text::PLACE_ANYWHERE.with([number]),
        Zone::CENTRE => text::PLACE_IN_CENTRE.with([number]),
        Zone::Inside(side) => text::PLACE_INSIDE.with([number, Phrase::of(side)]),
        Zone::Outside(side) => text::PLACE_OUTSIDE.with([number, Phrase::of(side)]),
    }
}

/// What a call would mean for the seat to act.
pub fn help(call: Call, contest: &Contest) -> Phrase {
    match call {
        Call::Take(stone) => {
            let side = if stone == Stone::Black { text::YOU_TAKE_BLACK } else { text::YOU_TAKE_WHITE };
            let next = match contest.procedure().fifths() {
                Some(count) if stone == Stone::Black => text::YOU_OFFER.of(count),
                Some(count) => text::THEY_OFFER.of(count),
                None if stone == contest.game.to_move() => text::YOU_PLACE_NEXT.into(),
                None => text::THEY_PLACE_NEXT.into(),
            };
            Phrase::paragraph([side.into(), next])
        }
        Call::AddTwo => text::ADD_TWO_HELP.into(),
        Call::Fifths(_) if contest.task().is_some_and(Task::allows_swap) => text::OFFER_TEN_HELP.into(),
        Call::Fifths(count) => text::FIFTHS_HELP.of(count),
        Call::Offer(_) => text::OFFER_FIFTHS.into(),
    }
}

/// Tells the player why they may not point at a spot.
pub fn announce_objection(objection: Objection, spot: Spot, contest: &Contest, cx: &mut Context) {
    let words = match objection {
        Objection::Illegal(IllegalMove::Forbidden(foul)) => return status::announce_foul(foul, cx),
        // The stone that is there already says why.
        Objection::Illegal(_) | Objection::NotNow => return,
        Objection::NotInZone(zone) => where_to_place(zone, contest),
        Objection::Symmetrical(offer) if offer == spot => text::ALREADY_OFFERED.of(spot),
        Objection::Symmetrical(offer) => text::SYMMETRICAL.with([spot, offer].map(Phrase::of)),
        Objection::NotOffered => text::NOT_OFFERED.into(),
    };
    cx.sound.play(Cue::Refusal);
    cx.notices.inform(words);
}

/// Of the calls after the first `known` ones, tells those that the computer or a friend elsewhere has made.
pub fn announce_calls(known: usize, contest: &Contest, cx: &mut Context) {
    let mut seat_with_black = Seat::First;
    for (index, made @ MadeCall { call, by, .. }) in contest.procedure().history().enumerate() {
        let seat = if by == Stone::Black { seat_with_black } else { seat_with_black.other() };
        if made.is_swap() {
            seat_with_black = seat_with_black.other();
        }
        if index < known {
            continue;
        }
        let name = status::player_name(seat, contest).into();
        let words = match call {
            Call::Offer(_) => {
                cx.sound.play(Cue::Stone(true));
                continue;
            }
            Call::Take(Stone::Black) if made.is_swap() => text::TAKES_BLACK.with([name]),
            Call::Take(Stone::White) if made.is_swap() => text::TAKES_WHITE.with([name]),
            Call::Take(Stone::Black) => text::STAYS_BLACK.with([name]),
            Call::Take(Stone::White) => text::STAYS_WHITE.with([name]),
            Call::AddTwo => text::ADDS_TWO.with([name]),
            Call::Fifths(count) => text::CALLS_FIFTHS.with([name, Phrase::of(count)]),
        };
        if !contest.is_here(seat) {
            cx.notices.inform(words);
        }
    }
}

/// Shades what lies outside the step's zone, and shows the fifth moves on offer.
pub fn paint_marks(canvas: &mut Canvas, board: &BoardView, contest: &Contest, cx: &Context) {
    match contest.task().filter(|_| !contest.is_over()) {
        Some(Task::Place(zone)) => paint_zone(canvas, board, zone, contest.game.board().centre()),
        Some(Task::Offer | Task::Keep) => {
            for (index, spot) in contest.procedure().offers().enumerate() {
                board.paint_offer(canvas, spot, index, cx);
            }
        }
        _ => {}
    }
}

fn paint_zone(canvas: &mut Canvas, board: &BoardView, zone: Zone, centre: Spot) {
    let (Zone::Inside(side) | Zone::Outside(side)) = zone else { return };
    let reach = side / 2 * board.cell_size;
    let square = board.cell(centre).inset(-reach);
    if matches!(zone, Zone::Outside(_)) {
        canvas.blend(square, colors::INK, SHADE_ALPHA);
    } else {
        for band in around(square, board.area) {
            canvas.blend(band, colors::INK, SHADE_ALPHA);
        }
    }
    let width = (board.cell_size / 13).max(2);
    canvas.outline(square.inset(-width), width, colors::GREEN);
}

/// The four parts of `area` that lie round `hole`.
fn around(hole: Rect, mut area: Rect) -> [Rect; 4] {
    [
        area.cut_top(hole.y - area.y),
        area.cut_bottom(area.bottom() - hole.bottom()),
        area.cut_left(hole.x - area.x),
        area.cut_right(area.right() - hole.right()),
    ]
}

/// The stone that pointing at a spot would place or offer, if that is allowed.
pub fn ghost_stone(spot: Spot, contest: &Contest) -> Option<Stone> {
    if contest.act_at(spot).is_ok() { Some(contest.game.to_move()) } else { None }
}
