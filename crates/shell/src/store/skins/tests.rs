//! From files to tiles: the layouts, recipes as people write them, and what an import leaves behind.

use std::path::Path;
use std::sync::Arc;

use super::found::{self, Found};
use super::import::Prepared;
use super::opened::{Cut, Opened, Skin};
use super::{folder, recipe_file};
use crate::blocks::{Brick, COLORS, Letter, Links};
use crate::gfx::{Animation, Color, Picture, Point, Rect, Size};
use crate::skin::image_file::encode_png;
use crate::skin::{
    Art, BuiltIn, Image, Layout, Motion, Palette, Recipe, Role, Sheet, Tile, TileStyle, Tiles, template,
};
use crate::store::bundle::{File, zip_file};
use crate::store::files::memory::test_store;
use crate::store::incoming::import::NewFiles;
use crate::store::{Folder, Problem, Store};
use crate::text::{Language, Phrase};

const PLAIN: TileStyle = TileStyle { palette: Palette::Standard, patterns: false, tint: true };

pub fn png(w: i32, h: i32, color: u32) -> Vec<u8> {
    encode_png(&Picture::from_fn(Size::new(w, h), |_, _| Color(color).opaque()))
}

fn cut(layout: Layout, picture: Picture) -> Sheet {
    Sheet::new(recipe_file::of_layout(layout), &[Image::still("", picture)])
}

/// A sheet in which each tile's colour is its column and row: `0xCCRR`.
fn numbered(layout: Layout, w: i32, h: i32, pitch: i32) -> Sheet {
    cut(
        layout,
        Picture::from_fn(Size::new(w, h), |x, y| 0xff00_0000 | ((x / pitch) << 8 | (y / pitch)) as u32),
    )
}

/// Where each corner of a piece's cell came from: top right, bottom right, bottom left, top left.
fn corners(sheet: &Sheet, letter: Letter, neighbours: &[(i32, i32)]) -> [u32; 4] {
    let tile = sheet.picture(Role::Piece(letter), Links::from_fn(|dx, dy| neighbours.contains(&(dx, dy))), 0);
    let last = tile.size().w - 1;
    [(last, 0), (last, last), (0, last), (0, 0)].map(|(x, y)| tile.pixel(x, y) & 0xffff)
}

fn load(store: &Store, path: &str) -> Result<Skin, Problem> {
    Skin::load(store, Path::new(path), None, Motion::Still)
}

fn piece_colors(skin: &Skin) -> [u32; 7] {
    Role::pieces().map(|role| skin.sheet.mean_color(role).0)
}

#[test]
fn each_piece_gets_its_own_whole_tile() {
    for (layout, w, h, pitch, expected) in [
        (Layout::Strip, 70, 10, 10, [0x000, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600]),
        (Layout::Jstris, 288, 32, 32, [0x200, 0x300, 0x400, 0x500, 0x600, 0x700, 0x800]),
        (Layout::TetrioLegacy, 372, 30, 31, [0x000, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600]),
        (Layout::TetrioPlain, 256, 256, 48, [0x000, 0x100, 0x200, 0x300, 0x400, 0x001, 0x101]),
        (Layout::TetrioConnected, 1024, 1024, 48, [0x003, 0x403, 0x803, 0xc03, 0x009, 0x409, 0x809]),
        (Layout::Nullpomino, 688, 16, 16, [0x200, 0x300, 0x400, 0x500, 0x600, 0x700, 0x800]),
        (Layout::NullpominoSticky, 400, 304, 16, [2, 3, 4, 5, 6, 7, 8]),
        (Layout::Techmino, 240, 134, 30, [0x000, 0x200, 0x300, 0x600, 0x001, 0x201, 0x501]),
        (Layout::Ltris, 1200, 100, 100, [0x400, 0x500, 0x000, 0x300, 0x100, 0x600, 0x200]),
        (Layout::Fourtris, 300, 30, 30, [0x000, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600]),
        (Layout::Apotris, 32, 48, 8, [0x003; 7]),
    ] {
        let sheet = numbered(layout, w, h, pitch);
        let found = Letter::ALL.map(|letter| corners(&sheet, letter, &[]));
        assert_eq!(found, expected.map(|place| [place; 4]), "{layout:?}");
    }
}

