//! The daylight scenes: hills at dawn, a lake, a forest and misty peaks.

use super::sheet::{ACROSS, Ink, Sheet, Spot};
use super::sprites::{BALLOON, BIRD, COTTAGE, CRANE, DEER, LOTUS, RAFT, SHEEP, TOADSTOOL};
use super::texture::{UNDITHERED, grain, mix, noise, ramp, ratio, skyline, tint, wobble};

pub fn windmill(sheet: &mut Sheet) {
    const LEAVES: [Ink; 5] = [0x1c3c4c, 0x28584c, 0x488050, 0x88ac54, 0xdcd474];
    let sky = [0x34488c, 0x485ca4, 0x6870b8, 0x9480c0, 0xc490bc, 0xeca0ac, 0xffbc9c, 0xffdca0];
    sheet.sky(142, 262, &sky);
    sheet.stars(30, 44);
    sheet.sun((258, 118), 13, [0xfff0b0, 0xfffce4]);
    sheet.cloud((40, 116), (70, 52), [0xb488bc, 0xe4a4b8, 0xffd8c0]);
    sheet.cloud((300, 72), (40, 22), [0x9880c0, 0xd89cbc, 0xffd0b8]);
    sheet.wisps(&[(150, 58), (196, 96), (296, 104), (20, 40)], [0xd898b8, 0xffd4b0]);
    for summit in
        [(104, 114), (168, 116), (132, 104), (222, 120), (198, 110), (292, 120), (316, 108), (10, 114)]
    {
        sheet.peak(summit, 146, 10, [0x9880b8, 0xbc90b8, 0xc4a4d0, 0xffdcc8]);
    }
    sheet.ridge(&skyline(&[126, 132, 128, 136, 130, 128, 134], 3), 30, 0xffd0a8, &[0x8880b4, 0xb098b8]);
    sheet.mist(144, 9, 0xffd0b0);
    fields(sheet);
    for (x, y) in sheet.scatter(30, 100..320, 146..182) {
        let size = 2 + (y - 146) / 12;
        if (x - river_x(y + 3)).abs() > 18 {
            sheet.oval((x - size, y + size + 1), (size + 2, 0), 0x609068);
            sheet.block((x, y), (1, size + 2), 0x484060);
            sheet.foliage((x, y - 1), (size, size), &[0x3c646c, 0x548864, 0x88ac68, 0xd0cc88]);
        }
    }
    sheet.sprite((290, 172), &COTTAGE);
    sheet.smoke((283, 158), 0xffe8d8);

    let hill = skyline(&[172, 164, 174, 194, 204, 200, 188], 0);
    sheet.ridge(&hill, 76, 0xf0e088, &[0xa8bc58, 0x78a450, 0x54884c, 0x3c704c, 0x2c584c]);
    sheet.grass(70, 0..110, 180..206, 0x48804c, &[]);
    sheet.tree((14, 174), 30, 0x382838, &LEAVES);
    sheet.oval((44, 173), (24, 2), 0x54884c);
    mill(sheet, (56, 172));
    for at in [(86, 185), (70, 194), (99, 196), (28, 190)] {
        sheet.oval((at.0 - 3, at.1), (5, 1), 0x3c704c);
        sheet.sprite(at, &SHEEP);
    }

    let verge = skyline(&[202, 210, 222, 222, 210, 198], 1);
    for x in (218..320).step_by(11) {
        let (y, next_y) = (verge[x as usize], verge[(x as usize + 11).min(319)]);
        sheet.line((x, y - 8), (x + 11, next_y - 8), 0xe0b078);
        sheet.line((x, y - 4), (x + 11, next_y - 4), 0x5c3c40);
        sheet.block((x, y - 11), (2, 13), 0x4c3440);
        sheet.block((x + 2, y - 11), (1, 13), 0xe0b078);
    }
    sheet.ridge(&verge, 44, 0x78a450, &[0x2c584c, 0x204448, 0x183440]);
    sheet.foliage((316, 196), (16, 12), &LEAVES);
    sheet.foliage((4, 204), (18, 9), &LEAVES);
    for (xs, top) in [(0..90, 208), (240..320, 208), (ACROSS, 224)] {
        sheet.grass(46, xs, top..top + 16, 0x488050, &[0xfff0e0, 0xf07878, 0xb8a0f0]);
    }
    sheet.sprite((228, 100), &BALLOON);
    for at in [(280, 92), (290, 87), (271, 85)] {
        sheet.sprite(at, &BIRD);
    }
}

fn river_x(y: i32) -> i32 {
    let nearness = (y - 140).max(0) as f32;
    256 - (nearness * 0.3 + (nearness.sqrt() * 2.1).sin() * (4.0 + nearness * 0.3)) as i32
}

