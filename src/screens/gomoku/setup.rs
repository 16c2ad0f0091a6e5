//! Setting up a game of Gomoku, beside a picture of the board.

use super::BOARD_SIZES;
use super::view::{describe, sample};
use crate::gomoku::Rule;
use crate::gomoku::engine::Level;
use crate::player::Player;
use crate::screens::dialogs::form::{Form, Rows, cycled, link, row, toggle};
use crate::screens::{Context, Route, links};
use crate::services::skins::Slot;
use crate::store::settings::GomokuSettings;
use crate::text::{Msg, Phrase, coach, common, gomoku as text, look, study};

/// Zero is a game without clocks.
const CLOCK_MINUTES: [u32; 6] = [0, 1, 3, 5, 10, 20];

pub fn screen() -> Form {
    Form::new(text::NAME, rows).with_preview(sample::paint)
}

pub fn look_screen() -> Form {
    Form::new(look::GOMOKU_LOOK, look_rows).with_preview(sample::paint)
}

fn rows(cx: &Context) -> Rows {
    let GomokuSettings { opponent, computer_first, rule, size, swap2, minutes } = cx.settings.gomoku;
    let mut rows = vec![
        row(common::START, |cx, _| cx.go_to(Route::NewGomoku(cx.settings.gomoku.contest())))
            .primary()
            .help(rule_help(rule)),
        row(text::OPPONENT, move |cx, step| {
            cx.settings.gomoku.opponent = cycled(&Player::choices(Level::COUNT), &opponent, step)
        })
        .choice(opponent_name(opponent))
        .help(opponent_help(opponent, cx)),
    ];
    if opponent.is_computer() {
        rows.push(
            toggle(text::COMPUTER_FIRST, computer_first, |settings| &mut settings.gomoku.computer_first)
                .help(text::COMPUTER_FIRST_HELP),
        );
    }
    rows.extend([
        row(text::RULE, move |cx, step| cx.settings.gomoku.rule = cycled(&Rule::ALL, &rule, step))
            .choice(describe::rule(rule))
            .help(rule_help(rule)),
        row(text::SIZE, move |cx, step| {
            cx.settings.gomoku.size = cycled(&BOARD_SIZES.map(i32::cast_unsigned), &size, step)
        })
        .choice(Phrase::of(format_args!("{size}x{size}")))
        .help(text::SIZE_HELP),
        toggle(text::SWAP2, swap2, |settings| &mut settings.gomoku.swap2).help(text::SWAP2_HELP),
        row(text::CLOCK, move |cx, step| cx.settings.gomoku.minutes = cycled(&CLOCK_MINUTES, &minutes, step))
            .choice(clock_name(minutes))
            .help(text::CLOCK_HELP),
    ]);
    rows.extend([
        link(coach::PUZZLES, Route::Puzzles).help(coach::PUZZLES_HELP),
        link(study::MY_GAMES, Route::MyGames).help(study::MY_GAMES_HELP),
        link(study::STUDY_BOARD, Route::NewStudyBoard).help(study::STUDY_BOARD_HELP),
    ]);
    rows.extend(look_rows(cx));
    rows
}

fn look_rows(cx: &Context) -> Rows {
    let settings = &cx.settings;
    vec![
        links::picker(Slot::Board, cx),
        links::picker(Slot::BlackStone, cx),
        links::picker(Slot::WhiteStone, cx),
        toggle(text::COORDINATES, settings.coordinates, |settings| &mut settings.coordinates)
            .help(text::COORDINATES_HELP),
        toggle(text::MOVE_NUMBERS, settings.move_numbers, |settings| &mut settings.move_numbers)
            .help(text::MOVE_NUMBERS_HELP),
        toggle(text::MARK_THREATS, settings.mark_threats, |settings| &mut settings.mark_threats)
            .help(text::MARK_THREATS_HELP),
    ]
}

fn opponent_name(opponent: Player) -> Phrase {
    match opponent {
        Player::Person => text::A_FRIEND.into(),
        Player::Computer { level } => describe::level(level),
    }
}

fn opponent_help(opponent: Player, cx: &Context) -> Phrase {
    match opponent {
        Player::Person => text::A_FRIEND_HELP.into(),
        Player::Computer { level } => {
            let totals = describe::totals(cx.progress.tally.against(level));
            let about = crate::text::cast::gomoku_about(level).into();
            text::LEVEL_HELP.with([Phrase::of(level), describe::level_name(level).into(), about, totals])
        }
    }
}

fn rule_help(rule: Rule) -> Msg {
    match rule {
        Rule::Freestyle => text::FREESTYLE_HELP,
        Rule::Standard => text::STANDARD_HELP,
        Rule::Renju => text::RENJU_HELP,
    }
}

fn clock_name(minutes: u32) -> Phrase {
    if minutes == 0 { text::NO_CLOCK.into() } else { text::MINUTES.of(minutes) }
}