#[test]
fn connected_cells_get_the_tile_and_the_inner_corners_that_they_need() {
    let up = (0, 1);
    let down = (0, -1);
    let right = (1, 0);
    let z = |sheet: &Sheet, neighbours: &[(i32, i32)]| corners(sheet, Letter::Z, neighbours);
    let group = numbered(Layout::TetrioConnected, 1024, 1024, 48);
    assert_eq!(z(&group, &[up, down]), [0x001; 4]);
    assert_eq!(z(&group, &[right, down, (1, -1)]), [0x100; 4]);
    assert_eq!(z(&group, &[right, down]), [0x004; 4]);
    assert_eq!(z(&group, &[up, right, down, (1, -1)]), [0x005, 0x101, 0x101, 0x101]);
    let sticky = numbered(Layout::NullpominoSticky, 400, 304, 16);
    assert_eq!(z(&sticky, &[right, down]), [0xa02, 0x1002, 0xa02, 0xa02]);
    assert_eq!(z(&sticky, &[right, down, (1, -1)]), [0xa02, 0xf02, 0xa02, 0xa02]);
    let rows = numbered(Layout::JstrisConnected, 216, 480, 24);
    assert_eq!([z(&rows, &[up, down])[0], z(&rows, &[right, down])[0]], [0x203, 0x211]);
}

#[test]
fn any_layout_can_be_forced_on_any_picture() {
    for layout in Layout::of_sheets() {
        for (w, h) in [(1, 1), (3, 90), (500, 2)] {
            let links = Links::from_fn(|dx, dy| dx + dy == 1);
            let tile = numbered(layout, w, h, 1).picture(Role::Piece(Letter::T), links, 0);
            assert_eq!(tile.scaled(Size::square(20)).size(), Size::square(20));
        }
    }
}

/// The hashes are of what the first release painted.
#[test]
fn a_sheet_in_any_layout_of_the_first_release_paints_the_same_pixels() {
    for (layout, w, h, expected) in [
        (Layout::Tile, 700, 530, 0xd89f_a7b1),
        (Layout::Strip, 229, 32, 0x09ea_c967),
        (Layout::Jstris, 288, 32, 0x30c2_48d2),
        (Layout::JstrisConnected, 216, 480, 0xd917_430a),
        (Layout::JstrisGhost, 112, 16, 0x8d60_012e),
        (Layout::JstrisConnectedGhost, 168, 480, 0xb212_e78d),
        (Layout::TetrioLegacy, 372, 30, 0x9291_3a04),
        (Layout::TetrioPlain, 256, 256, 0x0b1a_684d),
        (Layout::TetrioConnected, 1024, 1024, 0x39f5_facc),
        (Layout::TetrioGhost, 128, 128, 0xc88a_bb5a),
        (Layout::TetrioConnectedGhost, 512, 512, 0x547f_90aa),
        (Layout::Nullpomino, 688, 16, 0xeb47_7d4e),
        (Layout::NullpominoSticky, 400, 304, 0x96de_0679),
        (Layout::Techmino, 240, 134, 0x0b05_58e6),
        (Layout::Ltris, 1200, 100, 0x17e9_a07b),
    ] {
        let color = |x: i32, y: i32| Color((x * 0x01_0307 + y * 0x05_0b01) as u32 & 0xff_ffff);
        let picture =
            Picture::from_fn(Size::new(w, h), |x, y| color(x, y).with_alpha((x * 5 + y * 3) as u8 | 0x40));
        let sheet = Arc::new(cut(layout, picture));
        let tiles = if layout.is_ghost() {
            Tiles::new(Art::BuiltIn(BuiltIn::Flat), Some(sheet), PLAIN)
        } else {
            Tiles::new(Art::Sheet(sheet), None, PLAIN)
        };
        let scene = Picture::drawn(Size::new(200, 140), |canvas| {
            let rows = ["IIII.ttt.", "OOLLL.t.S", "OOLZZ.TSS", "JJJ.ZZTTS", "XXJ...T.."];
            tiles.paint_diagram(canvas, Point::default(), 20, &rows, true);
            let own = Tile::from_brick(&Brick::plain(Letter::T.shape(), 0), 3, None);
            tiles.paint(canvas, Rect::new(0, 100, 40, 40), own);
        });
        let pixels = (0..140).flat_map(|y| scene.row(y));
        let hash = pixels.fold(0_u32, |hash, pixel| (hash.rotate_left(5) ^ pixel).wrapping_mul(0x0100_0193));
        assert_eq!(hash, expected, "{layout:?}");
    }
}

