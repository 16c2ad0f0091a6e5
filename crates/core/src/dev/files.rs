//! Reads and writes the tools' files, with errors that name the file.

use std::fmt::Display;

pub fn read_text(file: &str) -> Result<String, String> {
    std::fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))
}

pub fn read_weights<W>(file: &str, parse: impl Fn(&str) -> Option<W>) -> Result<W, String> {
    parse(&read_text(file)?).ok_or_else(|| format!("{file}: these are not weights"))
}

pub fn write_weights(file: &str, weights: &impl Display) -> Result<(), String> {
    write_text(file, &weights.to_string())
}

pub fn write_text(file: &str, text: &str) -> Result<(), String> {
    write_bytes(file, text.as_bytes())
}

pub fn read_bytes(file: &str) -> Result<Vec<u8>, String> {
    std::fs::read(file).map_err(|error| format!("{file}: {error}"))
}

pub fn write_bytes(file: &str, bytes: &[u8]) -> Result<(), String> {
    std::fs::write(file, bytes).map_err(|error| format!("{file}: {error}"))
}
