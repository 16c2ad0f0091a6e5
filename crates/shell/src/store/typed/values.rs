//! How each type of setting is written, and the forms in which it is read.

use std::ops::RangeInclusive;

use toml_edit::Value;

use crate::blocks::Rgb;
use crate::decode;
use crate::gfx::Size;
use crate::input::Key;
use crate::player::Player;
use crate::store::player;
use crate::text::{Phrase, files as text};

/// A borrowed field of `Settings`, which converts to and from TOML.
pub trait Setting {
    fn get(&self) -> Value;

    /// If the value is invalid nothing changes, and the error says what was expected.
    fn set(&mut self, value: &Value) -> Result<(), Phrase>;
}

/// A key or a heading as we spell it. Capitals, hyphens and the spelling "colour" are accepted.
pub fn normalized(typed: &str) -> String {
    typed.trim().to_ascii_lowercase().replace('-', "_").replace("colour", "color")
}

/// A single value as lower-case text, whether or not it was quoted.
pub fn plain_text(value: &Value) -> String {
    let written = match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(flag) => flag.value().to_string(),
        other => other.to_string(),
    };
    decode::narrowed(&written).trim().to_ascii_lowercase()
}

impl Setting for &mut bool {
    fn get(&self) -> Value {
        (**self).into()
    }

    fn set(&mut self, value: &Value) -> Result<(), Phrase> {
        **self = match plain_text(value).as_str() {
            "true" | "on" | "yes" | "1" => true,
            "false" | "off" | "no" | "0" => false,
            _ => return Err(text::ONE_OF.of("true, false")),
        };
        Ok(())
    }
}

/// A whole number in a range.
pub struct Number<'a> {
    field: &'a mut u32,
    range: RangeInclusive<u32>,
    allows_zero: bool,
}

impl<'a> Number<'a> {
    pub fn new(field: &'a mut u32, range: RangeInclusive<u32>) -> Self {
        Self { field, range, allows_zero: false }
    }

    /// For a setting in which 0 leaves the choice to the game.
    pub fn or_zero(self) -> Self {
        Self { allows_zero: true, ..self }
    }
}

impl Setting for Number<'_> {
    fn get(&self) -> Value {
        i64::from(*self.field).into()
    }

    fn set(&mut self, value: &Value) -> Result<(), Phrase> {
        match plain_text(value).parse() {
            Ok(number) if self.range.contains(&number) || (self.allows_zero && number == 0) => {
                *self.field = number;
                Ok(())
            }
            _ => Err(text::A_NUMBER.with([Phrase::of(self.range.start()), Phrase::of(self.range.end())])),
        }
    }
}

/// A person, or the computer at one of its levels.
pub struct Opponent<'a> {
    field: &'a mut Player,
    max_level: u32,
}

impl<'a> Opponent<'a> {
    pub fn new(field: &'a mut Player, max_level: u32) -> Self {
        Self { field, max_level }
    }
}

impl Setting for Opponent<'_> {
    fn get(&self) -> Value {
        i64::from(player::to_number(*self.field)).into()
    }

    fn set(&mut self, value: &Value) -> Result<(), Phrase> {
        let number = plain_text(value).parse().ok();
        let Some(player) = number.and_then(|number| player::from_number(number, self.max_level)) else {
            return Err(text::A_NUMBER.with([Phrase::of(player::PERSON), Phrase::of(self.max_level)]));
        };
        *self.field = player;
        Ok(())
    }
}

/// One of a list of options, written as its id.
pub struct Choice<'a, T> {
    field: &'a mut T,
    options: Vec<T>,
    id: fn(T) -> &'static str,
}

impl<'a, T: Copy> Choice<'a, T> {
    pub fn new(field: &'a mut T, options: &[T], id: fn(T) -> &'static str) -> Self {
        Self { field, options: options.to_vec(), id }
    }
}

impl<T: Copy> Setting for Choice<'_, T> {
    fn get(&self) -> Value {
        (self.id)(*self.field).into()
    }

    fn set(&mut self, value: &Value) -> Result<(), Phrase> {
        let written = plain_text(value);
        let ids: Vec<_> = self.options.iter().copied().map(self.id).collect();
        let Some(index) = ids.iter().position(|&id| id == written) else {
            return Err(text::ONE_OF.of(ids.join(", ")));
        };
        *self.field = self.options[index];
        Ok(())
    }
}

/// The name of a file in one of our folders, or of something built in.
impl Setting for &mut String {
    fn get(&self) -> Value {
        if !self.contains('\n') {
            return self.as_str().into();
        }
        // As a value it would be spread over lines, and as a key it is escaped.
        toml_edit::Key::new(self.as_str()).to_string().parse().expect("a quoted key is a valid string")
    }

    fn set(&mut self, value: &Value) -> Result<(), Phrase> {
        let name = value.as_str().ok_or(text::A_FILE_NAME)?;
        let leaves_folder = [".", ".."].contains(&name)
            || name.contains('/')
            || (cfg!(windows) && name.contains(['\\', ':']));
        if leaves_folder {
            return Err(text::A_FILE_NAME.into());
        }
        **self = name.to_owned();
        Ok(())
    }
}

/// Any words on one line.
pub struct Text<'a>(pub &'a mut String);

impl Setting for Text<'_> {
    fn get(&self) -> Value {
        self.0.as_str().into()
    }

    fn set(&mut self, value: &Value) -> Result<(), Phrase> {
        *self.0 =
            value.as_str().map_or_else(|| plain_text(value), |text| text.replace(char::is_control, " "));
        Ok(())
    }
}

impl Setting for &mut Rgb {
    fn get(&self) -> Value {
        self.to_string().into()
    }

    fn set(&mut self, value: &Value) -> Result<(), Phrase> {
        **self = Rgb::parse(&plain_text(value)).ok_or(text::A_COLOR)?;
        Ok(())
    }
}

impl Setting for &mut Size {
    fn get(&self) -> Value {
        format!("{}x{}", self.w, self.h).into()
    }

    fn set(&mut self, value: &Value) -> Result<(), Phrase> {
        **self = Size::parse(&plain_text(value)).ok_or(text::A_SIZE)?;
        Ok(())
    }
}

/// The keys of one command: a list, or a single name. An empty name holds the place of a missing first key.
impl Setting for &mut [Option<Key>; 2] {
    fn get(&self) -> Value {
        match **self {
            [None, Some(second)] => [String::new(), second.to_string()].into_iter().collect(),
            keys => keys.iter().flatten().map(Key::to_string).collect(),
        }
    }

    fn set(&mut self, value: &Value) -> Result<(), Phrase> {
        let names = match value.as_array() {
            Some(list) => list.iter().map(plain_text).collect(),
            None => vec![plain_text(value)],
        };
        let mut keys = Vec::new();
        for name in names.iter().filter(|name| !name.is_empty()) {
            keys.push(Key::from_name(name).ok_or(text::TWO_KEYS)?);
        }
        **self = match keys[..] {
            [] => [None, None],
            [only] if names.len() == 2 && names[0].is_empty() => [None, Some(only)],
            [only] => [Some(only), None],
            [first, second] => [Some(first), Some(second)],
            _ => return Err(text::TWO_KEYS.into()),
        };
        Ok(())
    }
}
