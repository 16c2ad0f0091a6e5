//! The study board: stepping through a record, trying moves, analysis and review.

mod analysis;
pub mod arrange;
mod file;
mod graph;
mod menu;
mod reviewing;
mod view;

use std::path::PathBuf;

use analysis::Analysis;
use file::StudyFile;
use menu::News;
use reviewing::Reviewing;

use super::archive;

use super::view::cursor::{self, Aim, Cursor};
use super::view::status;
use crate::gfx::Canvas;
use crate::gomoku::engine::Level;
use crate::gomoku::record::{NodeId, ROOT, Record};
use crate::gomoku::{Game, IllegalMove, Spot, Stone};
use crate::input::{Button, Command, Event, Key, PadUse};
use crate::screens::{Context, Navigation, Route, Screen};
use crate::services::jobs::Mailbox;
use crate::store::gomoku::library;
use crate::text::{coach, study as text};
use crate::ui::{Hints, Menu};

const UNDO_NODES: usize = 200_000;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// Along the line, by so many nodes.
    Step(isize),
    OtherLine(isize),
    OtherFault(isize),
    Analyse,
    /// Begins a review, stops it, or goes on to its mistakes.
    Review,
    Menu,
    Undo,
    Back,
}

pub struct Study {
    record: Record,
    node: NodeId,
    /// The position at `node`, and the nodes before and after it.
    game: Game,
    line: Vec<NodeId>,
    /// Where changes are kept. A file from elsewhere is never written to.
    file: Option<StudyFile>,
    /// As it was before each of the latest changes.
    earlier: Vec<(Record, NodeId)>,
    /// While it aims by keys, the arrows move it and do not step.
    cursor: Cursor,
    scroll: usize,
    menu: Option<Menu>,
    level: u32,
    analysis: Option<Analysis>,
    reviewing: Option<Reviewing>,
    /// The colours whose mistakes are retried.
    pupils: Vec<Stone>,
    news: Mailbox<News>,
}

impl Study {
    /// At the end of the record's main line. `source` is the file that it came from.
    pub fn open(record: Record, source: Option<PathBuf>, cx: &mut Context) -> Study {
        let own_path = source.filter(|path| library::may_rewrite(&cx.store, path));
        let file = own_path.map(|path| StudyFile::holding(&record, path));
        if !record.others.is_empty() {
            cx.notices.inform(text::MORE_GAMES.of(record.others.len() + 1));
        }
        Study::new(record, file, cx)
    }

    pub fn empty_board(cx: &mut Context) -> Study {
        let mut record = Record::from_game(&cx.settings.gomoku.contest().game);
        archive::stamp_date(&mut record, cx);
        Study::open(record, None, cx)
    }

    pub fn review(record: Record, path: PathBuf, pupils: Vec<Stone>, cx: &mut Context) -> Study {
        let file = StudyFile::holding(&record, path);
        let mut study = Study { pupils, ..Study::new(record, Some(file), cx) };
        study.act(Action::Review, cx);
        study
    }

    fn new(record: Record, file: Option<StudyFile>, cx: &Context) -> Study {
        let (game, line) = (record.game(), record.line_through(ROOT));
        Study {
            node: line.last().copied().unwrap_or(ROOT),
            cursor: Cursor::new(&game, Aim::Nothing),
            record,
            game,
            line,
            file,
            earlier: Vec::new(),
            scroll: 0,
            menu: None,
            level: cx.settings.gomoku.opponent.computer_level().unwrap_or(Level::COUNT / 2),
            analysis: None,
            reviewing: None,
            pupils: Stone::BOTH.to_vec(),
            news: Mailbox::default(),
        }
    }

    fn go_to(&mut self, node: NodeId) {
        let reviewed = self.reviewing.as_ref().map(Reviewing::line).filter(|line| line.contains(&node));
        self.line = self.record.line_through(*reviewed.and_then(<[_]>::last).unwrap_or(&node));
        (self.node, self.game, self.scroll) = (node, self.record.game_at(node), 0);
        self.analysis = self.analysis.take().map(|_| Analysis::default());
    }

    fn place_in_line(&self) -> usize {
        self.line.iter().position(|&node| node == self.node).unwrap_or(0)
    }

