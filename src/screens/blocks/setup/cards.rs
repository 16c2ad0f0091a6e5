//! The strips of cards: rule sets, modes, and in versus the opponents.

use super::pictures;
use crate::blocks::bot::Skill;
use crate::blocks::{ModeKind, Rules};
use crate::player::Player;
use crate::screens::Context;
use crate::screens::blocks::view::figures::Figure;
use crate::screens::blocks::view::names;
use crate::screens::dialogs::card_strip::{CardStrip, CardText};
use crate::skin::Portrait;
use crate::text::{Msg, Phrase, bot, cast, gomoku, setup as text};

// The least widths of the cards, in unscaled pixels.
const RULES_WIDTH: i32 = 114;
const MODE_WIDTH: i32 = 74;
const OPPONENT_WIDTH: i32 = 62;

pub fn strips(cx: &Context) -> Vec<CardStrip> {
    let mut strips = vec![rule_sets(cx), modes(cx)];
    if cx.settings.chosen_mode().has_rival() {
        strips.push(opponents(cx));
    }
    strips
}

fn rule_sets(cx: &Context) -> CardStrip {
    let card = |rules| {
        let title = names::of_rules(rules);
        CardText { name: title.name.into(), note: note(rules).into(), help: title.help.into() }
    };
    CardStrip {
        cards: Rules::ALL.map(card).into(),
        chosen: Rules::ALL.iter().position(|&rules| rules == cx.settings.rules).unwrap_or(0),
        min_card_width: RULES_WIDTH,
        choose: |index, cx| cx.settings.rules = Rules::ALL[index],
        paint_picture: |canvas, area, index, cx| pictures::paint_rules(canvas, area, Rules::ALL[index], cx),
    }
}

fn note(rules: Rules) -> Msg {
    match rules {
        Rules::Classic => text::CLASSIC_NOTE,
        Rules::Workshop => text::WORKSHOP_NOTE,
        Rules::Modern => text::MODERN_NOTE,
        Rules::Retro => text::RETRO_NOTE,
    }
}

fn modes(cx: &Context) -> CardStrip {
    let card = |kind| {
        let title = names::of_mode(cx.settings.mode(cx.settings.rules, kind));
        CardText { name: title.name.into(), help: title.help.into(), ..CardText::default() }
    };
    CardStrip {
        cards: ModeKind::ALL.map(card).into(),
        chosen: ModeKind::ALL.iter().position(|&kind| kind == cx.settings.mode).unwrap_or(0),
        min_card_width: MODE_WIDTH,
        choose: |index, cx| cx.settings.mode = ModeKind::ALL[index],
        paint_picture: |canvas, area, index, cx| pictures::paint_mode(canvas, area, ModeKind::ALL[index], cx),
    }
}

fn opponents(cx: &Context) -> CardStrip {
    let players = Player::choices(Skill::LEVELS);
    CardStrip {
        cards: players.iter().map(|&player| opponent_card(player, cx)).collect(),
        chosen: players.iter().position(|&player| player == cx.settings.versus.opponent).unwrap_or(0),
        min_card_width: OPPONENT_WIDTH,
        choose: |index, cx| cx.settings.versus.opponent = Player::choices(Skill::LEVELS)[index],
        paint_picture: |canvas, area, index, _| {
            Portrait::blocks(Player::choices(Skill::LEVELS)[index], 1).paint(canvas, area);
        },
    }
}

pub fn opponent_name(opponent: Player) -> Msg {
    opponent.computer_level().map_or(gomoku::A_FRIEND, cast::blocks_name)
}

fn opponent_card(opponent: Player, cx: &Context) -> CardText {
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
    CardText { name: opponent_name(opponent).into(), help, ..CardText::default() }
}
