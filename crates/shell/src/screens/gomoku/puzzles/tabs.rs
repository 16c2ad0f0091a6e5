//! The cards along the top of the puzzles' screen, and what each holds.

use std::rc::Rc;

use crate::gomoku::coach::puzzles::{Puzzle, Theme};
use crate::text::{Msg, Phrase, gomoku, puzzles as text};

pub enum Contents {
    /// The next puzzle, the day's, and the missed ones.
    Training,
    Puzzles(Rc<[Puzzle]>),
    /// The player's own files.
    Sets,
}

pub struct Tab {
    pub name: Phrase,
    pub help: Msg,
    /// For `paint_sketch`.
    pub picture: &'static [&'static str],
    pub contents: Contents,
}

impl Tab {
    pub fn all(shipped: &[Puzzle]) -> Vec<Tab> {
        let mut tabs = vec![Tab {
            name: text::TRAINING.into(),
            help: text::TRAINING_HELP,
            picture: &["....x", "...xo", "..xo.", ".xo..", "+o..."],
            contents: Contents::Training,
        }];
        tabs.extend(Theme::ALL.map(|theme| Tab::of_theme(theme, shipped)));
        tabs.push(Tab {
            name: text::MY_SETS.into(),
            help: text::MY_SETS_HELP,
            picture: &["xx...", "xooo.", "xooo.", "xooo.", "xxxx."],
            contents: Contents::Sets,
        });
        tabs
    }

    fn of_theme(theme: Theme, shipped: &[Puzzle]) -> Tab {
        let (help, picture): (Msg, &[&str]) = match theme {
            Theme::Attack => (text::ATTACK_HELP, &["..x..", "..x..", "xx+..", "...o.", ".o..."]),
            Theme::Defence => (text::DEFENCE_HELP, &["...o.", "...o.", "ooo+.", ".x...", "x.x.."]),
            Theme::Vcf => (text::VCF_HELP, &["oxxx+", "...x.", "..x..", ".x...", "o...."]),
            Theme::Vct => (text::VCT_HELP, &[".o...", ".xx+.", "..ox.", ".xo..", "....."]),
            Theme::Renju => (text::RENJU_HELP, &["o.x..", ".ox..", "xx!..", "...o.", "....o"]),
        };
        let has_theme = |puzzle: &&Puzzle| puzzle.rated.is_some_and(|rated| rated.theme == theme);
        let puzzles = shipped.iter().filter(has_theme).cloned().collect();
        Tab { name: theme_name(theme).into(), help, picture, contents: Contents::Puzzles(puzzles) }
    }

    /// For a screen that shows nothing else.
    pub fn alone(name: Phrase, puzzles: Vec<Puzzle>) -> Tab {
        Tab { name, help: text::MY_SETS_HELP, picture: &[], contents: Contents::Puzzles(puzzles.into()) }
    }
}

pub fn theme_name(theme: Theme) -> Msg {
    match theme {
        Theme::Attack => text::ATTACK,
        Theme::Defence => text::DEFENCE,
        Theme::Vcf => text::VCF,
        Theme::Vct => text::VCT,
        Theme::Renju => gomoku::RENJU,
    }
}
