//! The panel over the board that gives the result, or asks for a colour in Swap2.

use crate::gfx::{Canvas, Rect, Size};
use crate::gomoku::{Contest, Outcome, Stone, Swap};
use crate::screens::gomoku::view::board::BoardView;
use crate::screens::gomoku::view::status;
use crate::text::{common, gomoku as text};
use crate::ui::{ButtonState, Focus, Ui, theme};

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    SeeBoard,
    Review,
    PlayAgain,
    Swap(Swap),
}

pub struct Banner {
    panel: Rect,
    pub buttons: Vec<(Answer, Rect)>,
}

impl Banner {
    /// It lies at whichever edge of the board is further from the stones that matter.
    pub fn new(contest: &Contest, board: &BoardView, ui: &Ui) -> Banner {
        let (game, mut area) = (&contest.game, board.area.inset(ui.px(8)));
        let twice_the_row = match game.outcome() {
            Some(Outcome::Won { line: [from, to], .. }) => from.y + to.y,
            _ => game.moves().last().map_or(0, |last| 2 * last.y),
        };
        let strip = if twice_the_row < game.board().size() {
            area.cut_top(ui.px(90))
        } else {
            area.cut_bottom(ui.px(90))
        };
        let panel = strip.centred(Size::new(ui.px(360).min(strip.w.max(ui.px(304))), strip.h));
        // Seeing the board comes first, so that one Enter too many does not wipe it.
        let answers = if contest.is_over() {
            vec![Answer::SeeBoard, Answer::Review, Answer::PlayAgain]
        } else {
            contest.choices().iter().map(|&swap| Answer::Swap(swap)).collect()
        };
        let row = panel.inset(ui.px(10)).cut_bottom(ui.px(28));
        Banner {
            panel,
            buttons: answers
                .iter()
                .enumerate()
                .map(|(index, &answer)| (answer, row.column(index, answers.len(), ui.px(6))))
                .collect(),
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, contest: &Contest, focus: &Focus<Answer>, ui: &Ui) {
        ui.edged_panel(canvas, self.panel, theme::FRAME, theme::PANEL);
        let (line, headline) =
            (self.panel.inset(ui.px(8)).cut_top(ui.px(38)), ui.say(status::headline(contest).1));
        let font = ui.title().or_smaller(ui.body(), headline, line.w);
        canvas.shadowed_text(line, font.colored(theme::ACCENT).centred(), headline);
        let label = |answer| {
            ui.say(match answer {
                Answer::SeeBoard => text::SEE_BOARD,
                Answer::Review => text::REVIEW,
                Answer::PlayAgain => common::PLAY_AGAIN,
                Answer::Swap(Swap::Take(Stone::Black)) => text::TAKE_BLACK,
                Answer::Swap(Swap::Take(Stone::White)) => text::TAKE_WHITE,
                Answer::Swap(Swap::AddTwo) => text::ADD_TWO,
            })
        };
        let font = ui.button_font(self.buttons.iter().map(|&(answer, area)| (area, label(answer))));
        for &(answer, area) in &self.buttons {
            ui.button_with_font(
                font,
                canvas,
                area,
                label(answer),
                ButtonState::selected_if(focus.current(&self.buttons) == Some(answer)),
            );
        }
    }
}
