//! The page of the daily game: today's mode and first bricks, the last week, and the streak.

use time::Date;

use crate::blocks::career::daily;
use crate::blocks::{Game, Paint, Rules};
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Button, Event, Key};
use crate::screens::blocks::view::figures::{Figure, labelled};
use crate::screens::blocks::view::names;
use crate::screens::blocks::view::preview::paint_form;
use crate::screens::blocks::view::well::tile_of;
use crate::screens::{Context, NewBlocksGame, Route};
use crate::text::blocks::career as text;
use crate::ui::{ButtonState, MenuCue, Symbol, Ui, colors};

// Lengths in unscaled pixels.
const MAX_SIZE: Size = Size::new(640, 420);
const BUTTON: Size = Size::new(240, 34);
const HEADING_HEIGHT: i32 = 30;
const GAP: i32 = 5;

const DAYS_SHOWN: usize = 7;

struct Parts {
    heading: Rect,
    bricks: Rect,
    figures: Rect,
    week: Rect,
    button: Rect,
}

impl Parts {
    fn new(area: Rect, ui: &Ui) -> Parts {
        let gap = ui.px(GAP);
        let mut area = area.centred_at_most(Size::new(ui.px(MAX_SIZE.w), ui.px(MAX_SIZE.h)));
        let heading = area.cut_top(ui.px(HEADING_HEIGHT));
        let button = area
            .cut_bottom_and_gap(ui.px(BUTTON.h), gap)
            .centred(Size::new(ui.px(BUTTON.w), ui.px(BUTTON.h)));
        let [bricks, figures, week] = [0, 1, 2].map(|index| area.row(index, 3, gap));
        Parts { heading, bricks, figures, week, button }
    }
}

pub fn handle(event: Event, area: Rect, cx: &mut Context) {
    let is_clicked = event == Event::Click(Button::Left) && cx.ui.points_at(Parts::new(area, &cx.ui).button);
    if is_clicked || matches!(event.key(), Some(Key::Enter | Key::Space)) {
        cx.ui.cue = Some(MenuCue::Used);
        let setup = daily::setup(cx.desktop.today(), cx.settings.handling);
        cx.notices.inform(text::DAILY_BEGINS.of(cx.desktop.local_now().date()));
        cx.go_to(Route::NewBlocks(NewBlocksGame { fixed_seed: true, ..NewBlocksGame::new(setup) }));
    }
}

fn result(day: i32, cx: &Context) -> Figure {
    match cx.progress.career.get().daily_result(day) {
        Some(ticks) if daily::mode(day).is_race() => Figure::Time(ticks, 1),
        Some(points) => points.into(),
        None => Figure::Blank,
    }
}

pub fn paint(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let ui = &cx.ui;
    let parts = Parts::new(area, ui);
    let (today, career) = (cx.desktop.today(), cx.progress.career.get());
    let heading = format!(
        "{}   {}",
        cx.desktop.local_now().date(),
        ui.phrase(&names::of_game(names::of_rules(Rules::Modern).name, daily::mode(today)))
    );
    let font = ui.heading().fitted(ui.small().size(), &heading, parts.heading.w);
    canvas.text(parts.heading, font.colored(ui.theme.accent).centred(), heading);

    let game = Game::new(daily::setup(today, cx.settings.handling));
    canvas.fill(parts.bricks, colors::WELL);
    for (index, brick) in game.previews().enumerate() {
        let place = parts.bricks.column(index, game.rules().previews, 0).inset(ui.px(6));
        paint_form(canvas, place, place.h, game.form(brick, 0), tile_of(&game, Paint::Brick(brick)), cx);
    }

    let figures = [
        labelled(text::BEST_TODAY, result(today, cx)),
        labelled(text::DAYS_IN_A_ROW, career.days_in_a_row(today)),
        labelled(text::DAYS_PLAYED, career.days.len() as u32),
    ];
    for (index, item) in figures.iter().enumerate() {
        let place = parts.figures.column(index, figures.len(), ui.px(GAP));
        item.figure.paint(
            canvas,
            place.centred_at_most(Size::new(place.w, ui.px(64))),
            item.label,
            ui.theme.text,
            ui,
        );
    }
    for index in 0..DAYS_SHOWN {
        paint_day(
            canvas,
            parts.week.column(index, DAYS_SHOWN, ui.px(3)),
            today + 1 + index as i32 - DAYS_SHOWN as i32,
            cx,
        );
    }
    ui.symbol_button(canvas, parts.button, Symbol::Play, ui.say(text::PLAY_DAILY), ButtonState::Selected);
}

fn paint_day(canvas: &mut Canvas, area: Rect, day: i32, cx: &Context) {
    let ui = &cx.ui;
    let result = result(day, cx);
    let (edge, face) = if result == Figure::Blank {
        (ui.theme.edge, ui.theme.ground)
    } else {
        (ui.theme.accent, ui.theme.raised)
    };
    ui.edged_panel(canvas, area, edge, face);
    let inside = area.inset(ui.px(3));
    let inside = inside.centred_at_most(Size::new(inside.w, ui.px(44)));
    if let Ok(date) = Date::from_julian_day(day) {
        canvas.text(
            inside.row(0, 2, 0),
            ui.small().centred(),
            format_args!("{:02}-{:02}", u8::from(date.month()), date.day()),
        );
    }
    let result = result.to_string();
    canvas.text(
        inside.row(1, 2, 0),
        ui.small_fitted(&result, inside.w).colored(ui.theme.text).centred(),
        result,
    );
}