/// A hedged patchwork in perspective, with a river that carries the sunrise.
fn fields(sheet: &mut Sheet) {
    let crops = [0x78a068, 0xa8b868, 0xe0c070, 0x609068, 0xc0c070];
    let plot = |x: i32, down: i32| {
        let row = (ratio(down, 1).sqrt() * 0.9) as i32;
        ((x - 150) * 30 / (down + 22) + 400 + row * 13).div_euclid(34) * 16 + row
    };
    sheet.land(&skyline(&[146, 142, 147, 141, 146, 143, 140], 0), 68, |(x, y), down| {
        let here = plot(x, down);
        let is_hedge = here != plot(x + 1, down + 1);
        let crop = if is_hedge { 0x48706c } else { crops[(grain(here, 3) * 5.0) as usize] };
        tint(crop, 0xc8a8b8, 0.6 - ratio(down, 36), (x, y))
    });
    for y in 143..208 {
        let (x, half) = (river_x(y), (y - 141) / 4);
        sheet.oval((x, y), (half + 2, 0), 0x54786c);
        let ink = ramp(&[0xfff4c8, 0xffd8a0, 0xf4b0a8, 0xb898c8], ratio(y - 144, 60), (0, y));
        sheet.oval((x, y), (half, 0), ink);
        if y % 3 == 0 {
            sheet.oval((x + wobble(y * 9, 0, half), y), (half / 3, 0), 0xfff4c8);
        }
    }
}

fn mill(sheet: &mut Sheet, (x, y): Spot) {
    const TIMBER: Ink = 0x48283c;
    sheet.taper(x, y - 46..y, (8, 14), |at, lit| {
        let stone = grain((at.0 + at.1 / 2 * 2) / 4, at.1 / 2);
        ramp(&[0x685878, 0x988090, 0xd4b0a0, 0xffe4b8], lit - 0.2 * f32::from(stone > 0.8), at)
    });
    sheet.taper(x, y - 58..y - 45, (2, 11), |at, lit| ramp(&[0x582c48, 0x983c48, 0xe07050], lit, at));
    sheet.block((x - 17, y - 16), (35, 2), TIMBER);
    sheet.block((x - 17, y - 20), (35, 1), 0x8c5444);
    for post in (x - 17..x + 18).step_by(4) {
        sheet.block((post, y - 20), (1, 4), TIMBER);
    }
    for (corner, size, ink) in [((x, y - 10), (5, 10), 0x8c5444), ((x, y - 29), (3, 4), 0xffc848)] {
        sheet.block((corner.0 - 1, corner.1 - 1), (size.0 + 2, size.1 + 1), TIMBER);
        sheet.block(corner, size, ink);
    }
    let hub = (x + 2, y - 48);
    sheet.paint(hub.0 - 42..hub.0 + 42, hub.1 - 42..hub.1 + 42, |at, below| {
        // Turning by a slope of one in two keeps the stair-steps of the sails even.
        let (dx, dy) = (at.0 - hub.0, at.1 - hub.1);
        let (u, v) = (2 * dx + dy, 2 * dy - dx);
        let sail = |(along, across): Spot| match (along, across) {
            (0..=88, -2..=1) => Some(TIMBER),
            (20..=86, 2..=21) if across > 19 || (along - 20) % 13 < 2 => Some(0x8c5444),
            (20..=86, 2..=21) => Some(if across < 8 { 0xe8c4a8 } else { 0xfff4d8 }),
            _ => None,
        };
        [(u, v), (v, -u), (-u, -v), (-v, u)].into_iter().find_map(sail).unwrap_or(below)
    });
    sheet.oval(hub, (2, 2), TIMBER);
    sheet.dot(hub, 0xffc848);
}

