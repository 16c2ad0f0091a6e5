//! The strips of cards: rule sets and modes. A card stands for its variants too, which a row then chooses between.

use crate::blocks::{ModeKind, Rules};
use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::screens::blocks::view::{names, rule_pictures};
use crate::screens::dialogs::card_strip::{CardStrip, CardText};
use crate::text::blocks::rules;
use crate::text::{Msg, setup as text};

/// In unscaled pixels.
const MIN_CARD_WIDTH: i32 = 74;

/// In the order of `Rules::FAMILIES`.
const NOTES: [Msg; Rules::FAMILIES.len()] =
    [text::CLASSIC_NOTE, text::WORKSHOP_NOTE, text::MODERN_NOTE, text::RETRO_NOTE, text::MASTER_NOTE];

pub fn strips(cx: &Context) -> Vec<CardStrip> {
    vec![rule_sets(cx), modes(cx)]
}

/// The card of the player's own comes last.
pub fn rule_sets(cx: &Context) -> CardStrip {
    let mut cards = Vec::new();
    let mut chosen = Rules::FAMILIES.len();
    for (index, family) in Rules::FAMILIES.into_iter().enumerate() {
        let title = names::of_rules(family);
        cards.push(CardText { name: title.name.into(), note: NOTES[index].into(), help: title.help.into() });
        if family == cx.settings.rules.family() && !cx.settings.use_own_rules {
            chosen = index;
        }
    }
    cards.push(CardText {
        name: rules::OWN.into(),
        note: text::OWN_NOTE.into(),
        help: rules::OWN_HELP.into(),
    });
    CardStrip {
        cards,
        chosen,
        min_card_width: MIN_CARD_WIDTH,
        choose: choose_rules,
        paint_picture: paint_rules,
    }
}

fn choose_rules(index: usize, cx: &mut Context) {
    let present = cx.settings.rules;
    match Rules::FAMILIES.get(index) {
        Some(&family) => cx.settings.choose_rules(if family == present.family() { present } else { family }),
        None => cx.settings.use_own_rules = true,
    }
}

fn paint_rules(canvas: &mut Canvas, area: Rect, index: usize, cx: &Context) {
    match Rules::FAMILIES.get(index) {
        Some(&family) => rule_pictures::paint_rules(canvas, area, family, cx),
        None => rule_pictures::paint_controls(canvas, area, cx),
    }
}

fn modes(cx: &Context) -> CardStrip {
    let card = |kind| {
        let title = names::of_mode(cx.settings.mode(cx.ruleset(), kind));
        CardText { name: title.name.into(), help: title.help.into(), ..CardText::default() }
    };
    CardStrip {
        cards: ModeKind::FAMILIES.map(card).into(),
        chosen: ModeKind::FAMILIES.iter().position(|&kind| kind == cx.settings.mode.family()).unwrap_or(0),
        min_card_width: MIN_CARD_WIDTH,
        choose: |index, cx| {
            if cx.settings.mode.family() != ModeKind::FAMILIES[index] {
                cx.settings.mode = ModeKind::FAMILIES[index];
            }
        },
        paint_picture: |canvas, area, index, cx| {
            rule_pictures::paint_mode(canvas, area, ModeKind::FAMILIES[index], cx)
        },
    }
}
