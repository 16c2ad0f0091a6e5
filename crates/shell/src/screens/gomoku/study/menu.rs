//! The rows of the study board's menu: playing on, editing the record, and taking it elsewhere.

use super::analysis::Request;
use super::export;
use super::state::StudyState;
use crate::commentary::gomoku as commentary;
use crate::gfx::{Canvas, Size};
use crate::gomoku::engine::Question;
use crate::gomoku::record::ROOT;
use crate::player::Player;
use crate::screens::Context;
use crate::screens::gomoku::outside_engine;
use crate::screens::gomoku::view::describe;
use crate::skin::Portrait;
use crate::store::gomoku::games::Format;
use crate::text::{Msg, Phrase, cast, coach, collection, gomoku, outside, puzzles, study as text};
use crate::ui::{Dialog, Menu, Row, Symbol, Ui};

// In unscaled pixels.
const ONE_COLUMN_WIDTH: i32 = 420;
const HELP_HEIGHT: i32 = 66;

#[derive(Clone, Copy)]
pub enum Choice {
    PlayOn,
    Level,
    Review,
    Retry,
    ShowLine,
    Rule,
    Puzzles,
    MoveNumbers,
    MarkThreats,
    SetUp,
    Pass,
    Comment,
    Promote,
    Delete,
    NextGame,
    Copy,
    Save(Format),
    TurnBoard,
    MirrorBoard,
    /// Leads to the rows below.
    Tools,
    Ask(Question),
    Lines,
    Unlimited,
    OutsideEngine,
    Compare,
    FindPosition,
}

impl Choice {
    pub fn closes_menu(self) -> bool {
        !matches!(
            self,
            Choice::Level
                | Choice::Rule
                | Choice::MoveNumbers
                | Choice::MarkThreats
                | Choice::Tools
                | Choice::Lines
                | Choice::Unlimited
        )
    }

    fn symbol(self) -> Symbol {
        match self {
            Choice::PlayOn | Choice::Level => Symbol::Play,
            Choice::Review => Symbol::Chart,
            Choice::Retry => Symbol::Again,
            Choice::ShowLine => Symbol::Film,
            Choice::Rule => Symbol::Sliders,
            Choice::Puzzles => Symbol::Bulb,
            Choice::MoveNumbers => Symbol::Letters,
            Choice::MarkThreats => Symbol::Warning,
            Choice::SetUp => Symbol::Brush,
            Choice::Pass => Symbol::Forward,
            Choice::Comment => Symbol::Speech,
            Choice::Promote => Symbol::Star,
            Choice::Delete => Symbol::Bin,
            Choice::NextGame => Symbol::ToEnd,
            Choice::Copy => Symbol::Copy,
            Choice::Save(Format::Diagram) => Symbol::Board,
            Choice::Save(_) => Symbol::Disk,
            Choice::TurnBoard => Symbol::Again,
            Choice::MirrorBoard => Symbol::Corners,
            Choice::Tools | Choice::Ask(Question::BestMoves) | Choice::FindPosition => Symbol::Lens,
            Choice::Ask(Question::Defences) => Symbol::Warning,
            Choice::Ask(Question::MostEven) => Symbol::Sliders,
            Choice::Lines => Symbol::Lines,
            Choice::Unlimited => Symbol::Forward,
            Choice::OutsideEngine => Symbol::Parcel,
            Choice::Compare => Symbol::Folder,
        }
    }

    fn help(self, level: u32) -> Msg {
        match self {
            Choice::PlayOn => text::PLAY_ON_HELP,
            Choice::Level => cast::gomoku_about(level),
            Choice::Review => text::REVIEW_LINE_HELP,
            Choice::Retry => text::RETRY_HELP,
            Choice::ShowLine => coach::SHOW_LINE_HELP,
            Choice::Rule => coach::RULE_HELP,
            Choice::Puzzles => puzzles::AS_PUZZLES_HELP,
            Choice::MoveNumbers => gomoku::MOVE_NUMBERS_HELP,
            Choice::MarkThreats => gomoku::MARK_THREATS_HELP,
            Choice::SetUp => text::SET_UP_HELP,
            Choice::Pass => text::PASS_HELP,
            Choice::Comment => text::COMMENT_ADVICE,
            Choice::Promote => text::PROMOTE_HELP,
            Choice::Delete => text::DELETE_MOVES_HELP,
            Choice::NextGame => text::NEXT_GAME_HELP,
            Choice::Copy => text::COPY_MOVES_HELP,
            Choice::Save(Format::Sgf) => text::SAVE_SGF_HELP,
            Choice::Save(Format::Psq) => text::SAVE_PSQ_HELP,
            Choice::Save(Format::Text) => text::SAVE_TEXT_HELP,
            Choice::Save(Format::Diagram) => text::SAVE_DIAGRAM_HELP,
            Choice::Save(Format::RenLib) => text::SAVE_RENLIB_HELP,
            Choice::TurnBoard => text::TURN_BOARD_HELP,
            Choice::MirrorBoard => text::MIRROR_BOARD_HELP,
            Choice::Tools => text::TOOLS_HELP,
            Choice::Ask(Question::BestMoves) => text::BEST_MOVES_HELP,
            Choice::Ask(Question::Defences) => text::DEFENCES_HELP,
            Choice::Ask(Question::MostEven) => text::MOST_EVEN_HELP,
            Choice::Lines => text::LINES_HELP,
            Choice::Unlimited => text::UNLIMITED_HELP,
            Choice::OutsideEngine => outside::OUTSIDE_ENGINE_HELP,
            Choice::Compare => collection::COMPARE_HELP,
            Choice::FindPosition => collection::FIND_POSITION_HELP,
        }
    }
}

