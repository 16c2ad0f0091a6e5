//! The panel over the board that gives the result, or asks for a call in the opening, a resignation, a draw or an undo.

use super::opening;
use crate::commentary::gomoku::stones;
use crate::gfx::{Canvas, Rect, Size};
use crate::gomoku::{Call, Concession, Contest, Game, Outcome, Seat, Stone};
use crate::screens::Context;
use crate::screens::gomoku::view::board::BoardView;
use crate::screens::gomoku::view::button::{ButtonLabel, paint_buttons};
use crate::screens::gomoku::view::{describe, status};
use crate::text::{Caption, Phrase, common, gomoku as text, opening as opening_text, outside, together};
use crate::ui::{Focus, Symbol, Tone, Ui};

// In unscaled pixels.
const MIN_WIDTH: i32 = 284;
const MIN_WIDTH_FOR_PORTRAIT: i32 = 320;
const MAX_WIDTH: i32 = 480;
const OVERHANG: i32 = 28;
const PADDING: i32 = 8;
const PORTRAIT_SIDE: i32 = 70;
const BUTTON_HEIGHT: i32 = 30;
const GAP: i32 = 6;
const BUTTON_GAP: i32 = 3;
const FOOTNOTE_HEIGHT: i32 = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    /// The result, or else the choice in the opening.
    Contest,
    /// Whether to resign, or to offer a draw.
    GivingUp,
    /// Between two people.
    DrawOffer,
    /// Of a friend at another computer.
    UndoRequest,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    SeeBoard,
    Review,
    PlayAgain,
    /// Of a friend at another computer, who must want it too.
    Rematch,
    Call(Call),
    PlayOn,
    Resign,
    OfferDraw,
    Accept,
    Decline,
}

impl Choice {
    fn label(self) -> ButtonLabel {
        match self {
            Choice::SeeBoard => ButtonLabel::new(text::SEE_BOARD).with_symbol(Symbol::Board),
            Choice::Review => ButtonLabel::new(text::REVIEW).with_symbol(Symbol::Chart),
            Choice::PlayAgain => ButtonLabel::new(common::PLAY_AGAIN).with_symbol(Symbol::Again),
            Choice::Rematch => ButtonLabel::new(together::REMATCH).with_symbol(Symbol::Again),
            Choice::Call(Call::Take(Stone::Black)) => {
                ButtonLabel::new(opening_text::TAKE_BLACK).with_stone(Stone::Black)
            }
            Choice::Call(Call::Take(Stone::White)) => {
                ButtonLabel::new(opening_text::TAKE_WHITE).with_stone(Stone::White)
            }
            Choice::Call(Call::AddTwo) => ButtonLabel::new(opening_text::ADD_TWO),
            Choice::Call(Call::Fifths(10)) => ButtonLabel::new(opening_text::OFFER_TEN),
            Choice::Call(Call::Fifths(count)) => ButtonLabel::new(Phrase::of(count)),
            Choice::Call(Call::Offer(spot)) => ButtonLabel::new(Phrase::of(spot)),
            Choice::PlayOn => ButtonLabel::new(text::PLAY_ON).with_symbol(Symbol::Play),
            Choice::Resign => ButtonLabel::new(text::RESIGN).with_symbol(Symbol::Cross),
            Choice::OfferDraw => ButtonLabel::new(text::OFFER_DRAW).with_symbol(Symbol::Speech),
            Choice::Accept => ButtonLabel::new(text::ACCEPT).with_symbol(Symbol::Tick),
            Choice::Decline => ButtonLabel::new(together::DECLINE).with_symbol(Symbol::Cross),
        }
    }
}

pub struct Banner {
    subject: Subject,
    panel: Rect,
    /// Below the rest of its words. There is none, unless somebody has won.
    footnote: Option<Phrase>,
    /// It has only its buttons.
    is_brief: bool,
    pub buttons: Vec<(Choice, Rect)>,
}

