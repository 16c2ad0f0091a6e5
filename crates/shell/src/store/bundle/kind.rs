//! What a file in a bundle is for, going by its name and its folder.

use crate::sound::Cue;

const PICTURE_EXTENSIONS: [&str; 8] = ["png", "apng", "jpg", "jpeg", "jfif", "gif", "bmp", "webp"];
const SOUND_EXTENSIONS: [&str; 5] = ["ogg", "oga", "mp3", "wav", "flac"];
/// Pictures that show the rest, and are no part of it.
const SHOWCASES: [&str; 4] = ["preview", "cover", "screenshot", "thumbnail"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Manifest,
    /// In the folder for the skin.
    Skin,
    /// In no folder that we know. Such pictures are the skin, unless that has a folder.
    Picture,
    Recipe,
    Ghost,
    Background,
    Board,
    BlackStone,
    WhiteStone,
    Theme,
    Bricks,
    Rules,
    Music,
    Effect,
}

impl Kind {
    /// None for a file that we do not use.
    pub fn of(name: &str) -> Option<Kind> {
        let name = name.to_lowercase();
        let mut parts: Vec<&str> = name.split('/').collect();
        // macOS adds a folder of look-alikes to every zip.
        if parts.iter().any(|part| part.starts_with('.') || *part == "__macosx") {
            return None;
        }
        let (stem, extension) = parts.pop()?.rsplit_once('.')?;
        match extension {
            "toml" if stem == "pack" && !parts.contains(&"rules") => Some(Kind::Manifest),
            "toml" if stem == "rules" || parts.contains(&"rules") => Some(Kind::Rules),
            "rules" => Some(Kind::Rules),
            "skin" => Some(Kind::Recipe),
            "theme" => Some(Kind::Theme),
            "bricks" => Some(Kind::Bricks),
            _ if PICTURE_EXTENSIONS.contains(&extension) => of_picture(&parts, stem),
            _ if SOUND_EXTENSIONS.contains(&extension) => of_sound(&parts, stem),
            _ => None,
        }
    }

    pub fn is_of_skin(self) -> bool {
        matches!(self, Kind::Skin | Kind::Picture | Kind::Recipe | Kind::Ghost)
    }

    pub fn is_picture(self) -> bool {
        use Kind::*;
        matches!(self, Skin | Picture | Ghost | Background | Board | BlackStone | WhiteStone)
    }
}

pub fn has_picture_extension(name: &str) -> bool {
    name.to_lowercase().rsplit_once('.').is_some_and(|(_, extension)| PICTURE_EXTENSIONS.contains(&extension))
}

/// The innermost folder that we know decides.
fn of_picture(folders: &[&str], stem: &str) -> Option<Kind> {
    for folder in folders.iter().rev() {
        match *folder {
            "skin" | "skins" => return Some(Kind::Skin),
            "ghost" => return Some(Kind::Ghost),
            "background" | "backgrounds" => return Some(Kind::Background),
            "gomoku" | "board" | "stones" if stem.starts_with("black") => return Some(Kind::BlackStone),
            "gomoku" | "board" | "stones" if stem.starts_with("white") => return Some(Kind::WhiteStone),
            "gomoku" | "board" => return Some(Kind::Board),
            // An album's cover.
            "music" => return None,
            _ => {}
        }
    }
    match stem.replace(['-', ' '], "_").as_str() {
        "board" => Some(Kind::Board),
        "black_stone" => Some(Kind::BlackStone),
        "white_stone" => Some(Kind::WhiteStone),
        "bg" | "wallpaper" => Some(Kind::Background),
        stem if stem.starts_with("background") => Some(Kind::Background),
        stem if SHOWCASES.contains(&stem) => None,
        _ => Some(Kind::Picture),
    }
}

fn of_sound(folders: &[&str], stem: &str) -> Option<Kind> {
    let is_effect = Cue::file_stem_like(stem).is_some();
    for folder in folders.iter().rev() {
        match *folder {
            "music" => return Some(Kind::Music),
            "sounds" | "effects" | "sfx" => return if is_effect { Some(Kind::Effect) } else { None },
            _ => {}
        }
    }
    Some(if is_effect { Kind::Effect } else { Kind::Music })
}
