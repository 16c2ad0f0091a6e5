//! Laying out and painting the study board.

use super::action::Action;
use super::analysis::Analysis;
use super::graph::Graph;
use super::notes;
use super::state::StudyState;
use crate::gfx::{Canvas, Rect};
use crate::gomoku::coach::Effect;
use crate::gomoku::coach::review::Remark;
use crate::gomoku::record::ROOT;
use crate::input::{Command, Key};
use crate::screens::Context;
use crate::screens::gomoku::view::board::BoardView;
use crate::screens::gomoku::view::button::ButtonLabel;
use crate::screens::gomoku::view::cursor::{self, Cursor, CursorMode};
use crate::screens::gomoku::view::describe;
use crate::screens::gomoku::view::marks::Sign;
use crate::screens::gomoku::view::study_layout::StudyLayout;
use crate::text::{Msg, coach, common, gomoku, study as text};
use crate::ui::{Hint, Hints, Symbol, Ui, colors};

const TOOLS: &[Action] = &[Action::Analyse, Action::Review, Action::Menu];
const BUTTONS: [&[Action]; 2] = [&[Action::First, Action::Previous, Action::Next, Action::Last], TOOLS];
/// A click on the graph goes to either end.
const BUTTONS_OF_REVIEW: [&[Action]; 2] = [&[Action::Previous, Action::Next, Action::ShowLine], TOOLS];

/// So many stones of a remark's line lie on the board at most. More would hide the position.
const MAX_PREVIEW_STONES: usize = 8;

/// How many of a position's labels are shown, and how much of each. The file keeps all.
const MAX_LABELS: usize = 400;

// In unscaled pixels. The graph takes what the notes on a move can spare.
const NOTES_HEIGHT: i32 = 220;
const MIN_GRAPH_HEIGHT: i32 = 72;
const MAX_GRAPH_HEIGHT: i32 = 220;

pub struct Layout {
    pub main: StudyLayout<Action>,
    /// Above the notes. Empty if there is no review.
    pub graph: Rect,
}

impl Layout {
    pub fn new(state: &StudyState, cx: &Context) -> Layout {
        let ui = &cx.ui;
        let lines = state.game.board().size();
        if state.line_review.is_none() {
            return Layout {
                main: StudyLayout::new(lines, &BUTTONS, cx).turned(state.symmetry),
                graph: Rect::default(),
            };
        }
        let mut main = StudyLayout::wordy(lines, &BUTTONS_OF_REVIEW, cx).turned(state.symmetry);
        let height =
            (main.notes.h - ui.px(NOTES_HEIGHT)).clamp(ui.px(MIN_GRAPH_HEIGHT), ui.px(MAX_GRAPH_HEIGHT));
        let graph = main.cut_panel(height, ui);
        Layout { main, graph }
    }
}

pub fn paint(canvas: &mut Canvas, state: &StudyState, cursor: Cursor, cx: &Context) {
    let ui = &cx.ui;
    let Layout { main, graph } = Layout::new(state, cx);

    main.board.paint(canvas, &state.game, cx);
    paint_marks(canvas, &main.board, state, cx);
    cursor.paint(canvas, &main.board, cursor.playable_stone(&state.game), cx);

    main.paint_heading(canvas, &notes::heading(state), cx);
    if let Some(review) = state.review() {
        Graph::new(review, graph, ui).paint(canvas, state.review_step(), ui);
    }
    main.paint_notes(canvas, &notes::notes(state), state.scroll, ui);
    main.paint_buttons(canvas, cx, |action| button_label(action, state));
}

fn paint_marks(canvas: &mut Canvas, board: &BoardView, state: &StudyState, cx: &Context) {
    let game = &state.game;
    board.paint_fouls(canvas, game);
    let remark = state.remark().filter(|remark| remark.reason.is_some() || remark.attack.is_some());
    for spot in state.branches() {
        if game.board().is_free(spot) && remark.is_none() {
            board.paint_ghost_stone(canvas, spot, game.to_move(), cx);
        }
    }
    for (index, spot) in state.record().offers(state.node).into_iter().enumerate() {
        if game.board().is_free(spot) {
            board.paint_offer(canvas, spot, index, cx);
        }
    }
    paint_labels(canvas, board, state, &cx.ui);

    if let Some(remark) = &remark {
        paint_remark(canvas, board, remark, state.analysis.is_none(), cx);
    }
    if let Some(analysis) = &state.analysis {
        paint_best_moves(canvas, board, analysis, &cx.ui);
    } else if remark.is_none() {
        paint_played_moves(canvas, board, state, &cx.ui);
    }
}

