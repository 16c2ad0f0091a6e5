//! The player's own themes, in `themes/`.

use std::path::{Path, PathBuf};

use super::bundle::File;
use super::files::document::Format;
use super::typed::lines::{self, quoted};
use super::{Folder, Problem, Store, paths};
use crate::blocks::Rgb;
use crate::gfx::Color;
use crate::ui::{Frames, Scenery, Theme};

pub const FORMAT: Format = Format { kind: "theme", version: 1 };
pub const EXTENSION: &str = "theme";

pub fn list(store: &Store) -> Vec<String> {
    let mut names = store.list(Folder::Themes);
    names.retain(|name| paths::has_extension(Path::new(name), EXTENSION));
    names
}

pub fn path(store: &Store, name: &str) -> PathBuf {
    store.folder(Folder::Themes).join(name)
}

pub fn load(store: &Store, path: &Path) -> Result<Theme, Problem> {
    parse(path, &store.read(path, lines::MAX_MEGABYTES)?)
}

/// Copies the file as it is, unless it is among the themes already. Returns its name there.
pub fn import(store: &Store, path: &Path) -> Result<String, Problem> {
    let name = paths::file_name(&path.with_extension(EXTENSION));
    store.add(Folder::Themes, &File::new(name, store.read(path, lines::MAX_MEGABYTES)?))
}

/// What the file does not give is as in the default theme.
pub fn parse(path: &Path, bytes: &[u8]) -> Result<Theme, Problem> {
    let mut theme = Theme::NIGHT;
    for line in lines::read(path, bytes, FORMAT)? {
        match line.key.as_str() {
            "frames" => theme.frames = line.choice(&Frames::ALL, Frames::id)?,
            "scenery" => theme.scenery = line.choice(&Scenery::ALL, Scenery::id)?,
            key => {
                let index =
                    Theme::COLOR_IDS.iter().position(|&id| id == key).ok_or_else(|| line.unknown())?;
                *theme.colors_mut()[index] = Color(line.color()?.0);
            }
        }
    }
    Ok(theme)
}

pub fn write(theme: Theme) -> String {
    let mut file = FORMAT.header();
    file += &format!("frames = {}\nscenery = {}\n", quoted(theme.frames.id()), quoted(theme.scenery.id()));
    for (id, color) in Theme::COLOR_IDS.into_iter().zip(theme.colors()) {
        file += &format!("{id} = \"{}\"\n", Rgb(color.0));
    }
    file
}

/// The comments in the old file stay. One that cannot be read is left alone.
pub fn save(store: &Store, name: &str, theme: Theme) -> Result<(), Problem> {
    let path = path(store, name);
    let mut comments = String::new();
    if store.exists(&path) {
        let old = store.read(&path, lines::MAX_MEGABYTES)?;
        parse(&path, &old).map_err(Problem::while_saving)?;
        comments = lines::comments(&old);
    }
    store.write_text_up_to(&path, &(comments + &write(theme)), lines::MAX_MEGABYTES)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::files::memory::test_store;

    #[test]
    fn every_theme_reads_back_with_its_colours() {
        for theme in Theme::ALL {
            let read = parse(Path::new(""), write(theme).as_bytes()).unwrap();
            assert_eq!(Theme { id: theme.id, ..read }, theme);
        }
    }

    #[test]
    fn saving_keeps_comments_and_spares_a_file_that_cannot_be_read() {
        let (disk, store) =
            test_store(&[("themes/a.theme", "# by Ann\nPanel = navy"), ("themes/b.theme", "version = 2")]);
        assert_eq!(load(&store, &path(&store, "a.theme")).unwrap().panel, Color(0x000080));
        save(&store, "a.theme", Theme::JADE).unwrap();
        assert!(disk.text("themes/a.theme").starts_with("# by Ann\nkind"));
        assert!(save(&store, "b.theme", Theme::JADE).is_err());
        assert_eq!(disk.text("themes/b.theme"), "version = 2");
    }
}
