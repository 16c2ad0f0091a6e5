//! TOML files that people may type: the settings, rules, recipes, themes and the manifests of packs.

pub mod lines;
pub mod repair;
pub mod values;
