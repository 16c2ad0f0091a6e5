//! Parsers for the values of options. They ignore letter case and surrounding spaces, and their errors say
//! what was expected.

use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use clap::Arg;

use crate::player::Player;

/// Makes an option take the next argument as its value, even one that starts with a hyphen.
pub fn allow_hyphen_value(argument: Arg) -> Arg {
    let is_option_with_value = !argument.is_positional() && argument.get_action().takes_values();
    argument.allow_hyphen_values(is_option_with_value)
}

/// The values that an option can have, and the name of each.
pub struct Choices<T: 'static> {
    pub all: &'static [T],
    pub name: fn(T) -> &'static str,
}

impl<T: Copy> Choices<T> {
    pub fn parse(&self, text: &str) -> Result<T, String> {
        for &choice in self.all {
            if (self.name)(choice).eq_ignore_ascii_case(text.trim()) {
                return Ok(choice);
            }
        }
        Err(format!("expected {}", self.names().join(" or ")))
    }

    /// For the help.
    pub fn list(&self) -> String {
        self.names().join(" | ")
    }

    fn names(&self) -> Vec<&str> {
        self.all.iter().map(|&choice| (self.name)(choice)).collect()
    }
}

pub fn whole_number<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.trim().parse().or(Err("expected a whole number"))
}

pub fn number_in(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    match whole_number(text) {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(format!("expected {} to {}", range.start(), range.end())),
    }
}

pub fn opponent(text: &str, max_level: u32) -> Result<Player, String> {
    if text.trim().eq_ignore_ascii_case("human") {
        return Ok(Player::Person);
    }
    match number_in(text, 1..=max_level) {
        Ok(level) => Ok(Player::Computer { level }),
        Err(_) => Err(format!("expected human or a level from 1 to {max_level}")),
    }
}

/// A path may have spaces in it, if it has no arguments after it.
pub fn command_words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = text.split_whitespace().map(str::to_owned).collect();
    if Path::new(text).is_file() {
        words = vec![text.to_owned()];
    }
    // The game may be continued from another folder.
    if let Some(program) = words.first_mut()
        && Path::new(program).is_file()
        && let Ok(path) = std::path::absolute(&program)
    {
        *program = path.to_string_lossy().into_owned();
    }
    words
}