#[test]
fn a_template_reads_back_and_keeps_its_joins() {
    for skin in BuiltIn::ALL {
        let original = Tiles::new(Art::BuiltIn(skin), None, PLAIN);
        let read = load(&Store::in_memory(&[("a", &encode_png(&template::draw(&original)))]), "a").unwrap();
        let is_joined = [BuiltIn::Jelly, BuiltIn::Neon].contains(&skin);
        assert_eq!(read.cut.id(), if is_joined { "tetrio-connected" } else { "jstris" });

        let side = read.sheet.tile_size;
        let scene = |tiles: &Tiles| {
            Picture::drawn(Size::new(5 * side, 3 * side), |canvas| {
                canvas.fill(Rect::new(0, 0, 5 * side, 3 * side), Color::BLACK);
                tiles.paint_diagram(canvas, Point::default(), side, &["IIIIL", "OOLLL", "OOXXX"], false);
            })
        };
        let [before, after] =
            [original, Tiles::new(Art::Sheet(read.sheet), None, PLAIN)].map(|tiles| scene(&tiles));
        let pairs = (0..3 * side).flat_map(|y| before.row(y).iter().zip(after.row(y)));
        // Alpha loses a little on its way through a file.
        assert!(pairs.into_iter().all(|(&a, &b)| Color(a).squared_distance(Color(b)) <= 12), "{skin:?}");
    }
}

fn parse(text: &str) -> Result<Recipe, String> {
    let problem = |problem| Phrase::from(problem).text(Language::English);
    recipe_file::parse(Path::new("a"), text.as_bytes()).map_err(problem)
}

#[test]
fn every_layout_is_a_recipe_that_reads_back() {
    for &layout in Layout::ALL {
        let recipe = recipe_file::of_layout(layout);
        assert_eq!(parse(&recipe_file::write(&recipe)).unwrap(), recipe, "{layout:?}");
        assert_eq!(recipe.only_ghost, layout.is_ghost());
    }
}

#[test]
fn a_recipe_is_read_as_people_type_it() {
    let clean =
        parse("columns = 4\nrows = 2\nfit = \"whole\"\n[tiles]\nt = 3\n[[picture]]\ncrop = [1, 2, 30, 40]");
    let typed = parse(
        "\u{feff}Columns = 4\r\nROWS=2 # two\r\nfit = Whole\r\nT = 3\r\n[[Picture]]\r\ncrop = 1, 2, 30, 40\r\n",
    );
    assert_eq!(typed.unwrap(), clean.unwrap());
}