fn row(label: Msg, choice: Choice) -> Row<Choice> {
    Row::button(label, choice).symbol(choice.symbol())
}

/// `level` is that of the computer to play on against.
pub fn rows(state: &StudyState, level: u32, cx: &Context) -> Vec<Row<Choice>> {
    let mut rows = vec![
        row(text::PLAY_ON, Choice::PlayOn),
        Row::button(gomoku::OPPONENT, Choice::Level).choice(describe::level(level)).indented(),
        // It stands above the rows that a change of rule takes away, so that it keeps the selection.
        row(gomoku::RULE, Choice::Rule).choice(commentary::rule(state.game.rule())),
    ];
    rows.push(row(text::TOOLS, Choice::Tools).link(Phrase::default()));
    if state.is_review_done() {
        rows.push(row(coach::RETRY_MISTAKES, Choice::Retry));
        if state.review_step().is_none() {
            rows.push(row(text::REVIEW_LINE, Choice::Review));
        }
    }
    if state.remark().is_some() {
        rows.push(row(coach::SHOW_LINE, Choice::ShowLine));
    }

    rows.push(row(gomoku::MOVE_NUMBERS, Choice::MoveNumbers).toggle(cx.settings.move_numbers));
    rows.push(row(gomoku::MARK_THREATS, Choice::MarkThreats).toggle(cx.settings.mark_threats));
    rows.push(row(text::TURN_BOARD, Choice::TurnBoard));
    rows.push(row(text::MIRROR_BOARD, Choice::MirrorBoard));

    rows.push(row(text::SET_UP, Choice::SetUp));
    rows.push(row(text::PASS, Choice::Pass));
    rows.push(row(text::COMMENT, Choice::Comment));
    if state.line.is_variation {
        rows.push(row(text::PROMOTE, Choice::Promote));
    }
    if state.node != ROOT {
        rows.push(row(text::DELETE_MOVES, Choice::Delete));
    }
    if !state.editor.file().others.is_empty() {
        rows.push(row(text::NEXT_GAME, Choice::NextGame));
        rows.push(row(puzzles::AS_PUZZLES, Choice::Puzzles));
    }

    rows.push(row(text::COPY_MOVES, Choice::Copy));
    for format in Format::ALL {
        rows.push(row(export::save_title(format), Choice::Save(format)));
    }
    rows
}

pub fn tool_rows(state: &StudyState, request: Request, cx: &Context) -> Vec<Row<Choice>> {
    let guest = outside_engine::label(cx.outside_engine(), cx.outside_engine().analyses);
    let mut rows = vec![
        row(text::BEST_MOVES, Choice::Ask(Question::BestMoves)),
        row(text::DEFENCES, Choice::Ask(Question::Defences)),
        row(text::MOST_EVEN, Choice::Ask(Question::MostEven)),
        row(text::LINES, Choice::Lines).choice(Phrase::of(request.lines)),
        row(text::UNLIMITED, Choice::Unlimited).toggle(request.is_unlimited),
        row(outside::OUTSIDE_ENGINE, Choice::OutsideEngine).link(guest),
        row(collection::COMPARE, Choice::Compare),
    ];
    if state.reference.is_some() {
        rows.push(row(collection::FIND_POSITION, Choice::FindPosition));
    }
    rows
}

pub fn dialog(rows: &[Row<Choice>], ui: &Ui) -> Dialog {
    Dialog::in_columns(ui, Size::new(ONE_COLUMN_WIDTH, HELP_HEIGHT), rows.len())
}

pub fn paint(canvas: &mut Canvas, title: Msg, menu: &Menu, rows: &[Row<Choice>], level: u32, ui: &Ui) {
    let dialog = dialog(rows, ui);
    dialog.paint(canvas, ui.say(title), ui);
    menu.paint(canvas, rows, dialog.menu, ui);

    let Some(row) = menu.selected(rows) else { return };
    let mut area = { dialog.body }.cut_top(ui.px(HELP_HEIGHT - 6));
    ui.sunken(canvas, area);
    if matches!(row.action, Choice::PlayOn | Choice::Level) {
        Portrait::gomoku(Player::Computer { level }, 0).paint(canvas, area.cut_left(area.h));
    }
    let area = area.inset_xy(ui.px(10), 0);
    let font = ui.small().colored(ui.theme.text);
    let help = ui.say(row.action.help(level));
    let height = ui.paragraph_height(font, help, area.w);
    ui.paragraph(canvas, area.centred_at_most(Size::new(area.w, height)), font, help);
}
