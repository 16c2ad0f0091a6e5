//! The panel over the board that gives the result, or asks for a colour in Swap2.

use crate::gfx::{Canvas, Rect, Size};
use crate::gomoku::{Contest, Game, Outcome, Stone, Swap};
use crate::screens::gomoku::view::board::BoardView;
use crate::screens::gomoku::view::status;
use crate::text::{Msg, common, gomoku as text};
use crate::ui::{ButtonState, Focus, Ui};

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    SeeBoard,
    Review,
    PlayAgain,
    Swap(Swap),
}

impl Choice {
    fn label(self) -> Msg {
        match self {
            Choice::SeeBoard => text::SEE_BOARD,
            Choice::Review => text::REVIEW,
            Choice::PlayAgain => common::PLAY_AGAIN,
            Choice::Swap(Swap::Take(Stone::Black)) => text::TAKE_BLACK,
            Choice::Swap(Swap::Take(Stone::White)) => text::TAKE_WHITE,
            Choice::Swap(Swap::AddTwo) => text::ADD_TWO,
        }
    }
}

pub struct Banner {
    panel: Rect,
    pub buttons: Vec<(Choice, Rect)>,
}

impl Banner {
    /// It lies at whichever edge of the board is further from the stones that matter.
    pub fn new(contest: &Contest, board: &BoardView, ui: &Ui) -> Banner {
        let mut area = board.area.inset(ui.px(8));
        let height = ui.px(90);
        let strip =
            if is_play_in_lower_half(&contest.game) { area.cut_top(height) } else { area.cut_bottom(height) };
        let width = strip.w.clamp(ui.px(304), ui.px(360));
        let panel = strip.centred(Size::new(width, strip.h));

        let choices = choices(contest);
        let row = panel.inset(ui.px(10)).cut_bottom(ui.px(28));
        let mut buttons = Vec::with_capacity(choices.len());
        for (index, &choice) in choices.iter().enumerate() {
            buttons.push((choice, row.column(index, choices.len(), ui.px(6))));
        }
        Banner { panel, buttons }
    }

    pub fn paint(&self, canvas: &mut Canvas, contest: &Contest, focus: &Focus<Choice>, ui: &Ui) {
        ui.edged_panel(canvas, self.panel, ui.theme.frame, ui.theme.panel);

        let line = self.panel.inset(ui.px(8)).cut_top(ui.px(38));
        let headline = ui.say(status::headline(contest).message);
        let font = ui.title().or_smaller(ui.body(), headline, line.w);
        canvas.shadowed_text(line, font.colored(ui.theme.accent).centred(), headline);

        let font = ui.button_font(self.buttons.iter().map(|&(choice, area)| (area, ui.say(choice.label()))));
        for &(choice, area) in &self.buttons {
            let state = ButtonState::selected_if(focus.current(&self.buttons) == Some(choice));
            ui.button_with_font(font, canvas, area, ui.say(choice.label()), state);
        }
    }
}

/// Judged by the middle of the winning line, or else by the last move.
fn is_play_in_lower_half(game: &Game) -> bool {
    let size = game.board().size();
    match game.outcome() {
        Some(Outcome::Won { line: [from, to], .. }) => from.y + to.y < size,
        _ => game.moves().last().is_none_or(|last| 2 * last.y < size),
    }
}

fn choices(contest: &Contest) -> Vec<Choice> {
    if contest.is_over() {
        // Seeing the board comes first, so that one Enter too many does not wipe it.
        vec![Choice::SeeBoard, Choice::Review, Choice::PlayAgain]
    } else {
        contest.choices().iter().map(|&swap| Choice::Swap(swap)).collect()
    }
}
