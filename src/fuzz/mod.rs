//! One entry for each parser of ours. Any bytes may be refused; what is accepted must be usable, and must
//! read the same once written. A broken promise panics, which is what a fuzzer looks for.

#[cfg(test)]
mod tests;

use std::path::Path;

use crate::blocks::formats::{brick_file, fumen};
use crate::blocks::{Action, Game, Letter, Links, Rules, Setup};
use crate::gfx::{Picture, Rect, Size};
use crate::gomoku::protocol::{Brain, Clock};
use crate::gomoku::record::Record;
use crate::skin::image_file::{Decoded, is_image};
use crate::skin::{Art, Layout, Sheet, Tile, Tiles};
use crate::store::blocks::{fumens, replays};
use crate::store::gomoku::games::{self, Format};
use crate::store::identify::{self, Content};
use crate::store::{Settings, Store, settings};
use crate::text::{Language, Phrase};

/// `target` is `layout`, `protocol`, or the name of a file such as `a.sgf` whose content the bytes are.
pub fn fuzz(target: &str, bytes: &[u8]) {
    match target {
        "layout" => layout(bytes),
        "protocol" => protocol(bytes),
        "settings.toml" => settings_file(bytes),
        // The picture decoders are not ours, and may take all the memory that a picture is allowed.
        _ if is_image(bytes) => {}
        name => file(Path::new(name), &Store::in_memory(&[(name, bytes)])),
    }
}

fn file(path: &Path, store: &Store) {
    match identify::read(store, path) {
        Ok(Content::Bricks(set)) => {
            assert_eq!(
                brick_file::parse(&brick_file::write(&set.bricks, &set.comments)).ok().as_ref(),
                Some(&set.bricks)
            );
            play(Setup { bricks: set.bricks, ..Setup::standard(Rules::Modern, 0) });
        }
        Ok(Content::Replay(replay)) => {
            let written = replays::write(&replay);
            assert_eq!(replays::write(&replays::parse(path, &written).expect("our own replay")), written);
        }
        Ok(Content::Fumen(pages)) => {
            let setup = fumen::setup(&pages, pages.len() - 1, Setup::standard(Rules::Modern, 0));
            if let Some(written) = fumen::write(&Game::new(setup.clone())) {
                assert_eq!(fumens::read(&written).expect("our own fumen")[0].board, setup.board);
            }
            play(setup);
        }
        Ok(Content::Record(record)) => record_survives(&record, store),
        Ok(Content::Skin(_) | Content::Settings(_) | Content::Scores(_) | Content::Save(_)) => {}
        Err(problem) => assert!(!Phrase::from(problem).text(Language::Chinese).is_empty()),
    }
}

fn play(setup: Setup) {
    let mut game = Game::new(setup);
    for action in Action::ALL.repeat(6) {
        game.input(action, true);
        (0..8).for_each(|_| game.tick());
        game.input(action, false);
    }
}

fn record_survives(record: &Record, store: &Store) {
    for format in [Format::Sgf, Format::Psq, Format::Text] {
        let path = Path::new("written").with_extension(format.extension());
        if games::save(store, &path, record, format).is_ok() {
            let again = games::load(store, &path).unwrap_or_else(|problem| panic!("{format:?}: {problem:?}"));
            assert!(again.game().board() == record.game().board(), "{format:?}");
            // The other formats have no variations, and turn set-up stones into moves.
            if format == Format::Sgf {
                assert_eq!((again.moves(), again.node_count()), (record.moves(), record.node_count()));
            }
        }
    }
}

/// Whatever state the file is in, a change is saved into it and nothing else changes.
fn settings_file(bytes: &[u8]) {
    let store = Store::in_memory(&[("settings.toml", bytes)]);
    let old = settings::load(&store).settings;
    for name in [&old.bricks, &old.skin, &old.ghost_skin, &old.board, &old.black_stone, &old.white_stone] {
        assert!(Path::new(name).components().count() <= 1, "{name} leaves its folder");
    }
    let mut new = old.clone();
    (new.grid, new.skin) = (!old.grid, "a \"b\".png".into());
    if settings::save(&store, &old, &new).is_ok() {
        assert!(settings::load(&store).settings == new);
    }
}

/// The bytes give a picture's size, how far it was shrunk, a layout to force, and then its name and pixels.
fn layout(bytes: &[u8]) {
    let &[w0, w1, h0, h1, shrunk, forced, ref rest @ ..] = bytes else { return };
    let side = |bytes| i32::from(u16::from_le_bytes(bytes) % 700) + 1;
    let (size, times) = (Size::new(side([w0, w1]), side([h0, h1])), i32::from(shrunk % 8) + 1);
    let shade =
        |x: i32, y: i32| rest.get((x / 8 + y / 8 * 5) as usize % rest.len().max(1)).copied().unwrap_or(0);
    let picture = Picture::from_fn(size, |x, y| u32::from_be_bytes([shade(x, y); 4]));
    let image = Decoded { picture, full_size: Size::new(size.w * times, size.h * times) };
    let sheet =
        Sheet::new(image, &String::from_utf8_lossy(rest), Layout::all().get(usize::from(forced)).copied());
    let sheet = std::sync::Arc::new(sheet);
    let tiles = Tiles::new(Art::Sheet(sheet.clone()), Some(sheet), Settings::default().tile_style);
    let (cell, links) =
        (Rect::new(0, 0, 12, 12), Links::from_fn(|dx, dy| w0 >> ((4 + 3 * dy + dx) % 8) & 1 == 1));
    Picture::drawn(cell.size(), |canvas| {
        for tile in
            [Tile::GARBAGE, Tile::of_letter(Letter::ALL[usize::from(h0) % Letter::ALL.len()]).linked(links)]
        {
            tiles.paint(canvas, cell, tile);
            tiles.paint_ghost(canvas, cell, tile);
        }
    });
}

/// Cuts every search short.
struct Impatient;

impl Clock for Impatient {
    fn milliseconds(&self) -> u64 {
        1
    }

    fn is_interrupted(&self) -> bool {
        true
    }
}

fn protocol(bytes: &[u8]) {
    let mut brain = Brain::new(0);
    for line in String::from_utf8_lossy(bytes).lines() {
        assert!(
            brain
                .answer(line, &Impatient)
                .is_none_or(|reply| !reply.is_empty() && !reply.contains(['\n', '\r']))
        );
    }
    // Whatever went before, the engine carries on.
    brain.answer("DONE", &Impatient);
    assert!(brain.answer("ABOUT", &Impatient).is_some_and(|reply| reply.starts_with("name=")));
}
