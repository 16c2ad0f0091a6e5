//! Skins as files. A skin is a picture, a folder or a zip, and may have a recipe beside it: `NAME.skin`.

pub mod folder;
pub mod found;
pub mod import;
pub mod opened;
pub mod recipe_file;
#[cfg(test)]
pub mod tests;
