//! Sample files that several tests use.

use std::io::Cursor;

/// The record of the first Gomoku game of a session, whose clock stands still.
pub const FIRST_RECORD: &str = "records/2027-01-15 08.00.00.sgf";

/// Ann against Bo, with a comment, a variation and a property that the program does not know.
pub const BRANCHED_GAME: &[u8] = b"(;PB[Ann]PW[Bo]XY[kept];B[hh]C[A fine start](;W[ig];B[jf])(;W[gg]))";

/// Black has an open three from the start, and at first does not use it.
pub const MISSED_WIN_GAME: &[u8] = b"(;AB[ho][io][jo]AW[aa][ao][oa];B[oh];W[ah];B[ko];W[go];B[lo])";

pub const CLASSIC_REPLAY: &str = include_str!("../data/replays/classic.replay");
pub const MODERN_REPLAY: &str = include_str!("../data/replays/modern.replay");

/// A replay from a released version. These files are never to be changed.
pub struct FrozenReplay {
    pub text: &'static str,
    /// What `brickstone check` says of it.
    pub report: &'static str,
}

pub const FROZEN_REPLAYS: [FrozenReplay; 9] = [
    FrozenReplay {
        text: CLASSIC_REPLAY,
        report: "rules: classic\nmode: marathon\npieces: 109\nlines: 24\nscore: 135\nticks: 4873\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/workshop.replay"),
        report: "rules: workshop\nmode: marathon\npieces: 59\nlines: 6\nscore: 600\nticks: 2094\n",
    },
    FrozenReplay {
        text: MODERN_REPLAY,
        report: "rules: modern\nmode: marathon-150\npieces: 120\nlines: 34\nscore: 13537\nticks: 6117\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/retro.replay"),
        report: "rules: retro\nmode: marathon\npieces: 68\nlines: 20\nscore: 2685\nticks: 8045\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/modern-dig.replay"),
        report: "rules: modern\nmode: dig-18\npieces: 24\nlines: 5\nscore: 830\nticks: 512\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/modern-20g.replay"),
        report: "rules: modern\nmode: marathon\npieces: 52\nlines: 4\nscore: 8025\nticks: 3154\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/modern-sprint.replay"),
        report: "rules: modern\nmode: sprint-20\npieces: 52\nlines: 20\nscore: 4368\nticks: 958\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/retro-ultra.replay"),
        report: "rules: retro\nmode: ultra\npieces: 38\nlines: 5\nscore: 2271\nticks: 2685\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/retro-fast.replay"),
        report: "rules: retro\nmode: marathon\npieces: 14\nlines: 0\nscore: 47\nticks: 560\n",
    },
];

/// Colours that nothing built in has, so that their pixels can be counted.
pub const PINK: u32 = 0xfe01c0;
pub const TEAL: u32 = 0x01c0b0;

/// A PNG of one colour, given as `0xRRGGBB`.
pub fn png(width: u32, height: u32, color: u32) -> Vec<u8> {
    let [_, red, green, blue] = color.to_be_bytes();
    let image = image::RgbImage::from_pixel(width, height, image::Rgb([red, green, blue]));
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}
