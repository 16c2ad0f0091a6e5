//! The daily game. It follows from the date alone, so it is the same for everyone, and must never change.

use crate::blocks::{Handling, Mode, ModeKind, Rules, Setup};
use crate::random::{Random, Stream};

const MODES: [Mode; 3] = [
    Mode { kind: ModeKind::Sprint, lines: 40 },
    Mode { kind: ModeKind::Ultra, lines: 0 },
    Mode { kind: ModeKind::Dig, lines: 18 },
];
/// A game that was begun this many days ago still counts for its own day.
const DAYS_TO_FINISH: i32 = 1;

/// Days are Julian day numbers.
pub fn mode(day: i32) -> Mode {
    MODES[day.rem_euclid(MODES.len() as i32) as usize]
}

fn seed(day: i32) -> u64 {
    Random::new(day as u64, Stream::Seeds).bits()
}

pub fn setup(day: i32, handling: Handling) -> Setup {
    Setup { mode: mode(day), handling, ..Setup::standard(Rules::Modern, seed(day)) }
}

/// The day whose game this is, if it is a recent one that is played unaided.
pub fn day_of(played: &Setup, today: i32) -> Option<i32> {
    (today - DAYS_TO_FINISH..=today)
        .find(|&day| played.seed == seed(day) && *played == setup(day, played.handling))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Game;

    const NEW_YEAR_2027: i32 = 2_461_407;

    #[test]
    fn a_date_always_has_the_same_game() {
        let game = Game::new(setup(NEW_YEAR_2027, Handling::default()));
        let letters: String = game.previews().filter_map(|brick| game.setup().brick_letter(brick)).collect();
        assert_eq!((game.setup().mode.to_string().as_str(), letters.as_str()), ("sprint-40", "ITJZO"));
    }

    #[test]
    fn only_the_unaided_game_of_today_or_yesterday_counts() {
        let daily = setup(NEW_YEAR_2027, Handling { das_ms: 80, ..Handling::default() });
        let days = [-1, 0, 1, 2].map(|later| day_of(&daily, NEW_YEAR_2027 + later).is_some());
        assert_eq!(days, [false, true, true, false]);
        assert_eq!(day_of(&Setup { taken_over: true, ..daily }, NEW_YEAR_2027), None);
    }
}