#[test]
fn a_fault_in_a_recipe_is_named_with_its_line() {
    for (text, cause) in [
        ("rows = 2\ncolumns = 0", "a:2: columns must be a whole number from 1 to 64"),
        ("colums = 4", "\"colums\""),
        ("fit = \"tile\"", "a:1: fit must be"),
        ("version = 2", "newer"),
        ("\n", "a: the file is empty"),
        ("[[picture]]\ncrop = [1, 2, 3]", "a:2: crop must be four numbers"),
        ("[[touch_up]]\ntile = 1", "\"side\" is missing"),
        ("[[touch_up]]\ntile = 1\nside = 8\nred = \"0,8\"", "a:4: red must be pairs"),
    ] {
        let message = parse(text).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    let store = Store::in_memory(&[("a.png", &png(8, 8, 0)), ("a.png.skin", b"columns = 2\nz = 3")]);
    let message = Phrase::from(load(&store, "a.png").err().unwrap()).text(Language::English);
    assert_eq!(message, "a.png.skin: it uses tile 3, but there are only 2");
}

#[test]
fn pictures_go_to_bricks_by_their_names_and_else_by_their_colours() {
    const RAINBOW: [u32; 7] = [0xe02020, 0xf08010, 0xf0e020, 0x30c030, 0x20d0e0, 0x2040e0, 0xa030d0];
    let pictures = RAINBOW.map(|color| png(9, 9, color));
    let zip =
        |names: [&'static str; 7]| zip_file::write(names.into_iter().zip(pictures.iter().map(Vec::as_slice)));
    let store = Store::in_memory(&[
        ("named.zip", &zip(["t.png", "j.png", "i.png", "s.png", "o.png", "l.png", "z.png"])),
        ("numbered.zip", &zip(["7.png", "2.png", "5.png", "1.png", "3.png", "6.png", "4.png"])),
    ]);
    let mut backwards = RAINBOW;
    backwards.reverse();
    assert_eq!(piece_colors(&load(&store, "named.zip").unwrap()), backwards);
    assert_eq!(piece_colors(&load(&store, "numbered.zip").unwrap()), RAINBOW);
}

fn import(store: &Store, found: Found) -> Result<String, Problem> {
    let prepared = Prepared::new(found)?;
    NewFiles::all_or_none(store, |new_files| prepared.add(new_files))
}

fn logo() -> Found {
    Found::picture(File::new("logo.png", png(90, 20, 0x3060c0)), None)
}

#[test]
fn an_import_that_fails_at_any_step_leaves_nothing() {
    for successes in 0..2 {
        let (disk, store) = test_store(&[]);
        disk.fail_once_after(successes);
        assert!(import(&store, logo()).is_err());
        assert_eq!(disk.contents(), [].into());
    }
    let (disk, store) = test_store(&[]);
    let pictures = vec![File::new("t.png", png(4, 4, 0)), File::new("z.png", &png(99, 99, 0)[..60])];
    assert!(import(&store, Found { pictures, ..logo() }).is_err());
    assert_eq!(disk.contents(), [].into());
}

#[test]
fn a_recipe_follows_its_picture_through_renaming_duplicating_and_deleting() {
    let (disk, store) = test_store(&[("skins/taken.png", "mine")]);
    let names = || {
        disk.contents()
            .into_keys()
            .map(|path| path.display().to_string().replace('\\', "/"))
            .collect::<Vec<_>>()
    };
    let path = |name: &str| store.folder(Folder::Skins).join(name);
    assert_eq!(import(&store, logo()).unwrap(), "logo.png");
    assert!(folder::rename(&store, &path("logo.png"), &path("taken.png")).is_err());

    folder::rename(&store, &path("logo.png"), &path("a.png")).unwrap();
    let copy = folder::duplicate(&store, Folder::Skins, "a.png", None).unwrap();
    folder::delete(&store, Folder::Skins, "a.png").unwrap();
    assert!(folder::delete(&store, Folder::Skins, "..").is_err());
    assert_eq!(names(), [format!("skins/{copy}"), format!("skins/{copy}.skin"), "skins/taken.png".into()]);
    let found = found::find(&store, &[path(&copy)]).unwrap();
    let Opened { recipe, cut, .. } = Opened::new(&found[0], None, Motion::Still).unwrap();
    assert!(cut == Cut::Recipe && recipe.plate);
}

#[test]
fn a_ghost_sheet_that_is_known_by_its_name_stays_one_under_another() {
    let store = Store::in_memory(&[("ghost.png", &png(70, 10, 0xffffff))]);
    folder::rename_skin(&store, Path::new("ghost.png"), Path::new("blue.png"), None).unwrap();
    assert!(load(&store, "blue.png").unwrap().is_ghost());
}

#[test]
fn added_pictures_are_kept_whatever_they_are_called() {
    let store = Store::in_memory(&[("skins/cover", &png(9, 9, 0xff0000))]);
    let mut name = "cover".to_owned();
    for (added, count) in [("background.png", 2), ("board.dat", 3)] {
        let recipe = load(&store, &format!("skins/{name}")).unwrap().sheet.recipe.clone();
        name = folder::add_pictures(&store, &name, recipe, vec![File::new(added, png(9, 9, 0xff))]).unwrap();
        assert_eq!(load(&store, &format!("skins/{name}")).unwrap().sheet.recipe.pictures.len(), count);
    }
}

/// The ghost comes first by name.
pub fn sheet_with_its_ghost() -> Vec<u8> {
    zip_file::write([
        ("ice/ghost.png", &png(70, 10, 0xffffff)[..]),
        ("ice/minos.png", &png(90, 10, 0x0000ff)),
    ])
}

#[test]
fn a_sheet_that_is_edited_in_its_zip_keeps_its_ghost() {
    let store = Store::in_memory(&[("a.zip", &sheet_with_its_ghost())]);
    let recipe = Recipe { plate: true, ..load(&store, "a.zip").unwrap().sheet.recipe.clone() };
    folder::save_recipe(&store, Path::new("a.zip"), &recipe).unwrap();
    let skin = load(&store, "a.zip").unwrap();
    assert_eq!(skin.sheet.recipe, recipe);
    assert!(skin.ghost.is_some());
}

#[test]
fn too_many_pictures_or_pixels_are_refused_before_any_is_decoded() {
    let mut huge = Vec::new();
    image::codecs::gif::GifEncoder::new(&mut huge)
        .encode(&[0; 4], 1, 1, image::ExtendedColorType::Rgba8)
        .unwrap();
    huge[6..10].copy_from_slice(&[10_000_u16.to_le_bytes(); 2].concat());
    for (count, picture, cause) in
        [(101, &png(1, 1, 0), "at most 100 pictures"), (7, &huge, "600 megapixels")]
    {
        let names: Vec<String> = (0..count).map(|number| format!("ghost/{number}.gif")).collect();
        let zip = zip_file::write(names.iter().map(|name| (name.as_str(), &picture[..])));
        let problem = load(&Store::in_memory(&[("a.zip", &zip)]), "a.zip").err().unwrap();
        assert!(Phrase::from(problem).text(Language::English).contains(cause), "{cause}");
    }
}

#[test]
fn thin_tiles_of_a_long_animation_stay_within_a_budget() {
    let frame = Picture::from_fn(Size::new(128, 64), |_, _| !0);
    let images = [Image { frames: Animation::new(vec![(frame.clone(), 2); 200]), ..Image::still("", frame) }];
    let recipe = parse("rows = 64\nfit = 'whole'\njoins = 'rows'\nz = 1\nl = 21\no = 41").unwrap();
    let used = allocation_counter::measure(|| drop(Sheet::new(recipe, &images)));
    assert!(used.bytes_max < 70 << 20, "{used:?}");
}

#[test]
fn an_imported_strip_in_another_order_goes_by_its_colours_but_a_jstris_sheet_does_not() {
    let row = |colors: &[usize]| {
        let size = Size::new(10 * colors.len() as i32, 10);
        let color = |x: i32| COLORS.get(colors[x as usize / 10]).map_or(0x808080, |color| color.0);
        encode_png(&Picture::from_fn(size, |x, _| Color(color(x)).opaque()))
    };
    const GREY: usize = usize::MAX;
    for (colors, of_z) in [
        (&[4, 2, 6, 3, 0, 5, 1][..], 0),
        (&[4, 5, 1, 2, 3, 6, 0, GREY, GREY], 0),
        (&[GREY, GREY, 3, 1, 2, 6, 0, 5, 4], 3),
    ] {
        let store = Store::in_memory(&[]);
        import(&store, Found::picture(File::new("a.png", row(colors)), None)).unwrap();
        assert_eq!(piece_colors(&load(&store, "skins/a.png").unwrap())[0], COLORS[of_z].0, "{colors:?}");
    }
}
