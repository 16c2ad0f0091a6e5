//! Who is playing on one side: a face, a name, and the rounds won.

use crate::blocks::Rival;
use crate::gfx::{Canvas, Rect, Size};
use crate::player::Player;
use crate::skin::Portrait;
use crate::text::{Caption, Msg, bot, cast, gomoku};
use crate::ui::Ui;

// Lengths in unscaled pixels.
const NAME_HEIGHT: i32 = 22;
const LINE_HEIGHT: i32 = 18;
const PIP_PITCH: i32 = 16;
/// What `paint_card` needs besides its portrait.
pub const CARD_TEXT_HEIGHT: i32 = NAME_HEIGHT + 2 * LINE_HEIGHT;

#[derive(Clone, Copy)]
pub struct Seat {
    portrait: Portrait,
    pub name: Caption,
    /// Under the name, with its number: the computer's level, or the delay to a friend.
    note: Option<(Msg, u32)>,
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
        Seat {
            portrait: Portrait::blocks(player, side),
            name: name.into(),
            note: player.computer_level().map(|level| (bot::LEVEL, level)),
            rounds_won: 0,
            rounds_needed: 0,
        }
    }

    /// Another program plays for the computer on this side, if `is_outside_bot`.
    pub fn for_guest(self, side: usize, is_outside_bot: bool) -> Seat {
        if is_outside_bot && side == 1 { self.called(bot::GUEST.into()) } else { self }
    }

    pub fn of_replay(rival: &Rival, side: usize) -> Seat {
        let seat = Seat::new(rival.player, side).for_guest(side, rival.is_outside_bot);
        match rival.names {
            Some(names) => seat.called(Caption::name_or(names[side], [gomoku::YOU, gomoku::A_FRIEND][side])),
            None => seat,
        }
    }

    pub fn called(self, name: Caption) -> Seat {
        Seat { name, ..self }
    }

    pub fn with_note(self, note: Option<(Msg, u32)>) -> Seat {
        Seat { note, ..self }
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
        let name = self.name.text(ui.language);
        let font = ui.body().fitted(ui.small().size(), name, words.w);
        let line = words.cut_top(ui.px(NAME_HEIGHT)).moved(0, ui.px(1));
        canvas.text(line, font.centred(), font.shorten(name, line.w));
        if let Some((note, number)) = self.note {
            canvas.text(
                words.cut_top(ui.px(LINE_HEIGHT)),
                ui.small().centred(),
                note.filled(ui.language, &[number]),
            );
        }
        self.paint_pips(canvas, words, ui);
    }

    /// The same on one line.
    pub fn paint_line(&self, canvas: &mut Canvas, mut line: Rect, ui: &Ui) {
        self.paint_portrait(canvas, line.cut_left(line.h), ui);
        line.cut_left(ui.px(6));
        let pips = line.cut_right(ui.px(PIP_PITCH) * self.rounds_needed as i32);
        self.paint_pips(canvas, pips, ui);

        let number = [self.note.map_or(0, |(_, number)| number)];
        let note = self.note.map(|(note, _)| note.filled(ui.language, &number));
        let note_width = note.as_ref().map_or(0, |note| ui.small().width(note));
        // A name of the player's own may be long, and then gives way to the note.
        let is_own_name = matches!(self.name, Caption::Name(_));
        let room = if is_own_name { (line.w - note_width - ui.px(14)).max(line.w / 3) } else { line.w };
        let name = ui.body().shorten(self.name.text(ui.language), room);
        canvas.text(line.cut_left(ui.body().width(&name) + ui.px(8)), ui.body(), name);
        if let Some(note) = note.filter(|_| note_width <= line.w) {
            canvas.text(line, ui.small(), note);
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