    /// `change` returns the node to show. The record is saved if it is no longer the same.
    fn change(&mut self, change: impl FnOnce(&mut Record, NodeId) -> NodeId, cx: &mut Context) {
        let earlier = (self.record.clone(), self.node);
        let node = change(&mut self.record, self.node);
        if self.record != earlier.0 {
            // Each step is a whole copy, so a huge record gets few.
            let most = (UNDO_NODES / self.record.node_count()).max(4);
            self.earlier.drain(..self.earlier.len().saturating_sub(most));
            self.earlier.push(earlier);
            self.keep(cx);
        }
        self.go_to(node);
    }

    fn keep(&mut self, cx: &mut Context) {
        self.reviewing.take_if(|reviewing| !self.record.contains_line(reviewing.line()));
        let path = self.file.take().filter(|file| !file.was_changed_elsewhere(cx)).map(|file| file.path);
        let path = path.unwrap_or_else(|| {
            cx.notices.inform(text::KEPT_IN_MY_GAMES);
            let moment = cx.files.fresh_game_moment();
            library::path(&cx.store, moment)
        });
        self.file.insert(StudyFile::holding(&self.record, path)).save(cx);
    }

    /// With no point, a pass.
    fn play(&mut self, spot: Option<Spot>, cx: &mut Context) {
        let mut refusal = None;
        self.change(
            |record, node| record.play(node, spot).map_err(|why| refusal = Some(why)).unwrap_or(node),
            cx,
        );
        match refusal {
            Some(IllegalMove::Forbidden(foul)) => status::refuse(foul, cx),
            Some(IllegalMove::GameOver) => cx.notices.inform(text::NOTHING_TO_PLAY),
            Some(_) => {}
            None => cx.sound.play(status::stone_cue(&self.game)),
        }
    }

    /// A neighbour of the branch that is being followed: at the next move, or else at the last fork.
    fn other_line(&self, way: isize) -> Option<NodeId> {
        let taken = self.line.iter().take(self.place_in_line() + 2).skip(1).rev();
        let fork = |&node: &NodeId| (node, self.record.node(self.record.node(node).parent()).children());
        let (node, branches) = taken.map(fork).find(|(_, branches)| branches.len() > 1)?;
        let place = branches.iter().position(|&branch| branch == node)? as isize;
        Some(branches[(place + way).rem_euclid(branches.len() as isize) as usize])
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let target = match action {
            Action::Step(by) => {
                Some(self.line[self.place_in_line().saturating_add_signed(by).min(self.line.len() - 1)])
            }
            Action::OtherLine(way) => self.other_line(way),
            Action::OtherFault(way) => {
                self.reviewing.as_ref().and_then(|reviewing| reviewing.fault_from(self.node, way))
            }
            _ => None,
        };
        target.filter(|&node| node != self.node).into_iter().for_each(|node| self.go_to(node));
        let is_at_work = self.reviewing.as_ref().is_some_and(|reviewing| !reviewing.is_done());
        match action {
            Action::Analyse => self.analysis = self.analysis.is_none().then(Analysis::default),
            Action::Back if self.cursor.aim == Aim::Keys => self.cursor.aim = Aim::Nothing,
            Action::Review | Action::Back if is_at_work => self.reviewing = None,
            Action::Back => cx.go(Navigation::Back),
            Action::Review if self.reviewing.is_some() => self.retry(cx),
            Action::Review => self.begin_review(cx),
            Action::Menu => self.menu = Some(Menu::default()),
            Action::Undo => {
                if let Some((record, node)) = self.earlier.pop() {
                    self.record = record;
                    self.keep(cx);
                    self.go_to(node);
                }
            }
            Action::Step(_) | Action::OtherLine(_) | Action::OtherFault(_) => {}
        }
    }

    fn begin_review(&mut self, cx: &mut Context) {
        self.reviewing = Reviewing::of(&self.record, self.record.line_through(self.node));
        if self.reviewing.is_none() {
            cx.notices.inform(coach::NOTHING_TO_REVIEW);
        }
    }

    /// A player who has waited at the end is then taken to their first mistake.
    fn collect_review(&mut self) {
        let Some(reviewing) = self.reviewing.as_mut().filter(|reviewing| !reviewing.is_done()) else {
            return;
        };
        reviewing.collect();
        let has_waited = reviewing.is_done() && self.line.last() == Some(&self.node);
        let first =
            reviewing.review.mistaken_steps(&self.pupils).first().map(|&step| reviewing.node_at(step));
        first.filter(|_| has_waited).into_iter().for_each(|node| self.go_to(node));
    }

