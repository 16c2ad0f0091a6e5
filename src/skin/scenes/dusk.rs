//! The evening scenes: a desert, a coast and a village in the snow.

use super::sheet::{ACROSS, HEIGHT, Ink, Sheet, Spot};
use super::sprites::{BIRD, CAMEL, COTTAGE, SAILBOAT, SNOWMAN};
use super::texture::{UNDITHERED, grain, noise, ramp, ratio, skyline, tint, wobble};

pub fn desert(sheet: &mut Sheet) {
    sheet.light = -1;
    sheet.sky(150, 60, &[0x2c2460, 0x4c2c74, 0x7c3880, 0xb04880, 0xe06470, 0xf88c60, 0xffb860, 0xffd880]);
    sheet.stars(50, 60);
    sheet.sun((62, 126), 22, [0xffe090, 0xfff4c0]);
    sheet.wisps(&[(30, 114), (104, 98), (250, 84), (304, 100), (50, 70), (180, 60)], [0xb84c78, 0xffa870]);
    for (x, top) in [(252, 106), (292, 122), (220, 130)] {
        sheet.taper(x, top..154, (0, 56 * (154 - top) / 48), |at, lit| {
            let face = if lit > 0.62 { [0xdc7860, 0xf0945c] } else { [0x7c3c70, 0x884470] };
            face[usize::from(at.1 % 3 > 0)]
        });
    }
    sheet.ridge(&skyline(&[146, 144, 150, 146, 152, 148], 1), 40, 0xffd080, &[0xd87468, 0xe88c68]);
    dune(sheet, (150, 148), [0xa04c6c, 0xb05868, 0xe88c5c, 0xf8a860]);
    dune(sheet, (296, 152), [0x843c68, 0x984868, 0xe88450, 0xf8a858]);
    let trail = skyline(&[166, 162, 168, 180, 186, 196, 200], 0);
    sheet.ridge(&trail, 80, 0xffd880, &[0xf09c58, 0xd87850, 0xb05858, 0x843c60]);
    for x in [36, 60, 84] {
        let y = trail[x as usize] + 2;
        sheet.line((x - 4, y), (x + 6, y + 4), 0xc86850);
        sheet.line((x + 3, y), (x + 13, y + 4), 0xc86850);
        sheet.sprite((x, y), &CAMEL);
    }
    dune(sheet, (44, 188), [0x4c2454, 0x642c58, 0xc06048, 0xe08450]);
    dune(sheet, (268, 194), [0x3c1c48, 0x542850, 0xb05448, 0xd87848]);
    palm(sheet, (296, 214), (286, 150));
    palm(sheet, (304, 216), (312, 168));
    sheet.grass(16, 280..320, 212..222, 0x28183c, &[]);
}

/// A crest that snakes towards the viewer, with a rippled lit face and a smooth shaded one.
fn dune(sheet: &mut Sheet, (x, top): Spot, inks: [Ink; 4]) {
    for down in 0..(HEIGHT - top).min(56) {
        let half = 3 + down * 3 + down * down / 14;
        let crest = x + (ratio(down, 7).sin() * (4.0 + ratio(down, 2))) as i32 + down / 2;
        sheet.paint(x - half..x + half, top + down..top + down + 1, |at, _| {
            if at.0 > crest {
                return ramp(&inks[..2], ratio(at.0 - crest, 50), at);
            }
            let sweep = (7.0 * noise(at.0, at.1, (16, 16))) as i32 + at.0 / 9;
            let is_ripple = (at.1 + sweep) % 4 == 0;
            ramp(&inks[2..], 1.0 - ratio(crest - at.0, 110) - 0.6 * f32::from(is_ripple), at)
        });
    }
}

fn palm(sheet: &mut Sheet, foot: Spot, (x, y): Spot) {
    const SHADOW: Ink = 0x28183c;
    let height = foot.1 - y;
    for down in 0..height {
        let left = foot.0 - (foot.0 - x) * (height - down).pow(2) / height.pow(2) - 1;
        sheet.block((left, y + down), (3, 1), SHADOW);
        sheet.dot((left, y + down), if down % 3 == 0 { SHADOW } else { 0xb05448 });
    }
    for (reach, lift) in [(-24, 10), (-21, 24), (-10, 32), (9, 33), (21, 23), (24, 9), (-14, 0), (13, -1)] {
        for step in 0..24 {
            let rib = (x + reach * step / 24, y - lift * step / 24 + step * step / 32);
            sheet.block(rib, (1, if step % 2 == 0 { 5 - step / 7 } else { 2 }), SHADOW);
        }
    }
}