pub fn pagoda(sheet: &mut Sheet) {
    const BLOSSOM: [Ink; 5] = [0x884878, 0xc06890, 0xe890ac, 0xffbcc8, 0xffe8e8];
    const LEAVES: [Ink; 4] = [0x204858, 0x2c6860, 0x48946c, 0x90c078];
    sheet.light = -1;
    sheet.sky(160, 40, &[0x3468b8, 0x4484cc, 0x5ca0dc, 0x80bce4, 0xacd4e8, 0xdce8e4]);
    sheet.cloud((276, 146), (76, 70), [0xa0bce0, 0xd0e0f0, 0xffffff]);
    sheet.cloud((20, 66), (40, 20), [0x88b0e0, 0xc8dcf0, 0xffffff]);
    sheet.wisps(&[(170, 50), (250, 36)], [0x9cc4e8, 0xd8e8f4]);
    sheet.peak((140, 108), 164, 12, [0x7898c8, 0x90b0d4, 0xb8cce8, 0xf0f4f8]);
    sheet.peak((78, 80), 164, 30, [0x5878b4, 0x7c9cc8, 0xa8bce4, 0xffffff]);
    sheet.mist(150, 18, 0xd0e4e8);
    let far_shore = skyline(&[146, 154, 158, 156, 146, 140], 2);
    sheet.ridge(&far_shore, 30, 0x78acac, &[0x548c9c, 0x6ca0ac]);
    sheet.woods(&far_shore, 9, &[0x447c90, 0x548c9c, 0x78acac]);
    tiered_tower(sheet, (262, 158));
    for x in (222..330).step_by(11) {
        sheet.foliage((x, 161 - (x - 222) / 24), (9, 6), &LEAVES);
        sheet.rock((x - 3, 167), (6, 3), &[0x38445c, 0x68748c, 0xa8b0b4]);
    }
    sheet.tree((302, 162), 36, 0x48283c, &BLOSSOM);
    sheet.tree((229, 162), 20, 0x48283c, &BLOSSOM);
    sheet.water(168, 0x245c94, 0xe0f4ff);

    let bank = skyline(&[192, 200, 222, 250, 260, 260, 260, 260, 260], 2);
    sheet.ridge(&bank, 50, 0x90c078, &[0x48946c, 0x2c6860, 0x204858]);
    sheet.tree((20, 202), 76, 0x48283c, &BLOSSOM);
    sheet.rock((52, 208), (9, 5), &[0x38445c, 0x68748c, 0xa8b0b4]);
    sheet.grass(30, 0..60, 208..240, 0x48946c, &[0xffbcc8]);
    sheet.specks(60, 0..130, 130..215, &BLOSSOM[2..]);
    sheet.sprite((88, 204), &CRANE);
    sheet.oval((89, 204), (5, 0), 0xacd4e8);
    for at in [(228, 204), (244, 212), (300, 206), (286, 222), (312, 216), (112, 226)] {
        sheet.sprite(at, &LOTUS);
    }
}

fn tiered_tower(sheet: &mut Sheet, (x, y): Spot) {
    for storey in 0..5 {
        let (eaves, half) = (y - 13 - storey * 14, 13 - storey * 2);
        sheet.taper(x, eaves..eaves + 10, (half, half), |at, lit| {
            match (at.1 - eaves, (at.0 - x + 41) % 5) {
                (0 | 1, _) => 0x502438,
                (3..7, 0..3) => ramp(&[0xb08878, 0xffe4b0], lit, at),
                _ => ramp(&[0x882c38, 0xd84838], lit, at),
            }
        });
        for (down, flare) in (0..).zip([-2, -1, 1, 3, 6, 9]) {
            let row = eaves - 6 + down;
            sheet.taper(x, row..row + 1, (half + flare, 0), |at, lit| {
                ramp(&[0x1c2c48, 0x2c4c64, 0x508088], lit + 0.3 * (at.0 % 2) as f32 - 0.15, UNDITHERED)
            });
        }
        sheet.oval((x, eaves), (half + 7, 0), 0xe0a848);
        for side in [-1, 1] {
            sheet.line((x + side * (half + 9), eaves - 2), (x + side * (half + 11), eaves - 4), 0x1c2c48);
        }
    }
    sheet.block((x, y - 90), (1, 16), 0xa87030);
    for ring in 0..4 {
        sheet.oval((x, y - 77 - 3 * ring), (2 - ring / 2, 0), 0xf8c850);
    }
}

pub fn forest(sheet: &mut Sheet) {
    const NEEDLES: [Ink; 4] = [0x0c242c, 0x143c38, 0x285c40, 0x5c8c48];
    const STONE: [Ink; 4] = [0x1c303c, 0x405458, 0x70846c, 0xa0bc68];
    sheet.light = -1;
    sheet.sky(140, 70, &[0x3c8498, 0x589ca0, 0x80b8a4, 0xb0d0a8, 0xe0e4b0]);
    sheet.sun((72, 66), 10, [0xf8f4c0, 0xfffce8]);
    sheet.wisps(&[(136, 88), (210, 46)], [0xb0d0b0, 0xe8ecc0]);
    sheet.peak((244, 62), 140, 24, [0x54909c, 0x74a8a4, 0xa8ccc4, 0xf0f4d4]);
    for (heights, size, [dark, lit, haze]) in [
        ([116, 126, 120, 128, 114], 11, [0x70a898, 0x88b89c, 0xb0d0a8]),
        ([142, 148, 152, 146, 136], 20, [0x44847c, 0x60987c, 0x88b89c]),
        ([172, 176, 184, 178, 170], 36, [0x245854, 0x3c7458, 0x60987c]),
    ] {
        let slope = skyline(&heights, 3);
        sheet.land(&slope, 50, |at, down| ramp(&[dark, lit, haze], ratio(down - 4, 22), at));
        sheet.woods(&slope, size, &[dark, dark, lit]);
    }
    let glade = skyline(&[184, 186, 192, 188, 182], 2);
    sheet.ridge(&glade, 62, 0xc0d070, &[0x88ac50, 0x5c8c48, 0x386c44, 0x204c3c, 0x143c38]);
    // Shafts of light fan out from the sun.
    sheet.paint(0..220, 70..200, |(x, y), below| {
        let shaft = noise((x - 72) * 64 / (y - 50), 5, (16, 1));
        if shaft > 0.12 {
            tint(below, 0xe0ffa0, ratio((y - 66).min(204 - y).min((220 - x) / 2).min(40), 250), (x, y))
        } else {
            below
        }
    });
    sheet.grass(150, ACROSS, 194..240, 0x5c8c48, &[]);
    for (foot, height) in [((38, 198), 84), ((272, 194), 72), ((6, 216), 160), ((304, 214), 146)] {
        sheet.pine(foot, height, &NEEDLES);
    }
    for (centre, radii) in [((236, 200), (13, 7)), ((252, 205), (8, 4)), ((48, 212), (11, 5))] {
        sheet.rock(centre, radii, &STONE);
    }
    sheet.oval((86, 198), (10, 1), 0x386c44);
    sheet.sprite((82, 198), &DEER);
    for at in [(220, 206), (227, 209), (64, 208), (268, 208)] {
        sheet.sprite(at, &TOADSTOOL);
    }
    sheet.specks(50, ACROSS, 140..200, &[0xf8f4c0, 0xc0d070]);
}