impl Banner {
    /// It lies at whichever edge of the board is further from the stones that matter.
    /// In an opening they all do, so it shrinks to its buttons rather than hide one.
    pub fn new(
        subject: Subject,
        footnote: Option<Phrase>,
        contest: &Contest,
        board: &BoardView,
        ui: &Ui,
    ) -> Banner {
        let mut area = board.area.inset(ui.px(3));
        if area.w < ui.px(MIN_WIDTH) {
            // It would hide half of so small a board, so it hangs over the edge.
            area = area.inset_xy(0, -ui.px(OVERHANG)).intersect(ui.content());
        }
        let footnote_height = if footnote.is_some() { FOOTNOTE_HEIGHT } else { 0 };
        let height = ui.px(PORTRAIT_SIDE + footnote_height + GAP + BUTTON_HEIGHT + 2 * PADDING);
        let mut edges = [{ area }.cut_bottom(height), { area }.cut_top(height)];
        if is_play_in_lower_half(&contest.game) {
            edges.reverse();
        }
        let is_opening = subject == Subject::Contest && !contest.is_over();
        let hidden = |strip: &Rect| if is_opening { hidden_stones(*strip, &contest.game, board) } else { 0 };
        let clear_edge = edges.into_iter().find(|edge| hidden(edge) == 0);
        let strip = clear_edge.unwrap_or_else(|| {
            let h = ui.px(BUTTON_HEIGHT + 2 * PADDING);
            let strips = (area.y..=area.bottom() - h).map(|y| Rect { y, h, ..area });
            strips.min_by_key(hidden).unwrap_or(area)
        });
        let panel = strip.centred(Size::new(strip.w.clamp(ui.px(MIN_WIDTH), ui.px(MAX_WIDTH)), strip.h));

        let choices = choices(subject, contest);
        let row = panel.inset(ui.px(PADDING)).cut_bottom(ui.px(BUTTON_HEIGHT));
        let mut buttons = Vec::with_capacity(choices.len());
        for (index, &choice) in choices.iter().enumerate() {
            buttons.push((choice, row.column(index, choices.len(), ui.px(BUTTON_GAP))));
        }
        Banner { subject, panel, footnote, is_brief: clear_edge.is_none(), buttons }
    }

    pub fn paint(&self, canvas: &mut Canvas, contest: &Contest, focus: &Focus<Choice>, cx: &Context) {
        let focused = focus.current(&self.buttons);
        cx.ui.panel(canvas, self.panel);
        if !self.is_brief {
            self.paint_words(canvas, contest, focused, cx);
        }

        let labelled =
            |&(choice, area): &(Choice, Rect)| (choice.label().selected_if(focused == Some(choice)), area);
        let buttons: Vec<_> = self.buttons.iter().map(labelled).collect();
        paint_buttons(canvas, &buttons, cx);
    }

    fn paint_words(&self, canvas: &mut Canvas, contest: &Contest, focused: Option<Choice>, cx: &Context) {
        let ui = &cx.ui;
        let mut inside = self.panel.inset(ui.px(PADDING));
        let mut top = inside.cut_top_and_gap(ui.px(PORTRAIT_SIDE), ui.px(3));
        if let Some(footnote) = &self.footnote {
            let area = inside.cut_top(ui.px(FOOTNOTE_HEIGHT));
            ui.paragraph(canvas, area, ui.small().colored(ui.theme.color(Tone::Info)), &ui.phrase(footnote));
        }
        let seat = match (self.subject, contest.remote) {
            (Subject::DrawOffer | Subject::UndoRequest, Some(remote)) => remote.own_seat.other(),
            _ => contest.conceder().unwrap_or(featured_seat(contest)),
        };
        if self.panel.w >= ui.px(MIN_WIDTH_FOR_PORTRAIT) {
            let face = top.cut_left_and_gap(top.h, ui.px(PADDING));
            status::portrait(seat, contest).paint(canvas, face);
            ui.sunken_frame(canvas, face);
        }

        let headline = ui.say(match self.subject {
            Subject::Contest => status::headline(contest),
            Subject::GivingUp => text::GIVE_UP,
            Subject::DrawOffer => text::DRAW_OFFERED,
            Subject::UndoRequest => together::UNDO_ASKED,
        });
        let font = ui.font(30).fitted(ui.body().size(), headline, top.w);
        canvas.text(top.cut_top(ui.px(31)), font.colored(ui.theme.accent), headline);
        let side = contest.colour(seat).map(stones::side).unwrap_or_default();
        let name = status::player_name(seat, contest).into();
        let words = match focused {
            _ if self.subject == Subject::UndoRequest => together::ASKS_FOR_UNDO.with([name]),
            _ if self.subject == Subject::DrawOffer && contest.remote.is_some() => {
                text::OFFERS_DRAW.with([name])
            }
            _ if self.subject == Subject::DrawOffer => text::OFFERS_DRAW.with([side]),
            Some(Choice::Call(call)) => opening::help(call, contest),
            Some(Choice::PlayOn) => text::PLAY_ON_HELP.into(),
            Some(Choice::Resign) => text::RESIGN_HELP.with([side]),
            Some(Choice::OfferDraw) => text::OFFER_DRAW_HELP.into(),
            _ => summary(contest, seat, cx),
        };
        ui.paragraph(canvas, top, ui.small().colored(ui.theme.text), &ui.phrase(&words));
    }
}

