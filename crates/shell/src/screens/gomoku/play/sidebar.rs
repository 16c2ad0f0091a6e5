//! Painting what stands round the board: the players and their bowls, the status, the moves and the buttons.

use super::layout::{Action, Layout, PLAYER_PADDING, seat_in_the_news};
use super::{opening, score_sheet};
use crate::commentary::gomoku::opening::code_and_name;
use crate::gfx::{Canvas, Rect, Size};
use crate::gomoku::{Contest, NamedOpening, OpeningRule, Seat, Stone};
use crate::input::Command;
use crate::screens::Context;
use crate::screens::gomoku::view::marks::paint_stone_icon;
use crate::screens::gomoku::view::{props, status};
use crate::skin::table::Prop;
use crate::text::{Msg, common, gomoku as text, outside, together};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::Ui;

const THINKING_DOTS: usize = 3;
/// A clock with no more than this left shows in the colour of danger.
const LOW_SECONDS: u32 = 10;

/// What the screen knows of a game, and its `Contest` does not.
pub struct Status<'a> {
    pub headline: Msg,
    /// It counts up while the computer thinks.
    pub thinking_step: Option<usize>,
    pub is_enabled: &'a dyn Fn(Action) -> bool,
}

pub fn paint(canvas: &mut Canvas, layout: &Layout, contest: &Contest, status: &Status, cx: &Context) {
    let ui = &cx.ui;
    for seat in Seat::BOTH {
        paint_player(canvas, layout.players[seat as usize], seat, contest, cx);
        paint_table(canvas, layout.tables[seat as usize], seat, contest, ui);
    }
    paint_status(canvas, layout, contest, status, cx);
    if !paint_instruction(canvas, layout.moves, contest, ui) {
        score_sheet::paint(canvas, layout.moves, &contest.game, ui);
    }

    let font = ui.button_font(layout.buttons.map(|(action, area)| (area, ui.say(button_label(action)))));
    for (action, area) in layout.buttons {
        let state = ui.mouse_button_state(area, (status.is_enabled)(action));
        ui.button_with_font(font, canvas, area, ui.say(button_label(action)), state);
    }
}

/// What the opening asks for takes the place of the moves. Returns whether there is any, and room for it.
fn paint_instruction(canvas: &mut Canvas, area: Rect, contest: &Contest, ui: &Ui) -> bool {
    let Some(instruction) = opening::instruction(contest) else { return false };
    let words = ui.phrase(&instruction);
    let font = ui.small().colored(ui.theme.text);
    let mut inside = area.inset_xy(ui.px(10), ui.px(6));
    let spare_height = inside.h - ui.paragraph_height(font, &words, inside.w);
    if spare_height < 0 {
        return false;
    }
    ui.panel(canvas, area);
    if spare_height >= ui.line_height(font)
        && let Some(named) = NamedOpening::of(&contest.game)
    {
        let line = inside.cut_top(ui.line_height(font));
        canvas.text(line, font.colored(ui.theme.accent), ui.phrase(&code_and_name(named)));
    }
    ui.paragraph(canvas, inside, font, &words);
    true
}

fn button_label(action: Action) -> Msg {
    match action {
        Action::Command(Command::Undo) => text::UNDO,
        Action::Command(Command::Redo) => common::REDO,
        Action::Command(Command::Hint) => text::HINT,
        Action::Command(Command::Review) => text::REVIEW,
        Action::Command(_) => text::RESTART,
        Action::OfferDraw => text::OFFER_DRAW,
        Action::Resign => text::RESIGN,
        Action::Say => together::SAY,
        Action::Rematch => together::REMATCH,
    }
}

fn paint_table(canvas: &mut Canvas, area: Rect, seat: Seat, contest: &Contest, ui: &Ui) {
    let [second, third] = match seat {
        Seat::First => [Prop::Tea, Prop::Fan],
        Seat::Second => [Prop::Blossom, Prop::Tea],
    };
    let bowl = props::bowl(contest.held_colour(seat));
    props::paint(canvas, area, &[bowl, second, third], ui);
}

/// The index of the seat that the status is about. A draw is about neither.
fn speaker(contest: &Contest) -> Option<usize> {
    if contest.is_over() && contest.winner().is_none() { None } else { Some(seat_in_the_news(contest)) }
}