pub fn karst(sheet: &mut Sheet) {
    const HAZE: Ink = 0xf4dca4;
    sheet.sky(170, 240, &[0x3c80a0, 0x58a0ac, 0x88c0b0, 0xc4d4a8, HAZE, 0xffd898]);
    sheet.sun((238, 76), 14, [0xffe0b0, 0xf88860]);
    sheet.wisps(&[(222, 82), (90, 50), (290, 54)], [0xd8d4b8, 0xf8e8c4]);
    for (x, top) in [(0, 96), (62, 88), (108, 104), (140, 92), (182, 108), (212, 112), (262, 100), (310, 90)]
    {
        crag(sheet, (x, top), 17, &[0x80b4ac, 0x80b4ac, 0xa4c4ac]);
    }
    sheet.mist(160, 26, HAZE);
    for (x, top) in [(88, 104), (160, 128), (226, 128), (268, 112)] {
        crag(sheet, (x, top), 17, &[0x448488, 0x54988c, 0x80b090]);
    }
    sheet.mist(172, 20, HAZE);
    for (summit, half) in [((34, 68), 24), ((2, 118), 19), ((304, 84), 22), ((66, 142), 13)] {
        crag(sheet, summit, half, &[0x203c4c, 0x2c5458, 0x487468, 0x7c9878, 0xb8b888]);
    }
    sheet.mist(176, 9, HAZE);
    for x in (0..80).chain(272..330).step_by(8) {
        let height = sheet.roll(3..7);
        sheet.foliage((x, 178), (7, height), &[0x1c3c44, 0x2c5c50, 0x5c8858]);
    }
    sheet.water(182, 0x187078, 0xf8e8c4);
    sheet.glitter(238, 184..230, 6, &[0xf8b888, 0xf8e4b8]);
    sheet.oval((246, 203), (15, 1), 0x386868);
    sheet.sprite((246, 203), &RAFT);
    sheet.sprite((92, 206), &CRANE);
    sheet.oval((93, 206), (6, 0), 0xa4b8ac);
    for at in [(76, 74), (86, 80), (97, 72), (266, 92)] {
        sheet.sprite(at, &BIRD);
    }
    for (x, y) in sheet.scatter(26, -4..44, 196..222) {
        let lean = sheet.roll(-3..7);
        sheet.line((x, 240), (x + lean, y), 0x142c34);
        sheet.block((x + lean, y - 4), (2, 5), 0x70543c);
    }
}

/// A limestone tower, streaked by rain and tufted with shrubs.
fn crag(sheet: &mut Sheet, (x, top): Spot, half: i32, inks: &[Ink]) {
    let half_at = |down: i32| half * down / (down + 7) + down / 9 + 2;
    for down in 0..182 - top {
        let reach = half_at(down) + wobble(down, x, 3);
        sheet.taper(x + wobble(down, top, 3), top + down..top + down + 1, (reach, 0), |at, lit| {
            ramp(inks, lit * lit + 0.6 * noise(at.0, at.1, (4, 16)), at)
        });
    }
    let shrubs = [inks[0], inks[1], mix(inks[2], 0x80b060, 20 * inks.len() as u8)];
    for down in (2..56).step_by(3) {
        let offset = sheet.roll(-half_at(down)..half_at(down));
        sheet.foliage((x + offset, top + down), (half / 4, 2), &shrubs);
    }
}