    fn retry(&mut self, cx: &mut Context) {
        match self
            .reviewing
            .iter()
            .flat_map(|reviewing| reviewing.review.mistakes(&self.pupils))
            .collect::<Vec<_>>()
        {
            none if none.is_empty() => cx.notices.inform(coach::NO_MISTAKES),
            mistakes => cx.go_to(Route::RetryMistakes(mistakes)),
        }
    }

    fn action_of(&self, event: Event, cx: &Context) -> Option<Action> {
        let is_aiming = self.cursor.aim == Aim::Keys;
        Some(match (event.key()?, cursor::command(event, cx)) {
            (Key::Escape, _) => Action::Back,
            (_, Some(Command::Review)) => Action::Review,
            (_, Some(Command::Hint)) => Action::Analyse,
            (_, Some(Command::Undo)) => Action::Undo,
            (_, Some(Command::CursorLeft)) if !is_aiming => Action::Step(-1),
            (_, Some(Command::CursorRight)) if !is_aiming => Action::Step(1),
            (_, Some(Command::CursorUp)) if !is_aiming => Action::OtherLine(-1),
            (_, Some(Command::CursorDown)) if !is_aiming => Action::OtherLine(1),
            (Key::Home, None) => Action::Step(isize::MIN),
            (Key::End, None) => Action::Step(isize::MAX),
            (Key::PageUp, None) => Action::OtherFault(-1),
            (Key::PageDown, None) => Action::OtherFault(1),
            (Key::Tab, None) => Action::Menu,
            _ => return None,
        })
    }

    fn handle_on_board(&mut self, event: Event, cx: &mut Context) {
        let (layout, graph) = self.layout(cx);
        let most_scroll = || layout.most_scroll(&self.notes(), &cx.ui);
        let scroll = match event {
            Event::Wheel(notches) if cx.ui.points_at(layout.notes) && most_scroll() > 0 => Some(notches),
            Event::Press(press) if press.shift => press.key.arrow().map(|(_, dy)| dy),
            _ => None,
        };
        let on_graph =
            cx.ui.pointer().filter(|&point| event == Event::Click(Button::Left) && graph.contains(point));
        if let Some(by) = scroll {
            self.scroll = self.scroll.saturating_add_signed(by as isize).min(most_scroll());
        } else if let Event::Wheel(notches) = event {
            self.act(Action::Step(notches as isize), cx);
        } else if let Some((reviewing, point)) = self.reviewing.as_ref().zip(on_graph) {
            self.go_to(reviewing.node_at(graph::step_at(graph, &reviewing.review, point, &cx.ui)));
        } else if let Some(action) = layout.clicked(event, &cx.ui).or_else(|| self.action_of(event, cx)) {
            self.act(action, cx);
        } else if let Some(spot) = self.cursor.handle(event, &layout.board, cx) {
            self.play(Some(spot), cx);
        }
    }
}

impl Screen for Study {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event == Event::Refresh {
            self.analysis.iter_mut().for_each(Analysis::collect);
            self.collect_review();
            while let Some(news) = self.news.take() {
                self.hear(news, cx);
            }
            cx.ui.repaint();
        } else if self.menu.is_some() {
            self.handle_in_menu(event, cx);
        } else {
            self.handle_on_board(event, cx);
        }
    }

    /// Work begins on a tick, so that a held key does not start some for each position that it passes.
    fn tick(&mut self, cx: &mut Context) {
        self.reviewing.iter_mut().for_each(|reviewing| reviewing.go_on(self.game.rule(), cx));
        self.analysis.iter_mut().for_each(|analysis| analysis.go_on(&self.game, cx));
    }

    fn ticks_to_change(&self) -> Option<u32> {
        let is_ready = self.reviewing.as_ref().is_some_and(Reviewing::is_ready)
            || self.analysis.as_ref().is_some_and(|analysis| analysis.is_ready(&self.game));
        is_ready.then_some(1)
    }

    fn is_game(&self) -> bool {
        true
    }

    fn pad_use(&self) -> PadUse {
        if self.menu.is_some() { PadUse::Menu } else { PadUse::Gomoku }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        self.paint_layout(canvas, cx);
        self.paint_menu(canvas, cx);
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.menu.as_ref().map_or_else(|| self.board_hints(cx), |menu| menu.hints(&self.rows(cx)))
    }
}
