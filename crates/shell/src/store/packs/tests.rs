//! A look leaves one player as a pack, and is put on and taken off by another.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::manifest::{Manifest, Part};
use super::{export, wearing};
use crate::skin::{Background, Motion};
use crate::store::bundle::{File, zip_file};
use crate::store::collection::Collection;
use crate::store::files::memory::{MemoryDisk, test_store};
use crate::store::skins::opened::Skin;
use crate::store::skins::tests::{png, sheet_with_its_ghost};
use crate::store::{Folder, Problem, Settings, Store};
use crate::text::{Language, Phrase};

const BAR: &[u8] = b"00000 00000 11111 00000 00000";
const LOW_RULES: &[u8] = b"base = 'modern'\nrows = 12";

/// The pack of a player who has changed every part of the look.
fn anns_pack() -> Vec<u8> {
    let store = Store::in_memory(&[
        ("skins/cat.png", &png(20, 10, 0xa0)),
        ("skins/cat.png.skin", b"# Ann's\nfit = \"whole\""),
        ("backgrounds/sea.png", &png(4, 3, 0xa1)),
        ("themes/mine.theme", b"panel = \"#0000a2\""),
        ("bricks/mine.bricks", BAR),
        ("rules/low.rules", LOW_RULES),
        ("gomoku/wood.png", &png(4, 4, 0xa3)),
        ("music/song.ogg", b"Ann's song"),
        ("sounds/lock.wav", b"Ann's click"),
    ]);
    let mut settings = Settings::default();
    settings.skin = "cat.png".into();
    settings.background = Background::Pictures;
    settings.own_theme = "mine.theme".into();
    settings.bricks = "mine.bricks".into();
    settings.choose_own_rules("low.rules".into());
    settings.board = "wood.png".into();
    settings.author = "安 \"Ann\"".into();
    settings.sound.own_music = true;
    settings.sound.own_effects = true;
    assert_eq!(export::parts_in_use(&settings), Part::ALL);
    store.read(&export::export(&store, &settings, "Sea", &Part::ALL).unwrap(), 1).unwrap()
}

/// Bo has files of the same names as Ann's, and has been sent `sent.zip`.
fn bo_with(pack: &[u8]) -> (Arc<MemoryDisk>, Store, Settings) {
    let names = [
        "skins/cat.png",
        "themes/mine.theme",
        "bricks/mine.bricks",
        "gomoku/board wood.png",
        "packs/sent.zip",
    ];
    let (disk, store) = test_store(&names.map(|name| (name, "Bo's own")));
    store.write(Path::new("sent.zip"), pack).unwrap();
    let mut settings = Settings::default();
    settings.skin = "cat.png".into();
    (disk, store, settings)
}

fn wear(store: &Store, parts: &[Part], settings: &mut Settings) -> Result<String, Problem> {
    wearing::wear(store, &[PathBuf::from("sent.zip")], parts, settings)
}

#[test]
fn every_part_arrives_beside_the_players_own_files_and_leaves_without_a_trace() {
    let (disk, store, mut settings) = bo_with(&anns_pack());
    let (files_before, settings_before) = (disk.contents(), settings.clone());
    let name = wear(&store, &Part::ALL, &mut settings).unwrap();

    assert!(files_before.iter().all(|(path, bytes)| disk.contents()[path] == *bytes));
    let read = |folder: &str, name: &str| disk.contents()[&Path::new(folder).join(name)].clone();
    assert_eq!(read("skins", &settings.skin), png(20, 10, 0xa0));
    assert_eq!(read("skins", &format!("{}.skin", settings.skin)), b"# Ann's\nfit = \"whole\"");
    assert_eq!(read("themes", &settings.own_theme), b"panel = \"#0000a2\"");
    assert_eq!(read("bricks", &settings.bricks), BAR);
    assert!(settings.use_own_rules && read("rules", &settings.own_rules) == LOW_RULES);
    assert_eq!(read("gomoku", &settings.board), png(4, 4, 0xa3));
    for (collection, expected) in [
        (Collection::backgrounds(&settings.background_pack), png(4, 3, 0xa1)),
        (Collection::music(&settings.music_pack), b"Ann's song".into()),
        (Collection::effects(&settings.effects_pack), b"Ann's click".into()),
    ] {
        assert_eq!(collection.read(&store, &collection.list(&store).unwrap()[0]).unwrap().bytes, expected);
    }

    wearing::remove(&store, &name, &mut settings).unwrap();
    assert_eq!(disk.contents(), files_before);
    assert!(settings == settings_before);
}

#[test]
fn only_the_chosen_parts_are_worn() {
    let (_, store, mut settings) = bo_with(&anns_pack());
    let before = settings.clone();
    wear(&store, &[Part::Gomoku], &mut settings).unwrap();
    assert_eq!(std::mem::take(&mut settings.board), "board wood 2.png");
    assert!(settings == before);
}

