//! Small pictures in one colour, and the buttons that bear them.

use super::{ButtonState, Ui};
use crate::gfx::{Canvas, Color, Rect, Size};

const DOTS: i32 = 9;
/// The room that a symbol takes beside a label, in unscaled pixels.
const SYMBOL_WIDTH: i32 = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Play,
    Back,
    Pause,
    Rewind,
    Forward,
    ToStart,
    ToEnd,
    Again,
    Undo,
    Film,
    Sliders,
    Home,
    Star,
    Folder,
    Copy,
    Brush,
    Bin,
    Brick,
    Pad,
    Tick,
    Cross,
    Drop,
    Board,
    Keys,
    Note,
    Speech,
    Letters,
    Chart,
    Corners,
    Warning,
    Disk,
    Bulb,
    Lens,
    Lines,
    Speaker,
    Parcel,
}

impl Symbol {
    /// Its rows from the top, with a space between them.
    #[rustfmt::skip]
    fn rows(self) -> &'static str {
        match self {
            Symbol::Play    => "..#...... ..##..... ..###.... ..####... ..#####.. ..####... ..###.... ..##..... ..#......",
            Symbol::Back    => "......#.. .....##.. ....###.. ...####.. ..#####.. ...####.. ....###.. .....##.. ......#..",
            Symbol::Pause   => "......... .###.###. .###.###. .###.###. .###.###. .###.###. .###.###. .###.###. .........",
            Symbol::Rewind  => "......... ...#....# ..##...## .###..### ####.#### .###..### ..##...## ...#....# .........",
            Symbol::Forward => "......... #....#... ##...##.. ###..###. ####.#### ###..###. ##...##.. #....#... .........",
            Symbol::ToStart => "......... .##....#. .##...##. .##..###. .##.####. .##..###. .##...##. .##....#. .........",
            Symbol::ToEnd   => "......... .#....##. .##...##. .###..##. .####.##. .###..##. .##...##. .#....##. .........",
            Symbol::Again   => "..####..# .######.# ##....### ##...#### ##....... ##....... ##.....## .#######. ..#####..",
            Symbol::Undo    => "..#...... .##...... #######.. ########. .##...### ..#....## ......### ..######. ..#####..",
            Symbol::Film    => "######### #.#...#.# ###...### #.#...#.# ######### #.#...#.# ###...### #.#...#.# #########",
            Symbol::Sliders => "..##..... ######### ..##..... ......##. ######### ......##. ...##.... ######### ...##....",
            Symbol::Home    => "....#.... ...###... ..#####.. .#######. ######### .#######. .###.###. .###.###. .###.###.",
            Symbol::Star    => "....#.... ....#.... ...###... ######### .#######. ..#####.. ..#####.. .###.###. .#.....#.",
            Symbol::Folder  => "......... ####..... ######### #.......# ######### ######### ######### ######### .........",
            Symbol::Copy    => "######... #....#... #..###### #..###### #..###### ######### ...###### ...###### ...######",
            Symbol::Brush   => ".......## ......### .....###. ....###.. ....##... ..##..... .###..... .###..... ###......",
            Symbol::Bin     => "...###... ######### ......... .#######. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#######.",
            Symbol::Brick   => "......... ...###... ...#.#... ...###... ######### #.##.##.# ######### ......... .........",
            Symbol::Pad     => "......... .#######. ##.###### #...###.# ##.###.## ######### ###...### ##.....## .........",
            Symbol::Tick    => "......... ........# .......## ......### ##...###. ###.###.. .#####... ..###.... ...#.....",
            Symbol::Cross   => "......... .##...##. .###.###. ..#####.. ...###... ..#####.. .###.###. .##...##. .........",
            Symbol::Drop    => "....#.... ...###... ...###... ..#####.. .#######. .#.#####. .#.#####. .##.####. ..#####..",
            Symbol::Board   => ".#..#..#. ######### .#..#..#. .#.###.#. ######### .#.###.#. .#..#..#. ######### .#..#..#.",
            Symbol::Keys    => "......... ######### #.#.#.#.# ######### #.#.#.#.# ######### ##.....## ######### .........",
            Symbol::Note    => "...###### ...###### ...#....# ...#....# ...#....# .###..### ####.#### ####.#### .##...##.",
            Symbol::Speech  => ".#######. ######### ##.....## ######### ##...#### ######### .#######. ..##..... .##......",
            Symbol::Letters => "#####.... #####.... ..#...... ..#...... ..#.##### ..#...#.. ..#...#.. ..#...#.. ..#...#..",
            Symbol::Chart   => "......##. ......##. ...##.##. ...##.##. ##.##.##. ##.##.##. ##.##.##. ......... #########",
            Symbol::Corners => "###...### #.......# #.......# ......... ......... ......... #.......# #.......# ###...###",
            Symbol::Warning => "....#.... ...###... ...#.#... ..##.##.. ..##.##.. .#######. .###.###. ######### #########",
            Symbol::Disk    => "########. ##...#.## ##...#.## ######### ######### ##.....## ##.....## ##.....## #########",
            Symbol::Bulb    => "..#####.. .#######. .#.#####. .#.#####. .#######. ..#####.. ......... ...###... ...###...",
            Symbol::Lens    => ".####.... ##..##... #....#... #....#... ##..##... .######.. .....###. ......### .......##",
            Symbol::Speaker => "....#.... ...##..#. ..###...# #####.#.# #####.#.# #####.#.# ..###...# ...##..#. ....#....",
            Symbol::Parcel  => ".##...##. ..##.##.. ######### ######### ......... .###.###. .###.###. .###.###. .###.###.",
            Symbol::Lines   => "......... ######### ......... ......... ######### ......... ......... ######### .........",
        }
    }
}