/// Whose face it bears: the chooser's, or at the end the computer's, or else the winner's.
fn featured_seat(contest: &Contest) -> Seat {
    match Seat::BOTH.into_iter().find(|&seat| contest.is_computer(seat)) {
        Some(computer) if contest.is_over() => computer,
        _ => contest.winner().unwrap_or(contest.to_act()),
    }
}

fn summary(contest: &Contest, seat: Seat, cx: &Context) -> Phrase {
    let caption = status::player_name(seat, contest);
    let name = caption.into();
    match contest.player(seat).computer_level() {
        Some(_) if contest.outside_engine(seat).is_some() => outside::AGAINST.with([name]),
        Some(level) => {
            text::AGAINST.with([name, Phrase::of(level), describe::totals(cx.progress.tally.against(level))])
        }
        None if contest.concession == Some(Concession::DrawAgreed) => text::AGREED_DRAW.into(),
        None if contest.concession.is_some() => {
            text::RESIGNED.with([status::player_name(seat.other(), contest).into()])
        }
        None if contest.winner().is_some() && caption == Caption::Message(text::YOU) => {
            together::WELL_PLAYED.into()
        }
        None if contest.winner().is_some() => text::WELL_PLAYED.with([name]),
        None => text::NO_WINNER.into(),
    }
}

fn hidden_stones(strip: Rect, game: &Game, board: &BoardView) -> usize {
    let cells = game.board().stones().map(|(spot, _)| board.cell(spot));
    cells.filter(|cell| cell.y < strip.bottom() && strip.y < cell.bottom()).count()
}

/// Judged by the middle of the winning line, or else by the last move.
fn is_play_in_lower_half(game: &Game) -> bool {
    let size = game.board().size();
    match game.outcome() {
        Some(Outcome::Won { line: [from, to], .. }) => from.y + to.y < size,
        _ => game.moves().last().is_none_or(|last| 2 * last.y < size),
    }
}

/// What changes nothing comes first, so that one Enter too many does no harm.
fn choices(subject: Subject, contest: &Contest) -> Vec<Choice> {
    let again = if contest.remote.is_some() { Choice::Rematch } else { Choice::PlayAgain };
    match subject {
        Subject::Contest if contest.is_over() => vec![Choice::SeeBoard, Choice::Review, again],
        Subject::Contest => calls(contest).into_iter().map(Choice::Call).collect(),
        Subject::GivingUp => vec![Choice::PlayOn, Choice::OfferDraw, Choice::Resign],
        Subject::DrawOffer if contest.remote.is_none() => vec![Choice::PlayOn, Choice::Accept],
        Subject::DrawOffer | Subject::UndoRequest => vec![Choice::Decline, Choice::Accept],
    }
}

/// To keep one's colour comes before a swap.
fn calls(contest: &Contest) -> Vec<Call> {
    let mut calls = contest.choices().to_vec();
    if let Some(step) = contest.procedure().next_step(&contest.game)
        && let Some(index) = calls.iter().position(|&call| call == Call::Take(step.by))
    {
        calls.swap(0, index);
    }
    calls
}
