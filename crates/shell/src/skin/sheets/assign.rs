//! Giving tiles to bricks: by the names of their pictures, or else by their colours.

use std::collections::BTreeMap;

use super::joins::Joins;
use super::recipe::{Recipe, Role};
use crate::blocks::{COLORS, Letter, Rgb};
use crate::gfx::{Color, Picture};
use crate::skin::files::frames::Image;

/// A tile whose channels differ by less is grey.
const MIN_CHROMA: f32 = 36.0;
/// Being wholly grey counts as being this far off in hue, in degrees.
const GREY_PENALTY: f32 = 150.0;
const MAX_TILES_TRIED: usize = 4096;

/// With a tile for each brick that has none, as far as the tiles go.
pub fn completed(mut recipe: Recipe, images: &[Image]) -> Recipe {
    if recipe.tile_count(images) == 1 || recipe.joins != Joins::None {
        for role in Role::pieces() {
            recipe.tiles.entry(role).or_insert(0);
        }
        return recipe;
    }
    let mut free = Vec::new();
    for tile in 0..recipe.tile_count(images).min(MAX_TILES_TRIED) {
        if !recipe.tiles.values().any(|&given| given == tile)
            && let Some(picture) = recipe.cut_still(tile, images)
            && coverage(&picture) > 0.0
        {
            free.push(Candidate { tile, color: picture.mean_color(), is_hollow: is_hollow(&picture) });
        }
    }
    let lacking: Vec<Letter> =
        Letter::ALL.into_iter().filter(|&letter| !recipe.tiles.contains_key(&Role::Piece(letter))).collect();
    for (letter, tile) in match_by_hue(&lacking, &free) {
        recipe.tiles.insert(Role::Piece(letter), tile);
        free.retain(|candidate| candidate.tile != tile);
    }

    if let Some(hollow) = free.iter().find(|free| free.is_hollow) {
        recipe.tiles.entry(Role::Ghost).or_insert(hollow.tile);
    }
    if let Some(grey) = free.iter().find(|free| !free.is_hollow && chroma(free.color) < MIN_CHROMA) {
        recipe.tiles.entry(Role::Garbage).or_insert(grey.tile);
    }
    recipe
}

/// With the tiles given out anew, if they have the pieces' usual colours but in another order than the recipe's.
pub fn reordered(recipe: &Recipe, images: &[Image]) -> Option<Recipe> {
    // In degrees of hue.
    const MAX_WHEN_RIGHT: u32 = 30;
    const MIN_WHEN_WRONG: u32 = 50;
    let error = |recipe: &Recipe| {
        let mut sum = 0;
        for letter in Letter::ALL {
            sum += cost(
                recipe.cut_still(*recipe.tiles.get(&Role::Piece(letter))?, images)?.mean_color(),
                letter,
            );
        }
        Some((sum / Letter::ALL.len() as u32).isqrt())
    };
    let matched = completed(Recipe { tiles: BTreeMap::new(), ..recipe.clone() }, images);
    if error(&matched)? <= MAX_WHEN_RIGHT && error(recipe)? >= MIN_WHEN_WRONG { Some(matched) } else { None }
}

pub fn is_grey(recipe: &Recipe, role: Role, images: &[Image]) -> bool {
    let tile = recipe.tiles.get(&role).and_then(|&tile| recipe.cut_still(tile, images));
    tile.is_some_and(|tile| chroma(tile.mean_color()) < MIN_CHROMA)
}

/// The index of the picture that is named for each role. A role that two pictures claim is left out.
pub fn by_names(names: &[&str]) -> BTreeMap<Role, usize> {
    let mut claims: BTreeMap<Role, Vec<usize>> = BTreeMap::new();
    for (index, name) in names.iter().enumerate() {
        if let Some(role) = role_named(name) {
            claims.entry(role).or_default().push(index);
        }
    }
    claims
        .into_iter()
        .filter(|(_, claimants)| claimants.len() == 1)
        .map(|(role, only)| (role, only[0]))
        .collect()
}

/// As in `t.png`, `Piece_T.png`, `T块.png`, `ghost.png` or `purple.png`.
fn role_named(name: &str) -> Option<Role> {
    let name = name.rsplit('/').next().unwrap_or(name).to_lowercase();
    let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
    let words: Vec<&str> =
        stem.split(|character: char| !character.is_ascii_alphanumeric() && character != '\'').collect();
    let has_any = |wanted: &[&str]| wanted.iter().any(|word| words.contains(word) || stem == *word);
    if has_any(&["ghost", "shadow", "影子"]) {
        return Some(Role::Ghost);
    }
    if has_any(&["garbage", "grey", "gray", "垃圾", "灰", "灰色"]) {
        return Some(Role::Garbage);
    }
    let mut letters = words.iter().filter(|word| word.len() == 1).flat_map(|word| word.chars());
    if let Some(letter) = letters.find_map(Letter::from_char) {
        return Some(Role::Piece(letter));
    }
    let color = Color(words.iter().chain([&stem]).find_map(|word| Rgb::parse(word))?.0);
    let nearest = Letter::ALL.into_iter().min_by_key(|&letter| cost(color, letter));
    nearest.filter(|_| chroma(color) >= MIN_CHROMA).map(Role::Piece)
}

