//! Painting the study board.

use super::{Action, Study, graph};
use crate::gfx::{Canvas, Rect};
use crate::gomoku::Spot;
use crate::gomoku::coach::{Grade, Remark};
use crate::gomoku::record::{GameResult, NodeId, ROOT};
use crate::input::{Command, Key};
use crate::screens::Context;
use crate::screens::gomoku::view::board::BoardView;
use crate::screens::gomoku::view::cursor::{Aim, Cursor};
use crate::screens::gomoku::view::study_layout::{Notes, StudyLayout};
use crate::screens::gomoku::view::words;
use crate::text::{Msg, Phrase, coach, common, gomoku, study as text};
use crate::ui::{Hint, Hints, theme};

const BUTTONS: [&[Action]; 2] = [
    &[Action::Step(isize::MIN), Action::Step(-1), Action::Step(1), Action::Step(isize::MAX)],
    &[Action::Analyse, Action::Review, Action::Menu],
];
/// The most of a comment, of a position's labels and of its variations that is shown. The file keeps all.
const LONGEST_COMMENT: usize = 10_000;
const MOST_LABELS: usize = 400;
const MOST_BRANCHES: usize = 26;

fn listed(spots: impl IntoIterator<Item = Spot>) -> String {
    spots.into_iter().map(|spot| spot.to_string()).collect::<Vec<_>>().join(" ")
}

impl Study {
    /// With the place of the graph, which is empty if there is no review.
    pub(super) fn layout(&self, cx: &Context) -> (StudyLayout<Action>, Rect) {
        let mut layout = StudyLayout::new(self.game.board().size(), &BUTTONS, cx);
        let height = (layout.notes.h / 3).clamp(cx.ui.px(76), cx.ui.px(130));
        let graph =
            self.reviewing.as_ref().map(|_| layout.notes.cut_top(height + cx.ui.px(6)).cut_top(height));
        (layout, graph.unwrap_or_default())
    }

    pub(super) fn step(&self) -> Option<usize> {
        self.reviewing.as_ref()?.step_of(self.node)
    }

    fn remark(&self) -> Option<Remark> {
        self.reviewing.as_ref()?.review.remark(self.step()?)
    }

    /// The next moves, where there is more than one.
    fn branches(&self) -> impl Iterator<Item = Spot> {
        let children = Some(self.record.node(self.node).children()).filter(|children| children.len() > 1);
        children
            .into_iter()
            .flatten()
            .filter_map(|&child| self.record.node(child).play()?.spot)
            .take(MOST_BRANCHES)
    }

    pub(super) fn is_in_variation(&self) -> bool {
        let is_first_choice =
            |pair: &[NodeId]| self.record.node(pair[0]).children().first() == Some(&pair[1]);
        !self.line[..=self.place_in_line()].windows(2).all(is_first_choice)
    }

    pub(super) fn notes(&self) -> Notes {
        let mut notes = Notes::new();
        let is_last = self.line.last() == Some(&self.node);
        let told = (is_last && !self.is_in_variation()).then(|| self.record.result()).flatten();
        notes.extend(
            GameResult::from_game(&self.game)
                .or(told)
                .map(|ending| (theme::ACCENT, words::ending(Some(ending)).into())),
        );
        if let Some(remark) = self.remark() {
            let (color, name) = words::grade(remark.grade);
            notes.push((
                color,
                if self.game.moves().last() == Some(&remark.best) { coach::BEST } else { name }.into(),
            ));
            notes.extend(remark.reason.map(|reason| (theme::TEXT, words::reason(reason))));
            notes
                .extend((remark.grade != Grade::Good).then(|| (theme::GREEN, coach::BETTER.of(remark.best))));
        }
        if self.analysis.is_none()
            && self.reviewing.as_ref().is_some_and(|reviewing| reviewing.is_done())
            && self.step().is_some()
        {
            notes.push((theme::DIM, coach::REVIEW_READY.into()));
        }
        if let Some(analysis) = self.analysis.as_ref().filter(|_| self.game.outcome().is_none()) {
            let title = if analysis.is_done(&self.game) { text::CHANCES_FOR } else { text::ANALYSING };
            notes.push((theme::ACCENT, title.with([words::colour(self.game.to_move())])));
            notes.extend(analysis.lines.iter().map(|line| (theme::TEXT, words::verdict(&line.result))));
            notes.extend(
                analysis
                    .lines
                    .first()
                    .map(|line| (theme::DIM, text::MAIN_LINE.of(listed(line.moves.iter().copied())))),
            );
        }
        let comment: String =
            self.record.node(self.node).text("C").trim().chars().take(LONGEST_COMMENT).collect();
        notes.extend((!comment.is_empty()).then_some((theme::TEXT, Phrase::Verbatim(comment))));
        notes.extend(self.branches().next().map(|_| (theme::DIM, text::CHOICES.of(listed(self.branches())))));
        notes.extend(self.is_in_variation().then(|| (theme::DIM, text::IN_VARIATION.into())));
        if self.reviewing.is_none()
            && self.analysis.is_none()
            && (notes.is_empty() || is_last && notes.len() == 1)
        {
            notes.push((theme::DIM, text::FIRST_STEPS.into()));
        }
        notes
    }