#[test]
fn what_the_player_has_changed_since_stays_when_it_is_taken_off() {
    let (disk, store, mut settings) = bo_with(&anns_pack());
    let name = wear(&store, &Part::ALL, &mut settings).unwrap();
    let picture = Path::new("skins").join(&settings.skin);
    store.write(&picture.with_added_extension("skin"), b"plate = true").unwrap();
    settings.skin = "gem".into();

    wearing::take_off(&store, &name, &mut settings).unwrap();
    assert_eq!(settings.skin, "gem");
    assert!(store.exists(&picture) && disk.has_file_with("plate = true"));
    assert!(settings.own_theme.is_empty() && !wearing::is_worn(&store, &name));
}

#[test]
fn a_failure_at_any_write_leaves_the_files_and_the_settings_as_they_were() {
    let pack = anns_pack();
    for successes in 0.. {
        let (disk, store, mut settings) = bo_with(&pack);
        let before = (disk.contents(), settings.clone());
        disk.fail_once_after(successes);
        if wear(&store, &Part::ALL, &mut settings).is_ok() {
            return assert_eq!(successes, 8);
        }
        assert!((disk.contents(), settings) == before, "{successes}");
    }
}

#[test]
fn no_name_in_a_zip_leads_out_of_the_folders() {
    let picture = png(4, 4, 0);
    let (disk, store, mut settings) = bo_with(&zip_file::write([
        ("../../skin/../up.png", &picture[..]),
        ("/etc/rooted.theme", b""),
        ("C:\\..\\windows.bricks", BAR),
        ("gomoku/..\\..\\board.png", &picture),
    ]));
    let before = disk.contents();
    wear(&store, &[Part::Skin, Part::Theme, Part::Bricks, Part::Gomoku], &mut settings).unwrap();
    let added: Vec<PathBuf> = disk.contents().into_keys().filter(|path| !before.contains_key(path)).collect();
    let expected = [
        "bricks/windows.bricks",
        "gomoku/board.png",
        "packs/sent 2.zip",
        "packs/sent 2.zip.worn",
        "skins/up.png",
        "themes/rooted.theme",
    ];
    assert_eq!(added, expected.map(PathBuf::from));
}

#[test]
fn a_manifest_keeps_its_texts_and_sets_nothing_but_the_look() {
    let parse = |text: &str| Manifest::parse(Path::new("pack.toml"), text.as_bytes());
    let manifest = Manifest { name: "a = \"b\" # c\\".into(), author: "007".into(), settings: Vec::new() };
    assert_eq!(parse(&manifest.write()).unwrap(), manifest);
    for (text, cause) in [
        ("das_ms = 0", "not something that a pack can set"),
        ("skin = \"../secret.png\"", "skin must be"),
        ("field_color = 12x", "field_color must be"),
    ] {
        let message = Phrase::from(parse(text).unwrap_err()).text(Language::English);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn two_packs_come_off_in_either_order_and_share_no_file() {
    let picture = png(4, 4, 0);
    let pack = |color: &str| {
        let manifest = format!("field_color = '{color}'");
        zip_file::write([("pack.toml", manifest.as_bytes()), ("a.png", &picture), ("music/a.ogg", b"")])
    };
    for [first_off, second_off] in [["a.zip", "b.zip"], ["b.zip", "a.zip"]] {
        let store = Store::in_memory(&[("packs/a.zip", &pack("red")), ("packs/b.zip", &pack("blue"))]);
        let mut settings = Settings::default();
        settings.skin = "gem".into();
        let before = settings.clone();
        for origin in ["packs/a.zip", "packs/b.zip"] {
            wearing::wear(&store, &[origin.into()], &[Part::Skin, Part::Theme, Part::Music], &mut settings)
                .unwrap();
        }
        let imported = store.add(Folder::Skins, &File::new("a.png", &picture[..])).unwrap();

        wearing::take_off(&store, first_off, &mut settings).unwrap();
        assert!(settings.sound.own_music && settings.music_pack == second_off);
        assert!(store.list(Folder::Skins).contains(&settings.skin));
        wearing::take_off(&store, second_off, &mut settings).unwrap();
        assert!(settings == before, "{first_off}");
        assert_eq!(store.list(Folder::Skins), [imported]);
    }
}

#[test]
fn a_skin_that_is_a_zip_is_exported_with_its_ghost() {
    let store = Store::in_memory(&[("skins/ice.zip", &sheet_with_its_ghost())]);
    let mut settings = Settings::default();
    settings.skin = "ice.zip".into();
    let pack = export::export(&store, &settings, "Ice", &[Part::Skin]).unwrap();
    let skin = Skin::load(&store, &pack, None, Motion::Still).unwrap();
    assert!(!skin.is_ghost() && skin.ghost.is_some());
}
