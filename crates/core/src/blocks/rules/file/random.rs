//! Seeded rule files for tests.

use super::keys::KEYS;
use super::{Key, Takes, Value, resolve};
use crate::blocks::Rules;
use crate::random::Random;

/// A base and some keys, with values that are often at the ends of their ranges. They may contradict each other.
pub fn random_file(random: &mut Random) -> String {
    let mut file =
        format!("kind = \"rules\"\nbase = \"{}\"\n", Rules::ALL[random.below(Rules::ALL.len())].id());
    let odds = [3, 8, 20][random.below(3)];
    let mut given: Vec<&Key> = Vec::new();
    for key in &KEYS[1..] {
        // Grades would mostly be refused without these.
        if key.name == "levelling" && random.below(2) == 0 {
            file += "levelling = \"sections\"\n";
            given.push(key);
        }
        // Most keys lie in tables, which would crowd out the others.
        let is_drawn = random.below(if key.name.contains('.') { 3 * odds } else { odds }) == 0;
        if is_drawn && !given.iter().any(|earlier| resolve::replaces(key, earlier)) {
            file += &format!("{} = {}\n", key.name, random_value(key, random));
            given.push(key);
        }
    }
    file
}

fn random_value(key: &Key, random: &mut Random) -> Value {
    let length = 1 + random.below(6);
    let is_none = key.may_be_none && (key.takes == Takes::Word(&[]) || random.below(3) == 0);
    let mut number = |min: i32, max: i32| {
        let span = (max - min) as usize;
        let offset = [0, span, random.below(span + 1), random.below(span.min(12) + 1)][random.below(4)];
        i64::from(min) + offset as i64
    };
    let mut numbers =
        |count, min, max| Value::List((0..count).map(|_| Value::Number(number(min, max))).collect());
    match key.takes {
        _ if is_none => Value::None,
        Takes::Numbers { min, max } => numbers(length, min, max),
        Takes::Rows { width, min, max } => {
            Value::List((0..length).map(|_| numbers(width, min, max)).collect())
        }
        Takes::Kicks => {
            Value::List((1..length).map(|_| numbers(2, -Key::MAX_KICK_CELLS, Key::MAX_KICK_CELLS)).collect())
        }
        Takes::Number { min, max } => Value::Number(number(min, max)),
        Takes::Flag => Value::Flag(random.below(2) == 0),
        Takes::Word(words) => Value::Word(words[random.below(words.len())]),
        Takes::Words(words) => {
            let kept = words.iter().enumerate().filter(|&(index, _)| index < 3 || random.below(2) == 0);
            kept.map(|(_, &word)| word).collect::<Vec<_>>().into()
        }
    }
}