    fn whereabouts(&self) -> Phrase {
        let plays = |nodes: &[NodeId]| {
            nodes.iter().filter_map(|&node| self.record.node(node).play()).collect::<Vec<_>>()
        };
        let (so_far, all) = (plays(&self.line[..=self.place_in_line()]), plays(&self.line).len());
        match so_far.last() {
            Some(play) => text::MOVE_OF.with([
                Phrase::of(so_far.len()),
                Phrase::of(all),
                play.spot.map_or(text::PASSED.into(), Phrase::of),
            ]),
            None => text::START_OF.of(all),
        }
    }

    fn review_label(&self) -> Msg {
        match &self.reviewing {
            Some(reviewing) if reviewing.is_done() => coach::RETRY,
            Some(_) => coach::STOP,
            None => gomoku::REVIEW,
        }
    }

    pub(super) fn paint_layout(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, (layout, graph)) = (&cx.ui, self.layout(cx));
        ui.backdrop(canvas);
        layout.board.paint(canvas, &self.game, cx);
        self.paint_marks(canvas, &layout.board, cx);
        let stone = Some(self.game.to_move()).filter(|_| self.game.check(self.cursor.spot).is_ok());
        self.cursor.paint(canvas, &layout.board, stone, cx);
        layout.paint_heading(
            canvas,
            self.game.to_move(),
            [words::players(&self.record), self.whereabouts()],
            cx,
        );
        if let Some(reviewing) = &self.reviewing {
            graph::paint(canvas, graph, &reviewing.review, self.step(), ui);
        }
        layout.paint_notes(canvas, &self.notes(), self.scroll, ui);
        layout.paint_buttons(canvas, ui, |action| match action {
            Action::Step(by @ ..0) => (Phrase::of(if by == -1 { "<" } else { "|<" }), self.node != ROOT),
            Action::Step(by) => {
                (Phrase::of(if by == 1 { ">" } else { ">|" }), self.line.last() != Some(&self.node))
            }
            Action::Analyse => {
                (if self.analysis.is_some() { text::HIDE } else { text::ANALYSE }.into(), true)
            }
            Action::Review => (self.review_label().into(), true),
            _ => (text::MENU.into(), true),
        });
    }

    fn paint_marks(&self, canvas: &mut Canvas, board: &BoardView, cx: &Context) {
        let (ui, stones) = (&cx.ui, self.game.board());
        board.paint_fouls(canvas, &self.game);
        for spot in self.branches().filter(|&spot| stones.is_free(spot)) {
            board.paint_cursor(canvas, spot, Some(self.game.to_move()), false, cx);
        }
        let labels = self.record.node(self.node).labels(stones.size()).take(MOST_LABELS);
        for (spot, label) in labels.filter(|&(spot, _)| stones.contains(spot)) {
            board.paint_badge(canvas, spot, theme::WOOD, label.chars().take(3).collect::<String>(), ui);
        }
        if let Some((remark, &played)) =
            self.remark().zip(self.game.moves().last()).filter(|(remark, _)| remark.grade != Grade::Good)
        {
            board.paint_ring(canvas, played, words::grade(remark.grade).0);
            board.paint_ring(canvas, remark.best, theme::GREEN);
        }
        for (place, line) in self.analysis.iter().flat_map(|analysis| &analysis.lines).enumerate() {
            let verdict = &line.result;
            let word = match verdict.moves_to_win() {
                Some(moves) => format!("{}{moves}", if verdict.score > 0 { '+' } else { '-' }),
                None => words::percent(verdict).to_string(),
            };
            board.paint_badge(
                canvas,
                verdict.spot,
                if place == 0 { theme::GREEN } else { theme::DIM },
                word,
                ui,
            );
        }
    }

    pub(super) fn board_hints(&self, cx: &Context) -> Hints {
        let key = |command| cx.settings.keys.main_key(command);
        if self.cursor.aim == Aim::Keys {
            let rest = [Hint::new(key(Command::Undo), common::UNDO), Hint::new(Key::Escape, text::DONE)];
            return Cursor::hints(cx).into_iter().chain(rest).collect();
        }
        let if_reviewed = |key| self.reviewing.as_ref().map(|_| key);
        let if_forked = |command| self.other_line(1).and(key(command));
        Hints::from_iter([
            Hint::pair(key(Command::CursorLeft), key(Command::CursorRight), text::STEP),
            Hint::pair(if_reviewed(Key::PageUp), if_reviewed(Key::PageDown), coach::FAULT),
            Hint::new(key(Command::Review), self.review_label()),
            Hint::new(key(Command::Hint), text::ANALYSE),
            Hint::new(Key::Tab, text::MENU),
            Hint::new(Key::Escape, common::BACK),
            Hint::new(key(Command::Place), gomoku::PLACE),
            Hint::pair(if_forked(Command::CursorUp), if_forked(Command::CursorDown), text::LINE),
        ])
    }
}
