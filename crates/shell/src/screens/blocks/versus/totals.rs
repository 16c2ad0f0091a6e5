//! How a match stands: the two players face to face, and at its end what each has done in it.

use crate::blocks::{Match, Totals};
use crate::gfx::{Align, Canvas, Rect, Size};
use crate::screens::Context;
use crate::screens::blocks::view::figures::Figure;
use crate::screens::blocks::view::seat::Seat;
use crate::screens::blocks::view::sides;
use crate::skin::Icon;
use crate::text::{Msg, blocks, bot as text};
use crate::ui::Ui;

// Lengths in unscaled pixels.
pub const SIZE: Size = Size::new(500, 170);
pub const SIZE_WITH_TABLE: Size = Size::new(540, 190);
const LINE_HEIGHT: i32 = 21;
const MAX_ROUNDS_HEIGHT: i32 = 72;

pub fn seats(contest: &Match) -> [Seat; 2] {
    let terms = contest.terms;
    [0, 1].map(|side| {
        Seat::new(terms.opponent, side)
            .for_guest(side, !contest.outside_bot.is_empty())
            .with_rounds(contest.totals[side].wins, terms.rounds)
    })
}

/// `matches_won` is by side, with this one.
pub fn paint(
    canvas: &mut Canvas,
    mut area: Rect,
    contest: &Match,
    seats: [Seat; 2],
    matches_won: [u32; 2],
    cx: &Context,
) {
    let ui = &cx.ui;
    let card_width = area.w * 2 / 9;
    let cards = [area.cut_left(card_width), area.cut_right(card_width)];
    for (side, seat) in seats.into_iter().enumerate() {
        paint_card(canvas, cards[side], seat, contest.winner() == Some(side), ui);
    }

    let lines = if contest.winner().is_some() { table_lines(contest, matches_won, cx) } else { Vec::new() };
    let mut middle = area.inset_xy(ui.px(6), 0);
    let table = middle.cut_bottom(lines.len() as i32 * ui.px(LINE_HEIGHT));
    let font = ui.font(MAX_ROUNDS_HEIGHT.min(middle.h * 100 / ui.px(100))).trimmed().colored(ui.theme.accent);
    let [left, right] = contest.totals.map(|totals| totals.wins);
    canvas.text(middle, font.centred(), format_args!("{left} : {right}"));

    for (index, &(label, [left, right])) in lines.iter().enumerate() {
        let line = table.row(index, lines.len(), 0);
        if index % 2 == 0 {
            canvas.fill(line, ui.theme.ground);
        }
        let line = line.inset_xy(ui.px(5), 0);
        canvas.text(line, ui.small().centred(), ui.say(label));
        canvas.text(line, ui.body(), left);
        canvas.text(line, ui.body().aligned(Align::Right), right);
    }
}

/// The winner's has a bright edge and a medal.
fn paint_card(canvas: &mut Canvas, card: Rect, seat: Seat, has_won: bool, ui: &Ui) {
    ui.edged_panel(canvas, card, if has_won { ui.theme.accent } else { ui.theme.edge }, ui.theme.raised);
    seat.paint_card(canvas, card.inset(ui.px(6)), ui);
    if has_won {
        Icon::MEDALS[0].paint(canvas, Rect::new(card.right() - ui.px(32), card.y, ui.px(30), ui.px(32)));
    }
}

/// Each label with a figure for each side.
fn table_lines(contest: &Match, matches_won: [u32; 2], cx: &Context) -> Vec<(Msg, [Figure; 2])> {
    let each = |figure: fn(Totals) -> Figure| contest.totals.map(figure);
    let mut lines = vec![
        (text::ATTACK, each(|totals| totals.attack.into())),
        (blocks::PIECES, each(|totals| totals.pieces.into())),
    ];
    if cx.settings.expert_figures {
        lines.push((text::PER_MINUTE, each(|totals| sides::attack_per_minute(totals.attack, totals.ticks))));
        lines.push((blocks::PER_SECOND, each(|totals| Figure::per_second(totals.pieces, totals.ticks))));
    }
    lines.push((text::MATCHES_WON, matches_won.map(Figure::from)));
    lines
}
