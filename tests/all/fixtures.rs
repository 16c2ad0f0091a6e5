//! Sample files that several tests use.

use std::io::{Cursor, Write};
use std::time::Duration;

use image::codecs::gif::GifEncoder;
use image::{Delay, Frame, Rgba, RgbaImage};

/// The record of the first Gomoku game of a session, whose clock stands still.
pub const FIRST_RECORD: &str = "records/2027-01-15 08.00.00.sgf";

/// Ann against Bo, with a comment, a variation and a property that the program does not know.
pub const BRANCHED_GAME: &[u8] = b"(;PB[Ann]PW[Bo]XY[kept];B[hh]C[A fine start](;W[ig];B[jf])(;W[gg]))";

/// Black has an open three from the start, and at first does not use it.
pub const MISSED_WIN_GAME: &[u8] =
    b"(;RU[Freestyle]AB[ho][io][jo]AW[aa][ao][oa];B[oh];W[ah];B[ko];W[go];B[lo])";
pub const PUZZLE_SET: &[u8] = b"(;AB[hh][ih][jh]AW[aa][ao][oa]PL[B])(;AW[hh][hi][hj]AB[aa][ao][oa]PL[W])";

pub const CLASSIC_REPLAY: &str = include_str!("../data/replays/classic.replay");
pub const MASTER_REPLAY: &str = include_str!("../data/replays/master.replay");
pub const MODERN_REPLAY: &str = include_str!("../data/replays/modern.replay");

/// A replay from a released version. These files are never to be changed.
pub struct FrozenReplay {
    pub text: &'static str,
    /// What `brickstone check` says of it.
    pub report: &'static str,
}

pub const FROZEN_REPLAYS: [FrozenReplay; 18] = [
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
    FrozenReplay {
        text: MASTER_REPLAY,
        report: "rules: master\nmode: marathon\npieces: 969\nlines: 376\nscore: 234633\nticks: 26401\nlevel: 999\ngrade: GM\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/master20g.replay"),
        report: "rules: master20g\nmode: marathon\npieces: 135\nlines: 44\nscore: 4167\nticks: 4871\nlevel: 178\ngrade: none\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/pal.replay"),
        report: "rules: pal\nmode: marathon\npieces: 69\nlines: 21\nscore: 96044\nticks: 3647\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/retro-tools.replay"),
        report: "rules: retro\nmode: marathon\npieces: 68\nlines: 208\nscore: 118525\nticks: 1965\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/retro-rubble.replay"),
        report: "rules: retro\nmode: rubble-25\npieces: 58\nlines: 25\nscore: 22784\nticks: 3408\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/modern-fewest.replay"),
        report: "rules: modern\nmode: fewest-10\npieces: 15\nlines: 14\nscore: 2954\nticks: 300\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/modern-survival.replay"),
        report: "rules: modern\nmode: survival\npieces: 86\nlines: 27\nscore: 7230\nticks: 2213\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/league-tunnel.replay"),
        report: "rules: own\nmode: tunnel\nrules name: league\npieces: 72\nlines: 52\nscore: 32158\nticks: 1596\n",
    },
    FrozenReplay {
        text: include_str!("../data/replays/own.replay"),
        report: "rules: own\nmode: marathon\nrules name: Mine.toml\npieces: 70\nlines: 39\nscore: 45184\nticks: 2883\n",
    },
];

/// Colours that nothing built in has, so that their pixels can be counted.
pub const PINK: u32 = 0xfe01c0;
pub const TEAL: u32 = 0x01c0b0;

/// The usual colours of Z, L, O, S, I, J and T, a little off.
pub const RAINBOW: [u32; 7] = [0xe12121, 0xf18111, 0xf1e121, 0x31c131, 0x21d1e1, 0x2141e1, 0xa131d1];

/// A PNG of one colour, given as `0xRRGGBB`.
pub fn png(width: u32, height: u32, color: u32) -> Vec<u8> {
    painted_png(width, height, |_, _| color)
}

pub fn painted_png(width: u32, height: u32, color_at: impl Fn(u32, u32) -> u32) -> Vec<u8> {
    let image = RgbaImage::from_fn(width, height, |x, y| opaque(color_at(x, y)));
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn opaque(color: u32) -> Rgba<u8> {
    Rgba((color << 8 | 0xff).to_be_bytes())
}

/// Three by three tiles on white, with a margin of 5 and a gap of 3: two greys, then the rainbow backwards.
pub fn odd_sheet() -> Vec<u8> {
    painted_png(76, 76, |x, y| {
        let place = |at: u32| at.checked_sub(5).filter(|at| at % 23 < 20 && at / 23 < 3).map(|at| at / 23);
        match place(x).zip(place(y)).map(|(column, row)| (3 * row + column) as usize) {
            Some(0 | 1) => 0x707070,
            Some(tile) => RAINBOW[8 - tile],
            None => 0xffffff,
        }
    })
}

/// Each colour shows for half a second.
pub fn gif(colors: &[u32]) -> Vec<u8> {
    let delay = Delay::from_saturating_duration(Duration::from_millis(500));
    let frame = |&color: &u32| Frame::from_parts(RgbaImage::from_pixel(16, 16, opaque(color)), 0, 0, delay);
    let mut bytes = Vec::new();
    GifEncoder::new(&mut bytes).encode_frames(colors.iter().map(frame)).unwrap();
    bytes
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// It has every part, and was written by Share my look. It is never to be changed.
pub const FROZEN_PACK: &[u8] = include_bytes!("../data/stored/packs/Seaside.zip");

/// Kagetsu twice, the second time turned; Chosei; and a game with a bad move.
pub const DATABASE: &[u8] = b"2019,Spring Cup=[Ann Ash,Bob Birch,+,888999779A,,,]
2020,Club night=[Bob Birch,Cyril,=,88787799,,,]
2021,Club night=[Cyril,Ann Ash,-,8899AA,,,]
2021,Club night=[Dina,Cyril,+,8888,,,]
";
