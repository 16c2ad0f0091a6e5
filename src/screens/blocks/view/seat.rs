//! Who is playing on one side: a face, a name, and the rounds won.

use crate::blocks::Rival;
use crate::gfx::{Canvas, Rect, Size};
use crate::player::Player;
use crate::skin::Portrait;
use crate::text::{Msg, bot, cast, gomoku};
use crate::ui::Ui;

// Lengths in unscaled pixels.
const NAME_HEIGHT: i32 = 22;
const LINE_HEIGHT: i32 = 18;
const PIP_PITCH: i32 = 16;
/// What `paint_card` needs besides its portrait.
pub const CARD_TEXT_HEIGHT: i32 = NAME_HEIGHT + 2 * LINE_HEIGHT;

#[derive(Clone, Copy)]
pub struct Seat {
    player: Player,
    portrait: Portrait,
    pub name: Msg,
    rounds_won: u32,
    /// 0 outside a match.
    rounds_needed: u32,
}

impl Seat {
    /// Side 0 is always a person.
    pub fn new(opponent: Player, side: usize) -> Seat {
        let player = if side == 0 { Player::Person } else { opponent };
        let name = match player {
            Player::Computer { level } => cast::blocks_name(level),
            Player::Person if opponent.is_computer() => gomoku::YOU,
            Player::Person if side == 0 => gomoku::PLAYER_ONE,
            Player::Person => gomoku::PLAYER_TWO,
        };
        Seat { player, portrait: Portrait::blocks(player, side), name, rounds_won: 0, rounds_needed: 0 }
    }

    /// Another program plays for the computer, if `is_outside_bot`.
    pub fn for_guest(self, is_outside_bot: bool) -> Seat {
        if is_outside_bot && self.player.is_computer() { Seat { name: bot::GUEST, ..self } } else { self }
    }

    pub fn of_replay(rival: &Rival, side: usize) -> Seat {
        Seat::new(rival.player, side).for_guest(rival.is_outside_bot)
    }

    pub fn with_rounds(self, rounds_won: u32, rounds_needed: u32) -> Seat {
        Seat { rounds_won, rounds_needed, ..self }
    }

    /// In a frame, on the largest square in the middle of `area`.
    pub fn paint_portrait(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let square = area.centred(Size::square(area.w.min(area.h)));
        self.portrait.paint(canvas, square);
        ui.sunken_frame(canvas, square);
    }

    /// The portrait over the name, the level and the rounds. It goes on a panel.
    pub fn paint_card(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let mut area = area.centred_at_most(Size::new(area.w, area.w + ui.px(CARD_TEXT_HEIGHT)));
        let mut words = area.cut_bottom(ui.px(CARD_TEXT_HEIGHT));
        self.paint_portrait(canvas, area, ui);
        let name = ui.say(self.name);
        let font = ui.body().fitted(ui.small().size(), name, words.w);
        canvas.text(words.cut_top(ui.px(NAME_HEIGHT)).moved(0, ui.px(1)), font.centred(), name);
        if let Player::Computer { level } = self.player {
            canvas.text(
                words.cut_top(ui.px(LINE_HEIGHT)),
                ui.small().centred(),
                bot::LEVEL.filled(ui.language, &[level]),
            );
        }
        self.paint_pips(canvas, words, ui);
    }

    /// The same on one line.
    pub fn paint_line(&self, canvas: &mut Canvas, mut line: Rect, ui: &Ui) {
        self.paint_portrait(canvas, line.cut_left(line.h), ui);
        line.cut_left(ui.px(6));
        let name = ui.say(self.name);
        canvas.text(line.cut_left(ui.body().width(name) + ui.px(8)), ui.body(), name);
        let pips = line.cut_right(ui.px(PIP_PITCH) * self.rounds_needed as i32);
        self.paint_pips(canvas, pips, ui);
        if let Player::Computer { level } = self.player {
            let level = [level];
            let words = bot::LEVEL.filled(ui.language, &level);
            if ui.small().width(&words) <= line.w {
                canvas.text(line, ui.small(), words);
            }
        }
    }

    /// One for each round that is needed: full if it is won, and hollow if not.
    fn paint_pips(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let count = self.rounds_needed as usize;
        let row = area.centred_at_most(Size::new(ui.px(PIP_PITCH) * count as i32, ui.px(PIP_PITCH)));
        for round in 0..count {
            let place = row.column(round, count, 0);
            let pip = place.centred(Size::square(place.w.min(place.h) * 5 / 6));
            if round < self.rounds_won as usize {
                canvas.circle(pip, ui.theme.accent);
            } else {
                canvas.ring(pip, ui.px(2), ui.theme.frame);
            }
        }
    }
}
