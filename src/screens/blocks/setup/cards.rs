//! The strips of cards: rule sets and modes.

use super::pictures;
use crate::blocks::{ModeKind, Rules};
use crate::screens::Context;
use crate::screens::blocks::view::names;
use crate::screens::dialogs::card_strip::{CardStrip, CardText};
use crate::text::{Msg, setup as text};

// The least widths of the cards, in unscaled pixels.
const RULES_WIDTH: i32 = 114;
const MODE_WIDTH: i32 = 74;

pub fn strips(cx: &Context) -> Vec<CardStrip> {
    vec![rule_sets(cx), modes(cx)]
}

pub fn rule_sets(cx: &Context) -> CardStrip {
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
