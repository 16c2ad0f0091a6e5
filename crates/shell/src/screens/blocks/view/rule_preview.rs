//! The game as it will start, and the facts in which the rule sets differ.

use super::well::Well;
use crate::blocks::{Action, Game, Setup};
use crate::gfx::{Align, Canvas, Rect};
use crate::screens::Context;
use crate::screens::place::paint_stage;
use crate::text::{Msg, Phrase, setup as text};
use crate::ui::Ui;

// Lengths in unscaled pixels.
const PADDING: i32 = 7;
const FACT_HEIGHT: i32 = 19;

pub fn paint(canvas: &mut Canvas, area: Rect, setup: Setup, cx: &Context) {
    let mut game = Game::new(setup);
    let picture = paint_facts_panel(canvas, area, &game, &cx.ui);
    game.tick_until(game.setup().ready_ticks());
    canvas.clipped(picture, |canvas| paint_stage(canvas, picture, cx));
    cx.ui.sunken_frame(canvas, picture);
    Well::for_game(&game, picture, cx).paint(canvas, &game, 0, cx);
}

/// Returns the room that is left for a picture.
pub fn paint_facts_panel(canvas: &mut Canvas, area: Rect, game: &Game, ui: &Ui) -> Rect {
    let facts = facts(game);
    ui.panel(canvas, area);
    let mut picture = area.inset(ui.px(PADDING));
    let facts_height = facts.len() as i32 * ui.px(FACT_HEIGHT);
    let table = if picture.w > picture.h {
        let half = picture.cut_right(picture.w / 2);
        half.inset_xy(ui.px(PADDING), (half.h - facts_height) / 2)
    } else {
        picture.cut_bottom_and_gap(facts_height, ui.px(4))
    };
    paint_facts(canvas, table.inset_xy(ui.px(2), 0), &facts, ui);
    picture
}

fn facts(game: &Game) -> [(Msg, Phrase); 6] {
    let setup = game.setup();
    let rules = game.rules();
    let yes_or_no = |action| if rules.allows(action) { text::YES.into() } else { text::NO.into() };
    let turns = if rules.allows(Action::Anticlockwise) { text::BOTH_WAYS } else { text::ONE_WAY };
    [
        (text::FIELD, Phrase::of(format_args!("{}x{}", setup.columns, setup.rows))),
        (text::SPEED, speed(game)),
        (text::PREVIEWS, Phrase::of(rules.previews)),
        (text::HOLD, yes_or_no(Action::Hold)),
        (text::HARD_DROP, if rules.has_sonic_drop() { text::SONIC.into() } else { yes_or_no(Action::Drop) }),
        (text::TURNS, turns.into()),
    ]
}

fn speed(game: &Game) -> Phrase {
    if game.setup().mode.is_sandbox() {
        return text::STILL.into();
    }
    if game.has_instant_gravity() {
        return text::INSTANT.into();
    }
    let rows = game.rules().rows_per_minute(game.setup().level) as f32 / 60.0;
    let decimals = if rows < 10.0 { 1 } else { 0 };
    text::ROWS_A_SECOND.of(format_args!("{rows:.decimals$}"))
}

fn paint_facts(canvas: &mut Canvas, mut area: Rect, facts: &[(Msg, Phrase)], ui: &Ui) {
    for (label, value) in facts {
        let line = area.cut_top(ui.px(FACT_HEIGHT));
        let [label, value] = [ui.say(*label), &ui.phrase(value)];
        let font = ui.small_fitted(value, line.w - ui.small().width(label) - ui.px(6));
        canvas.text(line, ui.small(), label);
        canvas.text(line, font.colored(ui.theme.text).aligned(Align::Right), value);
    }
}