/// Unless the analysis needs the board, the start of its line comes as faint numbered stones.
fn paint_remark(canvas: &mut Canvas, board: &BoardView, remark: &Remark, shows_line: bool, cx: &Context) {
    let stones = if shows_line { Effect::along(&remark.game, &remark.evidence().moves) } else { Vec::new() };
    for (index, stone) in stones.iter().enumerate().take(MAX_PREVIEW_STONES) {
        // A later stone on a point that bears a sign would seem to be what the sign is about.
        let covers_played = index > 0 && stone.spot == remark.spot;
        let covers_better = index > 1 && remark.best.first() == Some(stone.spot);
        if covers_played || covers_better {
            break;
        }
        board.paint_line_stone(canvas, stone, index + 1, stone.spot == remark.spot, cx);
    }
    if let Some(reason) = &remark.reason {
        for spot in reason.points() {
            board.paint_named_point(canvas, spot);
        }
        board.paint_sign(canvas, reason.better.first.spot, Sign::RIGHT);
    }
    board.paint_sign(canvas, remark.spot, Sign::on(remark));
}

fn paint_labels(canvas: &mut Canvas, board: &BoardView, state: &StudyState, ui: &Ui) {
    let position = state.game.board();
    for (spot, label) in state.record().node(state.node).labels(position.size()).take(MAX_LABELS) {
        if position.contains(spot) {
            board.paint_badge(canvas, spot, colors::WOOD, notes::brief_label(label), ui);
        }
    }
}

fn paint_best_moves(canvas: &mut Canvas, board: &BoardView, analysis: &Analysis, ui: &Ui) {
    if let Some(advice) = &analysis.advice {
        board.paint_sign(canvas, advice.spot, Sign::RIGHT);
    }
    if let Some(threat) = &analysis.inquiry.findings.threat {
        board.paint_ring(canvas, threat.result.spot, colors::RED);
    }
    for (rank, variation) in analysis.inquiry.findings.moves.iter().enumerate() {
        let result = &variation.result;
        let color = if rank == 0 { colors::GREEN } else { colors::CHALK };
        board.paint_badge(canvas, result.spot, color, describe::short_evaluation(result), ui);
    }
}

/// Each bears the number of its games.
fn paint_played_moves(canvas: &mut Canvas, board: &BoardView, state: &StudyState, ui: &Ui) {
    let Some(played) = state.reference.as_ref().and_then(|reference| reference.played.as_ref()) else {
        return;
    };
    for played in played.moves.iter().take(notes::MAX_PLAYED_MOVES) {
        let label =
            if played.games < 1000 { played.games.to_string() } else { format!("{}k", played.games / 1000) };
        board.paint_badge(canvas, played.spot, colors::CYAN, label, ui);
    }
}

fn button_label(action: Action, state: &StudyState) -> ButtonLabel {
    match action {
        Action::First => ButtonLabel::wordless(Symbol::ToStart).enabled_if(state.node != ROOT),
        Action::Previous => ButtonLabel::wordless(Symbol::Back).enabled_if(state.node != ROOT),
        Action::Next => ButtonLabel::wordless(Symbol::Play).enabled_if(!state.line.is_at_end()),
        Action::Last => ButtonLabel::wordless(Symbol::ToEnd).enabled_if(!state.line.is_at_end()),
        Action::Analyse if state.analysis.is_some() => ButtonLabel::new(text::HIDE).with_symbol(Symbol::Lens),
        Action::Analyse => ButtonLabel::new(text::ANALYSE).with_symbol(Symbol::Lens),
        Action::ShowLine => {
            ButtonLabel::new(coach::SHOW).with_symbol(Symbol::Film).enabled_if(state.remark().is_some())
        }
        Action::Review => ButtonLabel::new(review_label(state)).with_symbol(Symbol::Chart),
        _ => ButtonLabel::new(text::MENU).with_symbol(Symbol::Lines),
    }
}

fn review_label(state: &StudyState) -> Msg {
    match state.review() {
        Some(review) if review.is_done() => coach::RETRY,
        Some(_) => coach::STOP,
        None => gomoku::REVIEW,
    }
}

pub fn hints(state: &StudyState, cursor: Cursor, cx: &Context) -> Hints {
    let key = |command| cx.settings.keys.main_key(command);
    if cursor.mode == CursorMode::Keys {
        return cursor::hints_while_moving(cx);
    }

    // A hint without a key is not shown.
    let has_review = state.line_review.is_some();
    let has_fork = state.line.has_fork();
    let if_reviewed = |key| if has_review { Some(key) } else { None };
    let if_forked = |command| if has_fork { key(command) } else { None };
    Hints::from_iter([
        Hint::pair(key(Command::CursorLeft), key(Command::CursorRight), text::STEP),
        Hint::pair(if_reviewed(Key::PageUp), if_reviewed(Key::PageDown), coach::FAULT),
        Hint::new(if_reviewed(Key::Char('L')), coach::SHOW_LINE),
        Hint::new(key(Command::Review), review_label(state)),
        Hint::new(key(Command::Hint), text::ANALYSE),
        Hint::new(Key::Tab, text::MENU),
        Hint::new(Key::Escape, common::BACK),
        cursor::place_hint(cx),
        Hint::pair(if_forked(Command::CursorUp), if_forked(Command::CursorDown), text::LINE),
    ])
}
