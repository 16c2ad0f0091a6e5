//! When a race reached each of its lines, so that two races can be compared at equal progress.

use crate::blocks::{Game, Run};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Splits {
    /// The clock at the first line, the second and so on.
    clocks: Vec<u32>,
    pub is_estimate: bool,
}

impl Splits {
    pub fn of_run(run: &Run) -> Splits {
        let mut splits = Splits::default();
        run.watch(|game| splits.observe(game));
        splits
    }

    /// From `Run::curve` of a finished race. Between two of its samples the lines are spread evenly.
    pub fn estimated(curve: &[u64], total_ticks: u32, goal: u32) -> Splits {
        let mut clocks = Vec::new();
        for (index, &sample) in curve.iter().enumerate() {
            let new_lines = (sample.min(goal.into()) as usize).saturating_sub(clocks.len());
            for line in 0..new_lines {
                // Each line lies in the middle of its share of the interval.
                let half_shares = (2 * (index * new_lines + line) + 1) as u128;
                clocks.push(
                    (u128::from(total_ticks) * half_shares / (2 * new_lines * curve.len()) as u128) as u32,
                );
            }
        }
        // The time of the last line is known.
        clocks.truncate(goal.saturating_sub(1) as usize);
        clocks.resize(goal as usize, total_ticks);
        Splits { clocks, is_estimate: true }
    }

    /// To be called after each input or tick of the game.
    pub fn observe(&mut self, game: &Game) {
        let lines = game.progress().min(game.setup().mode.lines);
        self.clocks.resize(lines as usize, game.clock());
    }

    /// The ticks by which this race, at `clock`, is ahead of `rival`; negative if it is behind. It is the lead at
    /// the last line, until waiting for the next has made it less. None until there is something to compare.
    pub fn lead_on(&self, rival: &Splits, clock: u32) -> Option<i64> {
        let lead_at = |line: usize, clock: u32| Some(i64::from(*rival.clocks.get(line)?) - i64::from(clock));
        let at_next_line = lead_at(self.clocks.len(), clock);
        let Some(&last_clock) = self.clocks.last() else {
            return at_next_line.filter(|&lead| lead < 0);
        };
        let at_last_line = lead_at(self.clocks.len() - 1, last_clock)?;
        Some(at_next_line.map_or(at_last_line, |lead| lead.min(at_last_line)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn splits(clocks: &[u32]) -> Splits {
        Splits { clocks: clocks.to_vec(), is_estimate: false }
    }

    #[test]
    fn races_are_compared_at_the_same_line_and_a_stall_shows_before_the_next() {
        let best = splits(&[100, 300, 300, 900]);
        assert_eq!([99, 130].map(|clock| splits(&[]).lead_on(&best, clock)), [None, Some(-30)]);
        assert_eq!([80, 280, 350].map(|clock| splits(&[80]).lead_on(&best, clock)), [20, 20, -50].map(Some));
        assert_eq!(splits(&[400, 400, 400]).lead_on(&best, 500), Some(-100));
        assert_eq!(splits(&[400, 400, 400, 850]).lead_on(&best, 2000), Some(50));
    }

    #[test]
    fn an_estimate_stays_between_the_samples_and_ends_on_the_true_time() {
        assert_eq!(Splits::estimated(&[0, 2, 2, 5], 400, 4).clocks, [125, 175, 325, 400]);
        assert_eq!(Splits::estimated(&[u64::MAX, 0], 400, 2).clocks, [50, 400]);
        assert_eq!(Splits::estimated(&[], 400, 2).clocks, [400, 400]);
    }
}
