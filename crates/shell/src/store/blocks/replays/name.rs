//! A replay's file name. It says what the list shows, so thousands are listed without opening one.

use time::OffsetDateTime;

use crate::blocks::{End, Game, Grade, Mode, Ranking, Rules, Ruleset, in_milliseconds};
use crate::store::paths::{timestamp, title};

const SUFFIX: &str = ".replay";
const BEST_TAG: &str = "best";
const STAR_TAG: &str = "star";
/// What goes before the name of own rules, which is cut to the length below.
const OWN_PREFIX: &str = "own-";
const MAX_OWN_NAME_CHARS: usize = 24;

/// The parts of a name such as `2027-01-15 08.00.00 modern sprint-40 1m02.350s best.replay`.
pub struct Label<'a> {
    pub date: &'a str,
    pub time: &'a str,
    /// None for own rules.
    pub rules: Option<Rules>,
    pub own_name: String,
    pub mode: Mode,
    pub result: &'a str,
    pub best: bool,
}

impl Label<'_> {
    /// None for a file that someone has named themselves.
    pub fn parse(name: &str) -> Option<Label<'_>> {
        let words: Vec<_> = name.strip_suffix(SUFFIX)?.split(' ').collect();
        let [date, time, rules, mode, result, ref tags @ ..] = words[..] else { return None };
        let is_ours = has_form(date, "0000-00-00")
            && has_form(time, "00.00.00")
            && is_result(result)
            && tags.iter().all(|tag| is_known_tag(tag));
        if !is_ours {
            return None;
        }
        let own_name = rules.strip_prefix(OWN_PREFIX);
        Some(Label {
            date,
            time,
            rules: if own_name.is_some() { None } else { Some(Rules::from_id(rules)?) },
            own_name: own_name.unwrap_or_default().replace('_', " "),
            mode: Mode::parse(mode)?,
            result,
            best: tags.contains(&BEST_TAG),
        })
    }
}

/// Each `0` in the form stands for a digit.
fn has_form(word: &str, form: &str) -> bool {
    word.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }).eq(form.bytes())
}

/// Whether `result_word` could have made it.
fn is_result(word: &str) -> bool {
    let letters = word.replace(|character: char| character.is_ascii_digit(), "");
    word.starts_with(|character: char| character.is_ascii_digit())
        && ["", "m.s", "of", "-", "-S", "-M", "-GM"].contains(&letters.as_str())
}

/// A number is what `Store::free_path` adds.
fn is_known_tag(word: &str) -> bool {
    word == BEST_TAG || word == STAR_TAG || word.parse::<u32>().is_ok()
}

/// The name of a finished game's file, without tags or extension.
pub fn stem(game: &Game, local_time: OffsetDateTime) -> String {
    let setup = game.setup();
    format!("{} {} {} {}", timestamp(local_time), rules_word(&setup.rules), setup.mode, result_word(game))
}

fn rules_word(rules: &Ruleset) -> String {
    if let Some(built_in) = rules.id().built_in() {
        return built_in.id().to_owned();
    }
    let name = title(&rules.origin.name).replace(|character: char| !character.is_alphanumeric(), "_");
    OWN_PREFIX.chars().chain(name.chars().take(MAX_OWN_NAME_CHARS)).collect()
}

/// `1m02.350s` for a time, `12of40` for a race cut short, `1-0` or `0-1` for versus, `512-S1` for a level and its
/// grade, and otherwise the number that the game is ranked by.
fn result_word(game: &Game) -> String {
    let mode = game.setup().mode;
    let ranking = game.setup().ranking();
    if ranking.needs_goal() && game.progress() < mode.lines {
        format!("{}of{}", game.progress(), mode.lines)
    } else if ranking == Ranking::HighestGrade {
        match game.grading().grade {
            Grade::NONE => game.tally().level.to_string(),
            grade => format!("{}-{grade}", game.tally().level),
        }
    } else if ranking.is_by_time() {
        let milliseconds = in_milliseconds(game.clock());
        let seconds = milliseconds / 1000;
        format!("{}m{:02}.{:03}s", seconds / 60, seconds % 60, milliseconds % 1000)
    } else if mode.has_rival() {
        let has_won = game.outcome() == Some(End::Finished);
        String::from(if has_won { "1-0" } else { "0-1" })
    } else {
        game.result().to_string()
    }
}

pub fn from_stem(stem: &str, best: bool) -> String {
    if best { format!("{stem} {BEST_TAG}{SUFFIX}") } else { format!("{stem}{SUFFIX}") }
}

/// Ignores the tags.
pub fn has_stem(name: &str, stem: &str) -> bool {
    name.strip_prefix(stem).is_some_and(|rest| rest.starts_with([' ', '.']))
}

pub fn is_starred(name: &str) -> bool {
    words(name).any(|word| word == STAR_TAG)
}

pub fn with_star_toggled(name: &str) -> String {
    let mut new_words: Vec<_> = words(name).filter(|&word| word != STAR_TAG).collect();
    if !is_starred(name) {
        new_words.push(STAR_TAG);
    }
    new_words.join(" ") + SUFFIX
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.trim_end_matches(SUFFIX).split(' ')
}