pub fn lighthouse(sheet: &mut Sheet) {
    const CLIFF: [Ink; 4] = [0x181830, 0x302848, 0x584060, 0xa06870];
    sheet.light = -1;
    sheet.sky(156, 56, &[0x182454, 0x24346c, 0x3c4884, 0x645898, 0x986ca0, 0xd08498, 0xf8a888, 0xffd098]);
    sheet.stars(70, 80);
    sheet.sun((56, 152), 13, [0xffd898, 0xfff0c0]);
    sheet.cloud((190, 146), (80, 40), [0x6c5894, 0x9c6c9c, 0xf0a098]);
    sheet.cloud((14, 108), (46, 26), [0x585090, 0x8c68a0, 0xf0a098]);
    sheet.wisps(&[(84, 130), (20, 138), (300, 50)], [0xa870a0, 0xf8b098]);
    let sea = [0xe09c98, 0x8c6ca0, 0x4c5490, 0x2c4078, 0x1c2c5c, 0x142048];
    sheet.land(&skyline(&[156, 156], 0), 84, |(x, y), down| {
        let swell = noise(x * 40 / (down + 24) + y * 5, y, (8, 2));
        ramp(&sea, ratio(down, 90).sqrt() + 0.15 + 0.4 * swell, UNDITHERED)
    });
    sheet.glitter(56, 157..216, 10, &[0xffd098, 0xf8a888, 0xfff0c0]);
    sheet.sprite((92, 176), &SAILBOAT);

    for down in 0..62 {
        let left = 238 - down / 3 + 24 / (down + 2) + wobble(down, 4, 7);
        sheet.paint(left..320, 148 + down..149 + down, |(x, y), _| {
            let facets = noise(x + y / 3, y, (5, 14)) + 0.5 * noise(x, y + x / 4, (12, 3));
            match down + wobble(x, 9, 3) {
                ..3 => 0x6c8460,
                3..7 => 0x30504c,
                _ => ramp(&CLIFF, 0.75 - ratio(x - left, 190) - ratio(down, 300) + 0.7 * facets, UNDITHERED),
            }
        });
    }
    beacon(sheet, (266, 150));
    sheet.sprite((296, 150), &COTTAGE);
    for (x, y, size) in
        [(206, 200, 6), (228, 208, 12), (260, 212, 15), (300, 212, 20), (14, 204, 15), (36, 209, 8)]
    {
        sheet.oval((x - 2, y + size / 2 - 1), (size + 6, 2), 0x98a8d0);
        sheet.rock((x, y), (size, size / 2), &CLIFF);
        sheet.specks(
            size as usize * 2,
            x - size - 6..x + size,
            y + size / 2 - 2..y + size / 2 + 2,
            &[0xe0e4f8],
        );
    }
    for at in [(226, 118), (236, 126), (84, 116)] {
        sheet.sprite(at, &BIRD);
    }
}

fn beacon(sheet: &mut Sheet, (x, y): Spot) {
    const IRON: Ink = 0x241c3c;
    const PAINTS: [[Ink; 3]; 2] = [[0x7870a0, 0xc0b0c8, 0xffe4d0], [0x582448, 0xa03850, 0xf06860]];
    let lamp = y - 62;
    sheet.paint(ACROSS, lamp - 26..lamp + 26, |at, below| {
        let reach = (at.0 - x).abs();
        if (at.1 - lamp).abs() > 2 + reach / 9 {
            below
        } else {
            tint(below, 0xfff0b0, 0.55 - ratio(reach, 380), at)
        }
    });
    sheet.glow((x, lamp), (20, 20), 0xfff0b0);
    sheet.taper(x, y - 55..y, (6, 11), |at, lit| ramp(&PAINTS[((y - at.1 - 1) / 11 % 2) as usize], lit, at));
    sheet.block((x - 4, lamp - 4), (9, 10), 0xffd860);
    sheet.oval((x, lamp), (2, 3), 0xffffff);
    sheet.taper(x, lamp - 11..lamp - 4, (0, 7), |at, lit| ramp(&PAINTS[1], lit, at));
    sheet.block((x - 9, lamp + 6), (19, 2), IRON);
    sheet.block((x - 9, lamp + 3), (19, 1), IRON);
    for post in (x - 9..x + 10).step_by(3) {
        sheet.block((post, lamp + 3), (1, 3), IRON);
    }
    for rise in [29, 50] {
        sheet.block((x - 1, y - rise), (2, 4), IRON);
    }
    sheet.block((x - 3, y - 7), (4, 7), IRON);
}

