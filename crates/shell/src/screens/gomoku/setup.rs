//! Setting up a game of Gomoku: the opponent and the rule by picture, beside a picture of the board.

use super::BOARD_SIZES;
use super::view::thumbnail::paint_sketch;
use super::view::{describe, sample};
use crate::commentary::gomoku as commentary;
use crate::gfx::{Canvas, Rect};
use crate::gomoku::engine::Level;
use crate::gomoku::{OpeningRule, Rule, Seat};
use crate::player::Player;
use crate::screens::dialogs::card_strip::{CardStrip, CardText};
use crate::screens::dialogs::form::{Form, Rows, cycled, link, row, toggle};
use crate::screens::together::hosting;
use crate::screens::{Context, Route};
use crate::skin::Portrait;
use crate::store::settings::GomokuSettings;
use crate::text::{
    Msg, Phrase, cast, common, course, gomoku as text, look, opening, outside, puzzles, study, together,
};
use crate::together::Plan;

// In unscaled pixels.
const MIN_OPPONENT_WIDTH: i32 = 64;
const MIN_RULE_WIDTH: i32 = 100;

/// Zero is a game without clocks.
const CLOCK_MINUTES: [u32; 6] = [0, 1, 3, 5, 10, 20];
const INCREMENT_SECONDS: [u32; 7] = [0, 1, 2, 3, 5, 10, 30];

pub fn screen() -> Form {
    Form::new(text::NAME, rows).with_strips(|cx| vec![opponents(cx), rules(cx)]).with_preview(sample::paint)
}

/// For a game that a friend at another computer is to join.
pub fn hosting_screen() -> Form {
    Form::new(together::HOST_GOMOKU, hosting_rows)
        .with_strips(|cx| vec![rules(cx)])
        .with_preview(sample::paint)
}

fn opponents(cx: &Context) -> CardStrip {
    let players = Player::choices(Level::COUNT);
    CardStrip {
        cards: players.iter().map(|&player| opponent_text(player, cx)).collect(),
        chosen: players.iter().position(|&player| player == cx.settings.gomoku.opponent).unwrap_or(0),
        min_card_width: MIN_OPPONENT_WIDTH,
        choose: |index, cx| cx.settings.gomoku.opponent = Player::choices(Level::COUNT)[index],
        paint_picture: paint_opponent,
    }
}

fn opponent_text(opponent: Player, cx: &Context) -> CardText {
    let (name, help) = match opponent {
        Player::Person => (text::A_FRIEND, text::A_FRIEND_HELP.into()),
        Player::Computer { level } => {
            let help = text::LEVEL_HELP.with([
                Phrase::of(level),
                describe::level_name(level).into(),
                cast::gomoku_about(level).into(),
                describe::totals(cx.progress.tally.against(level)),
            ]);
            (cast::gomoku_name(level), help)
        }
    };
    CardText { name: name.into(), help, ..CardText::default() }
}

fn paint_opponent(canvas: &mut Canvas, area: Rect, index: usize, cx: &Context) {
    let opponent = Player::choices(Level::COUNT)[index];
    // The sides of a face may be cut off, for the sake of a larger zoom.
    Portrait::gomoku(opponent, 1).paint(canvas, area.inset_xy(-area.w / 12, 0));
    if let Some(level) = opponent.computer_level() {
        cx.ui.number_tag(canvas, area, level as usize);
    }
}

fn rules(cx: &Context) -> CardStrip {
    CardStrip {
        cards: Rule::ALL.into_iter().map(rule_text).collect(),
        chosen: Rule::ALL.iter().position(|&rule| rule == cx.settings.gomoku.rule).unwrap_or(0),
        min_card_width: MIN_RULE_WIDTH,
        choose: |index, cx| cx.settings.gomoku.rule = Rule::ALL[index],
        paint_picture: |canvas, area, index, _| paint_sketch(canvas, area, rule_sketch(Rule::ALL[index])),
    }
}

fn rule_text(rule: Rule) -> CardText {
    let help = match rule {
        Rule::Freestyle => text::FREESTYLE_HELP,
        Rule::Standard => text::STANDARD_HELP,
        Rule::Renju => text::RENJU_HELP,
    };
    CardText { name: commentary::rule(rule).into(), help: help.into(), ..CardText::default() }
}

/// Whether six in a row win as five do, and the point at which Black would make two threes.
fn rule_sketch(rule: Rule) -> &'static [&'static str] {
    match rule {
        Rule::Freestyle => &["+.xxxxx..", ".........", "+.oooooo."],
        Rule::Standard => &["+.xxxxx..", ".........", "!.oooooo."],
        Rule::Renju => &["...x.....", "...!xx...", "...x....."],
    }
}

