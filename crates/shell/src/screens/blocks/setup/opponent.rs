//! Choosing whom to play in versus, and on what terms.

use std::path::{Path, PathBuf};

use super::rule_rows::match_rows;
use super::start;
use crate::blocks::Mode;
use crate::blocks::bot::{Skill, tbp};
use crate::gfx::{Canvas, Rect};
use crate::player::Player;
use crate::screens::blocks::view::figures::Figure;
use crate::screens::dialogs::card_strip::{CardStrip, CardText};
use crate::screens::dialogs::form::{Change, Form, Rows, link, row};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Route, links};
use crate::skin::Portrait;
use crate::store::{Problem, file_name};
use crate::text::{Msg, Phrase, bot, cast, gomoku, setup as text};
use crate::ui::Row;

// Lengths in unscaled pixels.
const MIN_CARD_WIDTH: i32 = 112;
const NAME_HEIGHT: i32 = 24;

pub fn screen() -> Form {
    Form::new(gomoku::OPPONENT, rows).with_large_strip(|cx| vec![faces(cx)])
}

fn faces(cx: &Context) -> CardStrip {
    let players = Player::choices(Skill::LEVELS);
    CardStrip {
        cards: players.iter().map(|&player| card(player, cx)).collect(),
        chosen: players.iter().position(|&player| player == cx.settings.versus.opponent).unwrap_or(0),
        min_card_width: MIN_CARD_WIDTH,
        choose: |index, cx| cx.settings.versus.opponent = Player::choices(Skill::LEVELS)[index],
        paint_picture: paint_face,
    }
}

fn paint_face(canvas: &mut Canvas, area: Rect, index: usize, cx: &Context) {
    let opponent = Player::choices(Skill::LEVELS)[index];
    Portrait::blocks(opponent, 1).paint(canvas, area);
    if let Some(level) = opponent.computer_level() {
        cx.ui.number_tag(canvas, area, level as usize);
    }
}

/// With the name.
pub fn paint_portrait(canvas: &mut Canvas, mut area: Rect, cx: &Context) {
    let ui = &cx.ui;
    let opponent = cx.settings.versus.opponent;
    let caption = area.cut_bottom(ui.px(NAME_HEIGHT));
    canvas.clipped(area, |canvas| Portrait::blocks(opponent, 1).paint(canvas, area));
    ui.sunken_frame(canvas, area);
    let title = text::AGAINST.with([name(opponent).into()]);
    canvas.text(caption, ui.body().colored(ui.theme.accent).centred(), ui.phrase(&title));
}

pub fn name(opponent: Player) -> Msg {
    opponent.computer_level().map_or(gomoku::A_FRIEND, cast::blocks_name)
}

fn card(opponent: Player, cx: &Context) -> CardText {
    let [won, lost] = cx.progress.versus.against(opponent);
    let has_met = won > 0 || lost > 0;
    let mut help = match opponent {
        Player::Person => bot::FRIEND_HELP.into(),
        Player::Computer { level } => {
            let pace = bot::PACE.of(Figure::per_second(1, Skill::level(level).ticks_per_brick));
            // A narrow window has no room for both the introduction and the tally.
            let about = if has_met {
                pace
            } else {
                text::TWO_SENTENCES.with([cast::blocks_about(level).into(), pace])
            };
            text::OPPONENT_HELP.with([Phrase::of(level), about])
        }
    };
    if has_met {
        let tally = if opponent.is_computer() { bot::TALLY } else { bot::TALLY_FOR_TWO };
        help = tally.with([help, Phrase::of(won), Phrase::of(lost)]);
    }
    CardText { name: name(opponent).into(), help, ..CardText::default() }
}

fn rows(cx: &Context) -> Rows {
    let opponent = cx.settings.versus.opponent;
    let mut rows = vec![start::button(cx)];
    let labels = match opponent {
        Player::Computer { .. } => [bot::HANDICAP, bot::RIVALS_HANDICAP],
        Player::Person => [bot::FIRST_HANDICAP, bot::SECOND_HANDICAP],
    };
    rows.extend(match_rows(labels, cx));
    if opponent == Player::Person {
        rows.push(link(bot::KEYS_FOR_TWO, Route::KeysForTwo).help(bot::KEYS_FOR_TWO_HELP));
        if cx.ruleset().timing.uses_handling() {
            rows.push(links::handling(1));
        }
    } else if tbp::suits(&cx.blocks_setup(Mode::VERSUS, 0)) {
        rows.push(outside_bot_row(cx));
    }
    rows
}

fn outside_bot_row(cx: &Context) -> Row<Change> {
    let Some(program) = cx.progress.outside_bot.get().command.first() else {
        let choose =
            row(bot::OUTSIDE_BOT, |cx, _| cx.open(Prompt::for_file(bot::OUTSIDE_BOT, choose_outside_bot)));
        return choose.link(bot::NO_OUTSIDE_BOT).help(bot::OUTSIDE_BOT_HELP);
    };
    let remove = row(bot::OUTSIDE_BOT, |cx, _| set_outside_bot(Vec::new(), cx));
    remove.note(Phrase::of(file_name(Path::new(program)))).help(bot::REMOVE_BOT_HELP)
}

fn choose_outside_bot(path: PathBuf, cx: &mut Context) -> Result<Accepted, Phrase> {
    cx.store.disk.read_start(&path, 1).map_err(|error| Problem::from_io(&path, &error))?;
    // With no folder in it, the name would be looked for along the system's path.
    set_outside_bot(vec![Path::new(".").join(path).to_string_lossy().into_owned()], cx);
    Ok(Accepted::Done)
}

fn set_outside_bot(command: Vec<String>, cx: &mut Context) {
    cx.progress.outside_bot.change(Box::new(move |bot| bot.command.clone_from(&command)), &mut cx.autosave);
}
