//! The tally of versus: a card for each opponent, with the matches won and lost.

use crate::blocks::bot::Skill;
use crate::gfx::{Canvas, Font, Rect, Size};
use crate::player::Player;
use crate::screens::Context;
use crate::screens::blocks::view::seat::Seat;
use crate::text::{bot as text, gomoku};

const COLUMNS: usize = 3;

// Lengths in unscaled pixels.
const MIN_TEXT_WIDTH: i32 = 84;
const MAX_TEXT_HEIGHT: i32 = 68;

pub fn paint(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let gap = cx.ui.px(4);
    let opponents = (1..=Skill::LEVELS).map(|level| Player::Computer { level }).chain([Player::Person]);
    let count = opponents.clone().count();

    for (index, opponent) in opponents.enumerate() {
        let card =
            area.row(index / COLUMNS, count.div_ceil(COLUMNS), gap).column(index % COLUMNS, COLUMNS, gap);
        paint_card(canvas, card, opponent, cx);
    }
}

fn paint_card(canvas: &mut Canvas, card: Rect, opponent: Player, cx: &Context) {
    let ui = &cx.ui;
    let seat = Seat::new(opponent, 1);
    let [won, lost] = cx.progress.versus.against(opponent);
    let has_met = won > 0 || lost > 0;
    let face = if has_met { ui.theme.raised } else { ui.theme.ground };
    ui.edged_panel(canvas, card, ui.theme.edge, face);
    let mut inside = card.inset(ui.px(5));
    let portrait = if inside.h > inside.w {
        inside.cut_top(inside.w.min(inside.h - ui.px(MAX_TEXT_HEIGHT)))
    } else {
        inside.cut_left(inside.h.min(inside.w - ui.px(MIN_TEXT_WIDTH)))
    };
    seat.paint_portrait(canvas, portrait, ui);

    let words = inside.centred_at_most(Size::new(inside.w, ui.px(MAX_TEXT_HEIGHT)));
    let level = opponent.computer_level().filter(|_| words.h >= ui.px(60));
    let count = if level.is_some() { 3 } else { 2 };
    let name = if opponent.is_computer() { seat.name.text(ui.language) } else { ui.say(gomoku::A_FRIEND) };
    canvas.text(
        words.row(0, count, 0),
        ui.body().fitted(ui.small().size(), name, words.w - ui.px(4)).centred(),
        name,
    );
    if let Some(level) = level {
        canvas.text(words.row(1, count, 0), ui.small().centred(), text::LEVEL.filled(ui.language, &[level]));
    }

    let last_line = words.row(count - 1, count, 0);
    if has_met {
        let tally = format!("{won} : {lost}");
        let font = ui.body().colored(ui.theme.accent).fitted(Font::MIN_SIZE, &tally, words.w);
        canvas.text(last_line, font.centred(), tally);
    } else {
        canvas.text(last_line, ui.small().centred(), ui.say(text::NOT_MET));
    }
}