fn rows(cx: &Context) -> Rows {
    let GomokuSettings { opponent, computer_first, rule, .. } = cx.settings.gomoku;
    let start = row(common::START, |cx, _| cx.go_to(Route::NewGomoku(cx.gomoku_contest(cx.settings.gomoku))));
    let mut rows = vec![start.primary().help(rule_text(rule).help)];
    if opponent.is_computer() {
        rows.push(
            toggle(text::COMPUTER_FIRST, computer_first, |settings| &mut settings.gomoku.computer_first)
                .help(text::COMPUTER_FIRST_HELP),
        );
    }
    rows.extend(term_rows(cx));
    if opponent.is_computer() {
        let engine = cx.outside_engine();
        let name = super::outside_engine::label(engine, engine.plays);
        rows.push(
            link(outside::OUTSIDE_ENGINE, Route::OutsideEngine).link(name).help(outside::OUTSIDE_ENGINE_HELP),
        );
    }
    rows.extend([
        link(look::GOMOKU_LOOK, Route::GomokuLook).help(look::GOMOKU_LOOK_HELP),
        link(course::LEARN, Route::GomokuCourse).help(course::LEARN_HELP),
        link(puzzles::PUZZLES, Route::Puzzles).help(puzzles::PUZZLES_HELP),
        link(study::MY_GAMES, Route::MyGames).help(study::MY_GAMES_HELP),
        link(study::STUDY_BOARD, Route::NewStudyBoard).help(study::STUDY_BOARD_HELP),
    ]);

    rows
}

fn hosting_rows(cx: &Context) -> Rows {
    let friend_begins = cx.progress.together.get().friend_begins;
    let change = move |cx: &mut Context, _| {
        hosting::change_preferences(move |preferences| preferences.friend_begins = !friend_begins, cx)
    };
    let mut rows = hosting::rows(hosting_plan, cx);
    rows.push(row(together::FRIEND_BEGINS, change).toggle(friend_begins).help(together::FRIEND_BEGINS_HELP));
    rows.extend(term_rows(cx));
    rows.push(link(look::GOMOKU_LOOK, Route::GomokuLook).help(look::GOMOKU_LOOK_HELP));
    rows
}

fn hosting_plan(cx: &mut Context) -> Plan {
    let seat = if cx.progress.together.get().friend_begins { Seat::Second } else { Seat::First };
    Plan::Gomoku(Box::new(cx.settings.gomoku.contest()), seat)
}

/// The board, the opening and the clocks.
fn term_rows(cx: &Context) -> Rows {
    let GomokuSettings { size, opening, minutes, increment_seconds, .. } = cx.settings.gomoku;
    let mut rows = vec![
        row(text::SIZE, move |cx, step| {
            cx.settings.gomoku.size = cycled(&BOARD_SIZES.map(i32::cast_unsigned), &size, step)
        })
        .choice(Phrase::of(format_args!("{size}x{size}")))
        .help(text::SIZE_HELP),
        row(opening::OPENING, move |cx, step| {
            cx.settings.gomoku.opening = cycled(&OpeningRule::ALL, &opening, step)
        })
        .choice(commentary::opening::rule(opening))
        .help(opening_help(opening)),
        row(text::CLOCK, move |cx, step| cx.settings.gomoku.minutes = cycled(&CLOCK_MINUTES, &minutes, step))
            .choice(clock_name(minutes))
            .help(text::CLOCK_HELP),
    ];
    if minutes > 0 {
        let change = move |cx: &mut Context, step| {
            cx.settings.gomoku.increment_seconds = cycled(&INCREMENT_SECONDS, &increment_seconds, step);
        };
        rows.push(
            row(text::INCREMENT, change)
                .choice(text::SECONDS.of(increment_seconds))
                .help(text::INCREMENT_HELP),
        );
    }
    rows
}

fn opening_help(rule: OpeningRule) -> Msg {
    match rule {
        OpeningRule::Free => opening::FREE_HELP,
        OpeningRule::Swap1 => opening::SWAP1_HELP,
        OpeningRule::Swap2 => opening::SWAP2_HELP,
        OpeningRule::Pro => opening::PRO_HELP,
        OpeningRule::LongPro => opening::LONG_PRO_HELP,
        OpeningRule::Soosyrv8 => opening::SOOSYRV_HELP,
        OpeningRule::Taraguchi10 => opening::TARAGUCHI_HELP,
    }
}

fn clock_name(minutes: u32) -> Phrase {
    if minutes == 0 { text::NO_CLOCK.into() } else { text::MINUTES.of(minutes) }
}