/// The face and the name, the colour, and the computer's level or a person's clock.
fn paint_player(canvas: &mut Canvas, area: Rect, seat: Seat, contest: &Contest, cx: &Context) {
    let ui = &cx.ui;
    let is_lit = speaker(contest) == Some(seat as usize);
    if is_lit {
        ui.edged_panel(canvas, area, ui.theme.accent, ui.theme.raised);
    } else {
        ui.panel(canvas, area);
    }

    let mut inside = area.inset(ui.px(PLAYER_PADDING));
    status::portrait(seat, contest).paint(canvas, inside.cut_left(inside.h));
    inside.cut_left(ui.px(7));

    let level = contest.player(seat).computer_level();
    let ticks_left = contest.time_left(seat);
    let line_count = if level.is_some() || ticks_left.is_some() { 3 } else { 2 };
    let lines = inside.centred_at_most(Size::new(inside.w, ui.px(26) * line_count));
    let line = |index| lines.row(index, line_count as usize, 0);

    let caption = status::player_name(seat, contest);
    let name = caption.text(ui.language);
    let font = ui.font(24).fitted(ui.small().size(), name, lines.w - ui.px(2));
    canvas.text(
        line(0),
        font.colored(if is_lit { ui.theme.accent } else { ui.theme.text }),
        font.shorten(name, lines.w),
    );
    // Under Swap2 one seat places stones of both colours, and neither has a colour at first.
    let is_swap2 = contest.terms.opening == OpeningRule::Swap2;
    paint_colour(
        canvas,
        line(1),
        if is_swap2 { contest.colour(seat) } else { Some(contest.held_colour(seat)) },
        cx,
    );
    if contest.outside_engine(seat).is_some() {
        canvas.text(line(2), ui.small(), ui.say(outside::GUEST));
    } else if let Some(level) = level {
        canvas.text(line(2), ui.small(), text::LEVEL_NUMBER.filled(ui.language, &[level]));
    } else if let Some(ticks) = ticks_left {
        let seconds = ticks.div_ceil(TICKS_PER_SECOND);
        let color = if seconds <= LOW_SECONDS { ui.theme.danger } else { ui.theme.text };
        let font = ui.font(24).trimmed().colored(color);
        canvas.text(line(2), font, format_args!("{}:{:02}", seconds / 60, seconds % 60));
    }
}

fn paint_colour(canvas: &mut Canvas, mut line: Rect, stone: Option<Stone>, cx: &Context) {
    let ui = &cx.ui;
    let Some(stone) = stone else { return canvas.text(line, ui.small(), ui.say(text::NO_COLOUR)) };
    let side = ui.px(18);
    paint_stone_icon(canvas, line.cut_left_and_gap(side, ui.px(4)).centred(Size::square(side)), stone, cx);
    canvas.text(
        line,
        ui.small(),
        ui.say(if stone == Stone::Black { text::PLAYS_BLACK } else { text::PLAYS_WHITE }),
    );
}

fn paint_status(canvas: &mut Canvas, layout: &Layout, contest: &Contest, status: &Status, cx: &Context) {
    let ui = &cx.ui;
    let area = layout.status;
    ui.edged_panel(canvas, area, ui.theme.accent, ui.theme.panel);
    if let Some(seat) = speaker(contest) {
        paint_tail(canvas, area, layout.players[seat], ui);
    }

    let mut inside = area.inset_xy(ui.px(10), ui.px(5));
    let headline = ui.say(status.headline);
    let color = if contest.is_over() { ui.theme.accent } else { ui.theme.text };
    canvas.text(inside.cut_top(ui.px(23)), ui.body().colored(color), headline);

    let dots = inside.cut_right(ui.px(24)).centred(Size::new(ui.px(24), ui.px(6)));
    let detail = status::detail(contest, score_sheet::shows_name(layout.moves, ui));
    canvas.text(inside, ui.small(), detail.message.filled(ui.language, &detail.numbers));
    if let Some(step) = status.thinking_step {
        for index in 0..THINKING_DOTS {
            let color = if index == step % THINKING_DOTS { ui.theme.accent } else { ui.theme.edge };
            canvas.fill(dots.column(index, THINKING_DOTS, ui.px(3)), color);
        }
    }
}

/// Makes the panel a speech bubble of the player above or below it.
fn paint_tail(canvas: &mut Canvas, panel: Rect, player: Rect, ui: &Ui) {
    let height = ui.px(8);
    for row in 0..height {
        let reach = height - row - ui.px(1);
        let y = if player.y < panel.y { panel.y - reach } else { panel.bottom() - 1 + reach };
        canvas.fill(Rect::new(player.x + player.h / 2 - row, y, 2 * row + 1, 1), ui.theme.accent);
    }
}