impl Ui {
    /// In the middle of `area`.
    pub fn symbol(&self, canvas: &mut Canvas, area: Rect, symbol: Symbol, color: Color) {
        self.symbol_in_dots(canvas, area, symbol, color, self.px(2));
    }

    /// As `symbol`, for the picture of a card.
    pub fn large_symbol(&self, canvas: &mut Canvas, area: Rect, symbol: Symbol, color: Color) {
        let dot = (area.w.min(area.h) * 2 / 3 / DOTS).clamp(1, self.px(6));
        self.symbol_in_dots(canvas, area, symbol, color, dot);
    }

    fn symbol_in_dots(&self, canvas: &mut Canvas, area: Rect, symbol: Symbol, color: Color, dot: i32) {
        let square = area.centred(Size::square(DOTS * dot));
        for (y, row) in (0..).zip(symbol.rows().split(' ')) {
            let mut x = square.x;
            for run in row.as_bytes().chunk_by(u8::eq) {
                let width = run.len() as i32 * dot;
                if run[0] == b'#' {
                    canvas.fill(Rect::new(x, square.y + y * dot, width, dot), color);
                }
                x += width;
            }
        }
    }

    /// On a button whose words are in `text_color`.
    pub fn symbol_color(&self, state: ButtonState, text_color: Color) -> Color {
        match state {
            ButtonState::Plain => self.theme.accent,
            ButtonState::Selected => text_color,
            ButtonState::Disabled => text_color.mix(self.theme.panel, 128),
        }
    }

    /// The symbol stands at the left, and gives way if the label needs its room.
    pub fn symbol_button(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        symbol: Symbol,
        label: &str,
        state: ButtonState,
    ) {
        let mut inside = area.inset_xy(self.px(5), 0);
        let symbol_area = inside.cut_left(self.px(SYMBOL_WIDTH));
        inside.cut_left(self.px(3));
        if self.small().width(label) > inside.w {
            return self.button(canvas, area, label, state);
        }

        let color = self.blank_button(canvas, area, state);
        self.symbol(canvas, symbol_area, symbol, self.symbol_color(state, color));
        canvas.text(inside, self.body().fitted(self.small().size(), label, inside.w).colored(color), label);
    }
}
