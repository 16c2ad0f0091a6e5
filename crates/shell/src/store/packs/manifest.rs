//! `pack.toml`: a pack's name, its author, and the few settings that belong to a look.

use std::path::Path;

use toml_edit::Value;

use crate::skin::BuiltIn;
use crate::store::blocks::brick_sets;
use crate::store::bundle::Kind;
use crate::store::files::document::Format;
use crate::store::typed::lines::{self, Line, quoted};
use crate::store::{Problem, Settings, settings};
use crate::text::files as text;

pub const FORMAT: Format = Format { kind: "pack", version: 1 };
pub const FILE: &str = "pack.toml";
pub const MAX_TEXT_CHARS: usize = 60;

/// What can be worn without the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Skin,
    Backgrounds,
    Theme,
    Bricks,
    Rules,
    Gomoku,
    Music,
    Effects,
}

impl Part {
    pub const ALL: [Part; 8] = [
        Part::Skin,
        Part::Backgrounds,
        Part::Theme,
        Part::Bricks,
        Part::Rules,
        Part::Gomoku,
        Part::Music,
        Part::Effects,
    ];

    /// The files that it is made of.
    pub fn kinds(self) -> &'static [Kind] {
        match self {
            Part::Skin => &[Kind::Skin, Kind::Picture, Kind::Ghost],
            Part::Backgrounds => &[Kind::Background],
            Part::Theme => &[Kind::Theme],
            Part::Bricks => &[Kind::Bricks],
            Part::Rules => &[Kind::Rules],
            Part::Gomoku => &[Kind::Board, Kind::BlackStone, Kind::WhiteStone],
            Part::Music => &[Kind::Music],
            Part::Effects => &[Kind::Effect],
        }
    }

    /// The settings that a manifest may give for it. Palettes and patterns suit the player's eyes, and are not among them.
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Part::Skin => &["skin", "tint"],
            Part::Backgrounds => &["background"],
            Part::Theme => &["theme", "field_color", "grid", "grid_color"],
            Part::Bricks => &["bricks"],
            Part::Rules | Part::Gomoku | Part::Music | Part::Effects => &[],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    pub name: String,
    pub author: String,
    /// Keys and values, as `settings::value` gives them.
    pub settings: Vec<(String, String)>,
}

impl Manifest {
    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Manifest, Problem> {
        let mut manifest = Manifest::default();
        for line in lines::read(path, bytes, FORMAT)? {
            match line.key.as_str() {
                "name" => manifest.name = one_line(&line.text()),
                "author" => manifest.author = one_line(&line.text()),
                // Notes for people.
                "description" | "license" | "licence" | "url" => {}
                _ => manifest.settings.push((line.key.clone(), checked_setting(&line)?)),
            }
        }
        Ok(manifest)
    }

    pub fn write(&self) -> String {
        let mut file = FORMAT.header();
        file += &format!("name = {}\nauthor = {}\n", quoted(&self.name), quoted(&self.author));
        for (key, value) in &self.settings {
            let is_flag = value.parse::<bool>().is_ok();
            file += &format!("{key} = {}\n", if is_flag { value.clone() } else { quoted(value) });
        }
        file
    }

    pub fn gives(&self, key: &str) -> bool {
        self.settings.iter().any(|(given, _)| given == key)
    }

    pub fn apply(&self, part: Part, to: &mut Settings) {
        for (key, value) in self.settings.iter().filter(|(key, _)| part.keys().contains(&key.as_str())) {
            settings::set_value(to, key, &Value::from(value)).expect("it was checked when it was read");
        }
    }
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().chars().take(MAX_TEXT_CHARS).collect()
}

/// A pack may name what is built in, but none of the player's files.
fn checked_setting(line: &Line) -> Result<String, Problem> {
    match line.key.as_str() {
        "skin" => Ok(line.choice(&BuiltIn::ALL, BuiltIn::id)?.id().to_owned()),
        "bricks" => Ok(line.choice(&brick_sets::BUILT_IN, |name| name)?.to_owned()),
        key if Part::ALL.iter().any(|part| part.keys().contains(&key)) => {
            let mut scratch = Settings::default();
            settings::set_value(&mut scratch, key, &line.value).map_err(|expected| line.must_be(expected))?;
            Ok(settings::value(&scratch, key))
        }
        key => Err(line.problem(text::NOT_FOR_A_PACK.of(key))),
    }
}
