//! How each type of setting is written, and the forms in which it is read.

use std::ops::RangeInclusive;

use toml_edit::Value;

use crate::blocks::Rgb;
use crate::gfx::Size;
use crate::input::Key;
use crate::player::Player;
use crate::store::player;
use crate::text::{Phrase, files as text};

pub trait Setting {
    fn value(&self) -> Value;

    /// Changes nothing if it fails, and then says what it expected.
    fn read(&mut self, value: &Value) -> Result<(), Phrase>;
}

/// A lone value as plain lower-case text, whether or not it was quoted.
pub fn word(value: &Value) -> String {
    let written = match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(flag) => flag.value().to_string(),
        _ => String::new(),
    };
    crate::decode::narrowed(&written).trim().to_ascii_lowercase()
}

impl Setting for &mut bool {
    fn value(&self) -> Value {
        (**self).into()
    }

    fn read(&mut self, value: &Value) -> Result<(), Phrase> {
        **self = match word(value).as_str() {
            "true" | "on" | "yes" | "1" => true,
            "false" | "off" | "no" | "0" => false,
            _ => return Err(text::ONE_OF.of("true, false")),
        };
        Ok(())
    }
}

pub struct Within<'a>(pub &'a mut u32, pub RangeInclusive<u32>);

impl Setting for Within<'_> {
    fn value(&self) -> Value {
        i64::from(*self.0).into()
    }

    fn read(&mut self, value: &Value) -> Result<(), Phrase> {
        let number = word(value).parse().ok().filter(|number| self.1.contains(number));
        *self.0 = number
            .ok_or_else(|| text::A_NUMBER.with([Phrase::of(self.1.start()), Phrase::of(self.1.end())]))?;
        Ok(())
    }
}

pub struct Opponent<'a> {
    pub player: &'a mut Player,
    /// How many the computer has in this game.
    pub levels: u32,
}

impl Setting for Opponent<'_> {
    fn value(&self) -> Value {
        i64::from(player::to_number(*self.player)).into()
    }

    fn read(&mut self, value: &Value) -> Result<(), Phrase> {
        let number = word(value).parse().ok();
        let Some(player) = number.and_then(|number| player::from_number(number, self.levels)) else {
            return Err(text::A_NUMBER.with([Phrase::of(0), Phrase::of(self.levels)]));
        };
        *self.player = player;
        Ok(())
    }
}

pub struct Among<'a, T> {
    chosen: &'a mut T,
    choices: Vec<T>,
    id: fn(T) -> &'static str,
}

impl<'a, T: Copy> Among<'a, T> {
    pub fn new(chosen: &'a mut T, choices: &[T], id: fn(T) -> &'static str) -> Self {
        Self { chosen, choices: choices.to_vec(), id }
    }
}

impl<T: Copy> Setting for Among<'_, T> {
    fn value(&self) -> Value {
        (self.id)(*self.chosen).into()
    }

    fn read(&mut self, value: &Value) -> Result<(), Phrase> {
        let ids: Vec<_> = self.choices.iter().map(|&choice| (self.id)(choice)).collect();
        let index =
            ids.iter().position(|id| *id == word(value)).ok_or_else(|| text::ONE_OF.of(ids.join(", ")))?;
        *self.chosen = self.choices[index];
        Ok(())
    }
}

/// The name of a file in one of our folders, or of something built in.
impl Setting for &mut String {
    fn value(&self) -> Value {
        self.as_str().into()
    }

    fn read(&mut self, value: &Value) -> Result<(), Phrase> {
        let stays_in_folder =
            |name: &&str| !(name.contains('/') || cfg!(windows) && name.contains(['\\', ':']));
        **self = value.as_str().filter(stays_in_folder).ok_or(text::A_FILE_NAME)?.trim().to_owned();
        Ok(())
    }
}

impl Setting for &mut Rgb {
    fn value(&self) -> Value {
        self.to_string().into()
    }

    fn read(&mut self, value: &Value) -> Result<(), Phrase> {
        **self = Rgb::parse(&word(value)).ok_or(text::A_COLOR)?;
        Ok(())
    }
}

impl Setting for &mut Size {
    fn value(&self) -> Value {
        format!("{}x{}", self.w, self.h).into()
    }

    fn read(&mut self, value: &Value) -> Result<(), Phrase> {
        **self = Size::parse(&word(value)).ok_or(text::A_SIZE)?;
        Ok(())
    }
}

impl Setting for &mut [Option<Key>; 2] {
    fn value(&self) -> Value {
        self.iter().flatten().map(Key::to_string).collect()
    }

    fn read(&mut self, value: &Value) -> Result<(), Phrase> {
        let names: Vec<_> =
            value.as_array().map_or(vec![word(value)], |names| names.iter().map(word).collect());
        let keys: Option<Vec<_>> =
            names.iter().filter(|name| !name.is_empty()).map(|name| Key::named(name)).collect();
        let keys = keys.filter(|keys| keys.len() <= 2).ok_or(text::TWO_KEYS)?;
        **self = [keys.first().copied(), keys.get(1).copied()];
        Ok(())
    }
}
