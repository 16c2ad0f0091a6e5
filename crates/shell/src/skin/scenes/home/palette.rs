//! The colours that change with the time of day.

use crate::skin::scenes::painter::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TimeOfDay {
    Dusk,
    Day,
}

/// The sky's colours run from the top down, and the others as the brushes want them.
pub struct Palette {
    pub sky: &'static [Rgb],
    pub cloud: [Rgb; 3],
    pub haze: Rgb,
    pub far_peak: [Rgb; 4],
    pub near_peak: [Rgb; 4],
    pub hills: [Rgb; 3],
    pub far_wall: [Rgb; 2],
    pub woods: [Rgb; 3],
    pub water: Rgb,
    pub grass: [Rgb; 5],
    pub blossom: [Rgb; 5],
    pub stone: [Rgb; 4],
    /// The colour of the light, by which `lit` multiplies.
    light: Rgb,
    pub lamps_are_lit: bool,
}

impl Palette {
    pub fn at(time: TimeOfDay) -> &'static Palette {
        match time {
            TimeOfDay::Dusk => &DUSK,
            TimeOfDay::Day => &DAY,
        }
    }

    /// How something that has `color` at noon looks now.
    pub fn lit(&self, color: Rgb) -> Rgb {
        let channel = |shift: u32| ((color >> shift & 255) * (self.light >> shift & 255) / 255) << shift;
        channel(16) | channel(8) | channel(0)
    }
}

const DUSK: Palette = Palette {
    sky: &[
        0x14183c, 0x1c2050, 0x282864, 0x383074, 0x503880, 0x784488, 0xac5488, 0xe07480, 0xf8a078, 0xffd090,
    ],
    cloud: [0x8c4c88, 0xb05c8c, 0xe8888c],
    haze: 0xf09884,
    far_peak: [0x905890, 0xac6490, 0xb878a4, 0xffc0a8],
    near_peak: [0x483878, 0x6c4888, 0x8c6cac, 0xf8b0ac],
    hills: [0x443c78, 0x584480, 0xb06c90],
    far_wall: [0x8c5c90, 0xe8988c],
    woods: [0x242850, 0x303460, 0x484474],
    water: 0x683080,
    grass: [0x101c30, 0x183040, 0x20484c, 0x346858, 0x80945c],
    blossom: [0x48285c, 0x7c3c74, 0xb4588c, 0xe884a0, 0xffbcb8],
    stone: [0x282444, 0x484064, 0x786484, 0xc09898],
    light: 0xf0c8d8,
    lamps_are_lit: true,
};

const DAY: Palette = Palette {
    sky: &[0x4088d8, 0x509ce0, 0x68b0e8, 0x84c4ec, 0xa4d8f0, 0xc8e8f0, 0xecf4e4],
    cloud: [0xa8c8e8, 0xd8e8f8, 0xffffff],
    haze: 0xdcf0ec,
    far_peak: [0x88acd4, 0xa0c0dc, 0xc0d8f0, 0xf8fcff],
    near_peak: [0x6084bc, 0x84a8d0, 0xb0c8ec, 0xffffff],
    hills: [0x58a098, 0x70b49c, 0xb0d8a4],
    far_wall: [0xa8b0a8, 0xf8f0d8],
    woods: [0x2c6c70, 0x3c8878, 0x68ac80],
    water: 0x2880b0,
    grass: [0x1c4848, 0x286850, 0x409050, 0x68b458, 0xb0dc70],
    blossom: [0x98507c, 0xcc7098, 0xf098b4, 0xffc0d0, 0xffecec],
    stone: [0x485068, 0x788098, 0xa8b0b8, 0xe0e0d4],
    light: 0xffffff,
    lamps_are_lit: false,
};
