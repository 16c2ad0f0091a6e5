//! The medals of each mode under each rule set, and those of versus and of the puzzles.

use crate::blocks::bot::Skill;
use crate::blocks::career::medals::{self, MODES, Medal};
use crate::blocks::school::shipped;
use crate::blocks::{Rules, Setup};
use crate::gfx::{Canvas, Rect, Size};
use crate::input::Event;
use crate::player::Player;
use crate::screens::Context;
use crate::screens::blocks::view::figures::Figure;
use crate::screens::blocks::view::medals as medal_view;
use crate::screens::blocks::view::names;
use crate::text::blocks::{career as text, school};
use crate::text::{Phrase, bot};
use crate::ui::{Focus, Ui};

// Lengths in unscaled pixels.
const HEADING_HEIGHT: i32 = 20;
const GAP: i32 = 3;

/// The last line is for versus and the puzzles.
const LINES: usize = Rules::FAMILIES.len() + 1;
/// The first column has the names of the rule sets.
const COLUMNS: usize = MODES.len() + 1;
const VERSUS_CELL: usize = Rules::FAMILIES.len() * MODES.len();
const PUZZLES_CELL: usize = VERSUS_CELL + 1;

pub struct MedalTable {
    /// By cell: each rule set's modes, and then versus and the puzzles.
    medals: Vec<Option<Medal>>,
    focus: Focus<usize>,
}

/// By the highest level that has been beaten in a match.
pub fn versus_medal(cx: &Context) -> Option<Medal> {
    let is_beaten = |&level: &u32| cx.progress.versus.against(Player::Computer { level })[0] > 0;
    medals::VERSUS.medal((1..=Skill::LEVELS).rfind(is_beaten)?.into())
}

fn all_medals(cx: &Context) -> Vec<Option<Medal>> {
    let mut medals: Vec<_> = Rules::FAMILIES
        .iter()
        .flat_map(|&rules| MODES.map(|kind| cx.progress.scores.medal(rules, kind)))
        .collect();
    let tasks = shipped::PUZZLES.iter().flat_map(|set| set.read().tasks);
    let solved = tasks.filter(|task| cx.progress.career.get().solved.contains(&task.id())).count();
    medals.extend([versus_medal(cx), medals::PUZZLES.medal(solved as u64)]);
    medals
}

/// Without the line of headings.
fn grid(mut area: Rect, ui: &Ui) -> Rect {
    area.cut_top(ui.px(HEADING_HEIGHT));
    area
}

fn cells(area: Rect, ui: &Ui) -> Vec<(usize, Rect)> {
    let (grid, gap) = (grid(area, ui), ui.px(GAP));
    let cell = |index: usize| match index.checked_sub(VERSUS_CELL) {
        Some(half) => grid.row(LINES - 1, LINES, gap).column(half, 2, gap),
        None => grid.row(index / MODES.len(), LINES, gap).column(1 + index % MODES.len(), COLUMNS, gap),
    };
    (0..=PUZZLES_CELL).map(|index| (index, cell(index))).collect()
}

impl MedalTable {
    pub fn new(cx: &Context) -> MedalTable {
        MedalTable { medals: all_medals(cx), focus: Focus::default() }
    }

    pub fn handle(&mut self, event: Event, area: Rect, cx: &mut Context) {
        // The scores are read by a job, and may have come only now.
        if event == Event::Refresh {
            self.medals = all_medals(cx);
        }
        self.focus.handle(event, &cells(area, &cx.ui), &mut cx.ui);
    }

    pub fn help(&self, area: Rect, ui: &Ui) -> Phrase {
        let index = self.focus.current(&cells(area, ui)).unwrap_or(0);
        match index {
            VERSUS_CELL => return text::VERSUS_MARKS.with(medals::VERSUS.values.map(Phrase::of)),
            PUZZLES_CELL => return text::PUZZLE_MARKS.with(medals::PUZZLES.values.map(Phrase::of)),
            _ => {}
        }
        let (rules, mode) =
            (Rules::FAMILIES[index / MODES.len()], medals::usual_mode(MODES[index % MODES.len()]));
        let Some(marks) = medals::marks(rules, mode) else { return Phrase::default() };
        let ranking = Setup { mode, ..Setup::standard(rules, 0) }.ranking();
        let shown = |mark: u64| Figure::ranked(ranking, mark, 0);
        let [bronze, silver, gold] = marks.values.map(|mark| Phrase::of(shown(mark)));
        text::MARKS.with([names::of_game(names::of_rules(rules).name, mode), bronze, silver, gold])
    }

    pub fn paint(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let gap = ui.px(GAP);
        let font = ui.small().colored(ui.theme.text).centred();
        for (index, kind) in MODES.into_iter().enumerate() {
            let place = Rect { h: ui.px(HEADING_HEIGHT), ..area.column(1 + index, COLUMNS, gap) };
            canvas.text(place, font, ui.say(names::of_mode(medals::usual_mode(kind)).name));
        }
        for (index, rules) in Rules::FAMILIES.into_iter().enumerate() {
            canvas.text(
                grid(area, ui).row(index, LINES, gap).column(0, COLUMNS, gap),
                font,
                ui.say(names::of_rules(rules).name),
            );
        }

        let cells = cells(area, ui);
        let focused = self.focus.current(&cells);
        for (index, cell) in cells {
            let edge = if focused == Some(index) { ui.theme.accent } else { ui.theme.edge };
            ui.edged_panel(
                canvas,
                cell,
                edge,
                if self.medals[index].is_some() { ui.theme.raised } else { ui.theme.ground },
            );
            let mut place = cell.inset(ui.px(3));
            if index >= VERSUS_CELL {
                canvas.text(
                    place.cut_left(place.w / 2),
                    font,
                    ui.say(if index == VERSUS_CELL { bot::VERSUS } else { school::PUZZLES }),
                );
            }
            match self.medals[index] {
                Some(medal) => medal_view::paint(canvas, place, medal),
                None => canvas.ring(
                    place.centred(Size::square(place.h.min(place.w) / 2)),
                    ui.px(2),
                    ui.theme.edge,
                ),
            }
        }
    }
}