struct Candidate {
    tile: usize,
    color: Color,
    is_hollow: bool,
}

/// Which tile each letter gets.
type Pairs = Vec<(Letter, usize)>;

/// The pairs that together are nearest in hue. The best tile for red alone may be the only one that suits orange.
fn match_by_hue(letters: &[Letter], candidates: &[Candidate]) -> Pairs {
    // For each subset of the letters, as bits: the cheapest way found to give them tiles, and its cost.
    let mut best: Vec<Option<(u32, Pairs)>> = vec![None; 1 << letters.len()];
    best[0] = Some((0, Vec::new()));
    for candidate in candidates {
        // From the largest subset down, so that no tile is given twice.
        for subset in (0..best.len()).rev() {
            let Some((so_far, pairs)) = best[subset].clone() else { continue };
            for (bit, &letter) in letters.iter().enumerate().filter(|(bit, _)| subset & 1 << bit == 0) {
                let total = so_far + cost(candidate.color, letter);
                let larger = &mut best[subset | 1 << bit];
                if larger.as_ref().is_none_or(|&(old, _)| total < old) {
                    *larger = Some((total, [&pairs[..], &[(letter, candidate.tile)]].concat()));
                }
            }
        }
    }
    let wanted = letters.len().min(candidates.len());
    let complete = best.into_iter().flatten().filter(|(_, pairs)| pairs.len() == wanted);
    complete.min_by_key(|&(total, _)| total).map(|(_, pairs)| pairs).unwrap_or_default()
}

fn cost(color: Color, letter: Letter) -> u32 {
    let turn = (hue(color) - hue(Color(COLORS[letter as usize].0))).abs();
    let greyness = (1.0 - chroma(color) / (3.0 * MIN_CHROMA)).max(0.0);
    // The hue of a grey is only noise.
    let distance = turn.min(360.0 - turn) * (1.0 - greyness) + GREY_PENALTY * greyness;
    (distance * distance) as u32
}

fn channels(color: Color) -> [f32; 3] {
    let [_, red, green, blue] = color.0.to_be_bytes();
    [red, green, blue].map(f32::from)
}

/// In degrees, from -180 to 180.
fn hue(color: Color) -> f32 {
    let [red, green, blue] = channels(color);
    (3.0_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees()
}

fn chroma(color: Color) -> f32 {
    let [red, green, blue] = channels(color);
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// The mean opacity, from 0 to 1.
fn coverage(picture: &Picture) -> f32 {
    let alphas = (0..picture.size().h).flat_map(|y| picture.row(y)).map(|pixel| u64::from(pixel >> 24));
    alphas.sum::<u64>() as f32 / (255 * picture.size().area()) as f32
}

fn is_hollow(picture: &Picture) -> bool {
    let middle = picture.pixel(picture.size().w / 2, picture.size().h / 2);
    middle >> 24 < 128 && coverage(picture) < 0.5
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Size;

    /// The id of the role that each picture of one colour gets.
    fn given(colors: &[u32]) -> Vec<String> {
        let flat =
            |&color: &u32| Image::still("", Picture::from_fn(Size::square(2), |_, _| Color(color).opaque()));
        let recipe = completed(Recipe::default(), &colors.iter().map(flat).collect::<Vec<_>>());
        let role_of =
            |tile| recipe.tiles.iter().find(|&(_, &given)| given == tile).map(|(role, _)| role.id());
        (0..colors.len()).map(|tile| role_of(tile).unwrap_or_default()).collect()
    }

    #[test]
    fn colours_are_matched_as_a_whole_and_a_grey_is_garbage() {
        // The red is nearer to orange than to red, and the yellow too.
        let colors = [0xe05010, 0x10b0d0, 0xe08810, 0x808088, 0x1040e0, 0xd010d0, 0x50c010, 0xb08c18];
        assert_eq!(given(&colors), ["z", "i", "l", "garbage", "j", "t", "s", "o"]);
        assert_eq!(given(&[0x0000ff, 0xff0000]), ["j", "z"]);
    }

    #[test]
    fn names_are_read_as_people_write_them() {
        for (name, id) in [
            ("t.png", "t"),
            ("set/Piece_L.PNG", "l"),
            ("J块.png", "j"),
            ("o-mino (1).jpg", "o"),
            ("ghost_t.png", "ghost"),
            ("block-purple.png", "t"),
            ("青色.png", "i"),
            ("Grey.bmp", "garbage"),
            ("s1.png", ""),
            ("Tom's cat.jpg", ""),
            ("white.png", ""),
        ] {
            assert_eq!(role_named(name).map(Role::id).unwrap_or_default(), id, "{name}");
        }
        assert_eq!(by_names(&["s_1.png", "s_2.png", "i.png"]), [(Role::Piece(Letter::I), 2)].into());
    }
}
