//! The skeletons of characters, from the two embedded fonts, which are unpacked when first needed.

use std::cell::RefCell;
use std::sync::LazyLock;

use unifont_bitmap::Unifont;

/// A character as lines that are one dot wide, for a `Pen` to trace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Glyph {
    /// From the top; the highest bit is the leftmost dot.
    pub rows: [u16; 16],
    /// In dots, with the gap before the next character.
    pub advance: i32,
}

impl Glyph {
    /// Of a Latin glyph, before its gap of one dot.
    pub fn last_column(&self) -> i32 {
        self.advance - 2
    }
}

/// The rows of the Latin font in which its capitals begin and end.
pub const CAP_TOP: i32 = 5;
pub const CAP_BOTTOM: i32 = 11;

/// Our own shapes for characters that the Latin font lets pass for others: `N` for `n`, `V` for `U`, and `l`
/// for `1`, which matters where `l8` is a point of the board. Rows are split by spaces, from `CAP_TOP` down.
const REDRAWN: [(char, &str); 18] = [
    ('6', "..##. .#... #.... ####. #...# #...# .###."),
    ('9', ".###. #...# #...# .#### ....# ...#. .##.."),
    ('G', ".###. #...# #.... #..## #...# #...# .####"),
    (' ', "..."),
    ('E', "##### #.... #.... ####. #.... #.... #####"),
    ('F', "##### #.... #.... ####. #.... #.... #...."),
    ('M', "#...# ##.## #.#.# #.#.# #...# #...# #...#"),
    ('N', "#...# #...# ##..# #.#.# #..## #...# #...#"),
    ('V', "#...# #...# #...# .#.#. .#.#. .#.#. ..#.."),
    ('W', "#...# #...# #...# #.#.# #.#.# ##.## #...#"),
    ('l', "#. #. #. #. #. #. .#"),
    ('1', "..#.. .##.. #.#.. ..#.. ..#.. ..#.. #####"),
    ('.', ".. .. .. .. .. .. #."),
    (',', ".. .. .. .. .. .. .# .# #."),
    (';', ".. .. .# .. .. .. .# .# #."),
    (':', "... ... .#. ... ... .#. ..."),
    ('%', "##....# ##...#. ....#.. ...#... ..#.... .#...## #....##"),
    ('/', "..# ..# .#. .#. .#. #.. #.."),
];

/// The arrows of the keys, to match the Latin font. They are consecutive characters, from `←`.
const ARROWS: [&str; 4] = [
    "....... ..#.... .#..... ####### .#..... ..#....",
    "..#.. .###. #.#.# ..#.. ..#.. ..#.. ..#..",
    "....... ....#.. .....#. ####### .....#. ....#..",
    "..#.. ..#.. ..#.. ..#.. #.#.# .###. ..#..",
];

/// Indexed by character, up to the end of Latin-1.
static LATIN_GLYPHS: LazyLock<Vec<Option<Glyph>>> = LazyLock::new(|| {
    // fontdue outlines every glyph when it loads a font, so it is given only the small Latin one. The outlines
    // take far more memory than the glyphs, so all are rasterised now and the font is dropped.
    let font =
        fontdue::Font::from_bytes(m5x7::BYTES, Default::default()).expect("the embedded font is valid");
    let mut glyphs: Vec<_> = ('\0'..='ÿ').map(|character| rasterise(&font, character)).collect();
    for (character, drawing) in REDRAWN {
        glyphs[character as usize] = Some(read_drawing(drawing));
    }
    glyphs
});

thread_local! {
    static UNIFONT: RefCell<Box<Unifont>> = RefCell::new(Box::new(Unifont::open()));
}

/// The glyph in the Latin font, if it has one.
pub fn latin_glyph(character: char) -> Option<Glyph> {
    match character {
        '←'..='↓' => Some(read_drawing(ARROWS[character as usize - '←' as usize])),
        _ => *LATIN_GLYPHS.get(character as usize)?,
    }
}

fn rasterise(font: &fontdue::Font, character: char) -> Option<Glyph> {
    if character.is_control() || !font.has_glyph(character) {
        return None;
    }
    // At 16 px one of the font's squares is exactly one pixel.
    let (metrics, coverage) = font.rasterize(character, 16.0);
    let top = CAP_BOTTOM + 1 - metrics.ymin - metrics.height as i32;
    let mut rows = [0; 16];
    for (index, &covered) in coverage.iter().enumerate() {
        let x = metrics.xmin + (index % metrics.width) as i32;
        let y = top + (index / metrics.width) as i32;
        if covered > 127 && (0..16).contains(&x) && (0..16).contains(&y) {
            rows[y as usize] |= 0x8000 >> x;
        }
    }
    // A few accents reach past the font's own advance.
    let advance = (metrics.advance_width.round() as i32).max(metrics.xmin + metrics.width as i32 + 1);
    Some(Glyph { rows, advance: advance.max(2) })
}

fn read_drawing(drawing: &str) -> Glyph {
    let mut glyph = Glyph { rows: [0; 16], advance: 0 };
    for (y, row) in (CAP_TOP as usize..).zip(drawing.split(' ')) {
        for (x, _) in row.match_indices('#') {
            glyph.rows[y] |= 0x8000 >> x;
        }
        glyph.advance = row.len() as i32 + 1;
    }
    glyph
}

/// The glyph in GNU Unifont, which covers every script and has a placeholder for what it lacks.
pub fn unifont_glyph(character: char) -> Glyph {
    UNIFONT.with_borrow_mut(|font| {
        let bitmap = font.load_bitmap(character.into());
        let bytes = bitmap.get_bytes();
        if bitmap.is_wide() {
            // Unifont centres these marks, as in Taiwan; Simplified Chinese sets them to the left.
            let shift = if "，；：！？".contains(character) { 4 } else { 0 };
            let rows = std::array::from_fn(|y| u16::from_be_bytes([bytes[2 * y], bytes[2 * y + 1]]) << shift);
            Glyph { rows, advance: 16 }
        } else {
            Glyph { rows: std::array::from_fn(|y| u16::from(bytes[y]) << 8), advance: 8 }
        }
    })
}