pub fn village(sheet: &mut Sheet) {
    const SNOWY_PINE: [Ink; 4] = [0x142440, 0x24405c, 0x8ca0d4, 0xe0e8fc];
    sheet.sky(150, 250, &[0x1c2458, 0x2c3470, 0x444888, 0x64589c, 0x9070ac, 0xc490b4]);
    sheet.stars(60, 70);
    sheet.sun((282, 58), 8, [0x9898d8, 0xfff4dc]);
    for summit in [(150, 92), (236, 84), (312, 100), (58, 70)] {
        sheet.peak(summit, 160, 36, [0x404880, 0x5c6098, 0x7880bc, 0xdcc8e4]);
    }
    sheet.mist(148, 18, 0x9888c0);
    let slope = skyline(&[140, 150, 158, 154, 142], 2);
    sheet.ridge(&slope, 50, 0xb8bce8, &[0x7884bc, 0x909cd0]);
    sheet.woods(&slope, 15, &[0x303c70, 0x404c84, 0x8890c8]);
    let street = skyline(&[168, 166, 174, 170, 164], 1);
    sheet.ridge(&street, 78, 0xe0e8fc, &[0xbcc8f0, 0xa4b0e4, 0x8898d4, 0x6c7cbc]);
    sheet.taper(268, 122..168, (6, 6), |at, lit| ramp(&[0x484068, 0x786888], lit, at));
    sheet.taper(268, 98..123, (0, 8), |at, lit| ramp(&SNOWY_PINE[2..], lit, at));
    sheet.oval((268, 130), (3, 3), 0xffd870);
    sheet.line((268, 128), (268, 130), 0x382838);
    sheet.dot((269, 130), 0x382838);
    for (foot, half) in [
        ((92, 170), 10),
        ((150, 176), 11),
        ((26, 172), 12),
        ((232, 174), 11),
        ((58, 192), 18),
        ((276, 190), 16),
    ] {
        chalet(sheet, foot, half);
    }
    let drift = skyline(&[200, 208, 226, 228, 212, 202], 1);
    for x in (252..310).step_by(6) {
        sheet.block((x, drift[x as usize] - 8), (2, 9), 0x483448);
        sheet.block((x, drift[x as usize] - 5), (6, 1), 0x644040);
        sheet.block((x, drift[x as usize] - 9), (2, 1), 0xf0f4ff);
    }
    sheet.ridge(&drift, 42, 0xe0e8fc, &[0xa4b0e4, 0x8898d4, 0x6c7cbc, 0x5460a4]);
    for (foot, height) in [((116, 182), 28), ((206, 186), 32), ((6, 212), 74), ((314, 210), 68)] {
        sheet.pine(foot, height, &SNOWY_PINE);
    }
    sheet.oval((90, 204), (8, 1), 0x6c7cbc);
    sheet.sprite((93, 205), &SNOWMAN);
    sheet.glow((238, 204), (22, 6), 0xffd890);
    sheet.glow((238, 183), (11, 11), 0xffd890);
    sheet.block((238, 184), (1, 21), 0x282440);
    sheet.block((236, 180), (5, 6), 0x282440);
    sheet.block((237, 181), (3, 4), 0xfff0a8);
    for step in 0..8 {
        sheet.block((58 + step * 3, 195 + step + step % 2 * 2), (2, 1), 0x6c7cbc);
    }
    sheet.specks(330, ACROSS, 0..HEIGHT, &[0xf0f4ff, 0xa4b0e4, 0x8898d4]);
}

/// A timber house seen from its gable end, `half` as wide to either side of its door.
fn chalet(sheet: &mut Sheet, (x, y): Spot, half: i32) {
    let (apex, chimney) = (y - 2 * half, x + half / 2);
    let planks = |at: Spot, lit: f32| {
        ramp(&[0x382838, 0x644040, 0x8c5848], 0.2 + 0.4 * lit + 0.4 * f32::from(at.1 % 3 > 0), UNDITHERED)
    };
    sheet.glow((x, y + 2), (half * 2, half / 2), 0xffd890);
    sheet.smoke((chimney, apex - 2), 0xc8c8e8);
    sheet.block((chimney, apex), (4, half), 0x484068);
    sheet.block((chimney - 1, apex - 1), (6, 2), 0xe0e8fc);
    sheet.taper(x, y - half..y, (half, half), planks);
    sheet.taper(x, apex..y - half, (0, half), planks);
    for offset in -half - 3..=half + 3 {
        let top = apex - 2 + offset.abs() * 5 / 6;
        sheet.block((x + offset, top), (1, 6), 0x282440);
        let snow = if offset < 0 { 0xbcc8f0 } else { 0xf0f4ff };
        sheet.block((x + offset, top), (1, 4 + i32::from(grain(offset, y) > 0.7)), snow);
    }
    let pane = half / 6;
    for (left, top) in [(x - half * 3 / 5, y - half / 2), (x + half * 3 / 5, y - half / 2), (x, y - half - 2)]
    {
        sheet.block((left - pane, top - pane), (2 * pane + 1, 2 * pane + 1), 0xffd060);
        if pane > 1 {
            sheet.block((left, top - pane), (1, 2 * pane + 1), 0xb87040);
            sheet.block((left - pane, top), (2 * pane + 1, 1), 0xb87040);
        }
    }
    sheet.block((x - pane, y - half * 3 / 5), (2 * pane + 1, half * 3 / 5), 0x282440);
}
