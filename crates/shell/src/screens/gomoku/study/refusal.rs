//! Tells the player why an edit was not made.

use crate::gomoku::IllegalMove;
use crate::gomoku::editor::Refusal;
use crate::gomoku::record::{MAX_NESTING, MAX_NODES, MAX_VALUES};
use crate::screens::Context;
use crate::screens::gomoku::view::status;
use crate::store::gomoku::study_file::MAX_MEGABYTES;
use crate::text::study as text;

pub fn announce(refusal: Refusal, cx: &mut Context) {
    match refusal {
        Refusal::Illegal(IllegalMove::Forbidden(foul)) => status::announce_foul(foul, cx),
        Refusal::Illegal(IllegalMove::GameOver) => cx.notices.inform(text::NOTHING_TO_PLAY),
        Refusal::Illegal(_) => {}
        Refusal::TooManyNodes => cx.notices.warn(text::NO_ROOM_FOR_NODES.of(MAX_NODES)),
        Refusal::TooManyValues => cx.notices.warn(text::NO_ROOM_FOR_VALUES.of(MAX_VALUES)),
        Refusal::TooManyBytes => cx.notices.warn(text::NO_ROOM_FOR_BYTES.of(MAX_MEGABYTES)),
        Refusal::TooDeep => cx.notices.warn(text::NO_ROOM_FOR_FORKS.of(MAX_NESTING)),
    }
}
