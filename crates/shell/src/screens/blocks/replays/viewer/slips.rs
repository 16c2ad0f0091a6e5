//! The slips of a replay as the viewer shows them: going from one to the next, and marking each on its field.

use crate::blocks::Game;
use crate::commentary::blocks::slips;
use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::screens::blocks::review::search::{Reviews, SlipId};
use crate::screens::blocks::view::advice;
use crate::screens::blocks::view::well::Well;
use crate::text::Phrase;
use crate::text::blocks::coach as text;
use crate::ui::colors;

/// Of each slip, in order. There are none until the coach has looked.
pub fn ticks(reviews: Option<&Reviews>) -> impl DoubleEndedIterator<Item = u32> {
    reviews.into_iter().flat_map(|reviews| reviews.slips().iter().map(|&id| reviews.slip(id).tick()))
}

/// The first slip follows the last, and the other way round. None in a clean game.
pub fn tick_of_next(reviews: &Reviews, now: u32, backwards: bool) -> Option<u32> {
    let all = || ticks(Some(reviews));
    if backwards {
        all().rfind(|&tick| tick < now).or(all().next_back())
    } else {
        all().find(|&tick| tick > now).or(all().next())
    }
}

/// Of the falling bricks that are about to be misplaced, the one that spawned last. `games` is by side.
pub fn current(reviews: &Reviews, games: &[&Game]) -> Option<SlipId> {
    let is_falling = |&id: &SlipId| {
        games[id.side].piece().is_some() && games[id.side].tally().pieces + 1 == reviews.slip(id).number()
    };
    reviews.slips().iter().copied().rfind(is_falling)
}

/// Marks where the brick went and where it should have gone, and says why in a card as near to `card_area` as fits.
pub fn paint(canvas: &mut Canvas, well: &Well, card_area: Rect, reviews: &Reviews, id: SlipId, cx: &Context) {
    let slip = reviews.slip(id);
    advice::mark(canvas, well, &slip.game, slip.played[0].piece, colors::CORAL);
    advice::mark_better(canvas, well, &slip.game, slip.better[0].piece);
    let title = text::SLIP_OF.with([reviews.place(id) + 1, reviews.slips().len()].map(Phrase::of));
    advice::paint_note(canvas, card_area, title, &slips::cause(slip.cause), &cx.ui);
}
