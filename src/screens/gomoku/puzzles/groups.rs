//! The named groups in which the puzzles are offered.

use crate::gomoku::coach::{Goal, Puzzle};
use crate::screens::Context;
use crate::text::{Msg, coach as text};

struct Definition {
    name: Msg,
    holds: fn(&Puzzle) -> bool,
    /// For `paint_sketch`.
    picture: [&'static str; 5],
}

/// Each puzzle is in exactly one. Progress is kept by puzzle, so groups can be added and changed freely.
const DEFINITIONS: [Definition; 7] = [
    Definition { name: text::WIN_IN_2, holds: wins_in::<2>, picture: ["xxx", "..x", "xxx", "x..", "xxx"] },
    Definition { name: text::WIN_IN_3, holds: wins_in::<3>, picture: ["ooo", "..o", "ooo", "..o", "ooo"] },
    Definition { name: text::WIN_IN_4, holds: wins_in::<4>, picture: ["x.x", "x.x", "xxx", "..x", "..x"] },
    Definition { name: text::WIN_IN_5, holds: wins_in::<5>, picture: ["ooo", "o..", "ooo", "..o", "ooo"] },
    Definition { name: text::WIN_IN_6, holds: wins_in::<6>, picture: ["xxx", "x..", "xxx", "x.x", "xxx"] },
    Definition { name: text::WIN_IN_7, holds: wins_in::<7>, picture: ["ooo", "..o", "..o", "..o", "..o"] },
    Definition { name: text::WIN_IN_8, holds: wins_in::<8>, picture: ["xxx", "x.x", "xxx", "x.x", "xxx"] },
];

fn wins_in<const MOVES: u32>(puzzle: &Puzzle) -> bool {
    puzzle.goal == Goal::Win(MOVES)
}

pub struct Group {
    pub name: Msg,
    pub picture: [&'static str; 5],
    pub puzzles: Vec<Puzzle>,
}

pub fn shipped() -> Vec<Group> {
    let all = Puzzle::shipped();
    let mut groups = Vec::new();
    for Definition { name, holds, picture } in DEFINITIONS {
        groups.push(Group {
            name,
            picture,
            puzzles: all.iter().filter(|puzzle| holds(puzzle)).cloned().collect(),
        });
    }
    groups
}

pub fn is_solved(puzzle: &Puzzle, cx: &Context) -> bool {
    cx.progress.puzzles.solved.contains(&puzzle.id())
}

pub fn count_solved(puzzles: &[Puzzle], cx: &Context) -> usize {
    puzzles.iter().filter(|puzzle| is_solved(puzzle, cx)).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    /// That the goals are true is proved beside `Puzzle`.
    #[test]
    fn each_puzzle_is_in_one_group_and_wins_in_as_many_moves_as_its_name_says() {
        let groups = shipped();
        for puzzle in Puzzle::shipped() {
            let Goal::Win(moves) = puzzle.goal else { panic!("{} is not a win", puzzle.id()) };
            let homes: Vec<_> = groups.iter().filter(|group| group.puzzles.contains(&puzzle)).collect();
            assert_eq!(homes.len(), 1, "{}", puzzle.id());

            let numeral = "零一两三四五六七八".chars().nth(moves as usize).unwrap();
            assert_eq!(homes[0].name.text(Language::English), format!("Win in {moves}"));
            assert_eq!(homes[0].name.text(Language::Chinese), format!("{numeral}步胜"));
        }
        assert!(groups.iter().all(|group| !group.puzzles.is_empty()));
    }
}
