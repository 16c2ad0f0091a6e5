//! All that the open studio holds, and what can be done with it.

use super::crop::Crop;
use super::draft::Draft;
use super::material::{Material, Preset};
use super::pen::{Pen, Tool};
use super::preview::Preview;
use crate::blocks::Brick;
use crate::gfx::{Color, PictureCache, Point, Rect, Size};
use crate::screens::Context;
use crate::services::jobs::Mailbox;
use crate::skin::{Image, Role, Spread};
use crate::ui::Menu;

/// More tiles than this are not shown of a skin of several pictures.
const MAX_SHOWN_TILES: usize = 400;

/// What the large panel shows.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    /// All the tiles, to be given to bricks.
    Tiles,
    /// One picture, with a frame.
    Crop,
    /// One tile, to be touched up.
    Dots,
}

/// What the keys act on.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Button(usize),
    Source,
    Strip,
    List,
}

/// A drag over the source. Its points are in the picture's pixels, or in dots.
#[derive(Clone, Copy)]
pub enum Drag {
    /// With where the frame is held, from its top left.
    Move(Point),
    /// With the corner that stays.
    Size(Point),
    /// With the last dot.
    Paint(Point),
}

/// Something that a tile can be given to.
pub struct Taker {
    pub role: Role,
    /// For a brick of the player's set: the brick, and its index there.
    pub brick: Option<(Brick, usize)>,
}

pub struct Workbench {
    pub draft: Draft,
    pub preview: Preview,
    pub presets: Vec<Preset>,
    /// The one that was last stepped to.
    pub preset: usize,
    pub takers: Vec<Taker>,
    /// The one that gets the next tile.
    pub taker: usize,
    /// The one under the cursor, whose picture is the one to crop.
    tile: usize,
    pub is_cropping: bool,
    pub pen: Option<Pen>,
    /// From the dialog for the pen's colour.
    pub picked_color: Mailbox<Color>,

    pub focus: Part,
    pub menu: Menu,
    pub drag: Option<Drag>,
    /// Scaled pictures by their index, and tiles by their number.
    pub scaled_pictures: PictureCache<(usize, Size)>,
    pub scaled_tiles: PictureCache<(usize, Size)>,
}

impl Workbench {
    pub fn new(material: Material, cx: &Context) -> Workbench {
        let Material { images, recipe, sheet, presets } = material;
        let is_layout = |preset: &Preset| {
            preset.layout.is_some() && preset.cuts_like(&recipe) && preset.recipe.tiles == recipe.tiles
        };
        let mut workbench = Workbench {
            preset: presets.iter().position(is_layout).unwrap_or(0),
            presets,
            draft: Draft::new(images, recipe),
            preview: Preview::new(sheet, cx),
            takers: takers(cx),
            taker: 0,
            tile: 0,
            is_cropping: false,
            pen: None,
            picked_color: Mailbox::default(),
            focus: Part::Source,
            menu: Menu::default(),
            drag: None,
            scaled_pictures: PictureCache::with_capacity(2),
            scaled_tiles: PictureCache::with_capacity(MAX_SHOWN_TILES),
        };
        workbench.select_taker(0);
        workbench
    }

    pub fn view(&self) -> View {
        if self.pen.is_some() {
            View::Dots
        } else if self.is_cropping || self.draft.tile_count() == 1 {
            View::Crop
        } else {
            View::Tiles
        }
    }

    /// The number of swatches or takers under the source.
    pub fn strip_length(&self) -> usize {
        match &self.pen {
            Some(pen) => pen.swatches.len(),
            None if self.draft.tile_count() > 1 => self.takers.len(),
            None => 0,
        }
    }

    /// None if the pen has a colour that is not among the swatches.
    pub fn chosen_in_strip(&self) -> Option<usize> {
        match &self.pen {
            Some(pen) => pen.swatches.iter().position(|&color| color == pen.color),
            None => Some(self.taker),
        }
    }

    pub fn choose_in_strip(&mut self, index: usize) {
        match &mut self.pen {
            Some(pen) => {
                pen.color = pen.swatches[index];
                if pen.tool != Tool::Fill {
                    pen.tool = Tool::Pencil;
                }
            }
            None => self.select_taker(index),
        }
    }

    pub fn shown_tile_count(&self) -> usize {
        if self.draft.images.len() > 1 {
            self.draft.tile_count().min(MAX_SHOWN_TILES)
        } else {
            self.draft.tile_count()
        }
    }

    /// The grid may have shrunk since the cursor was put on it.
    pub fn tile(&self) -> usize {
        self.tile.min(self.draft.tile_count() - 1)
    }

    pub fn move_cursor_to(&mut self, tile: usize) {
        self.tile = tile;
    }

    pub fn picture_index(&self) -> usize {
        self.draft.recipe().picture_of(self.tile())
    }

    pub fn image(&self) -> &Image {
        &self.draft.images[self.picture_index()]
    }

    pub fn crop(&self) -> Crop {
        Crop::of(self.draft.recipe(), self.picture_index(), self.image())
    }

    /// As more of the present step of the history. Returns whether the frame has moved.
    pub fn set_crop(&mut self, area: Rect) -> bool {
        let has_moved = area != self.crop().area;
        if has_moved {
            let index = self.picture_index();
            self.draft.continue_edit(|recipe| recipe.framing_mut(index).crop = Some(area));
        }
        has_moved
    }

    pub fn zoom(&mut self, step: i32) {
        self.draft.begin_step();
        self.set_crop(self.crop().zoomed(step));
    }

    pub fn select_taker(&mut self, index: usize) {
        self.taker = index;
        if let Some(&tile) = self.draft.recipe().tiles.get(&self.takers[index].role) {
            self.tile = tile;
        }
    }

    /// The next taker is selected then, so that a click on each tile in turn is all that a sheet needs.
    pub fn give(&mut self, tile: usize) {
        let role = self.takers[self.taker].role;
        self.draft.edit(|recipe| recipe.tiles.extend([(role, tile)]));
        self.tile = tile;
        self.taker = (self.taker + 1) % self.takers.len();
    }

    pub fn can_touch_up(&self) -> bool {
        self.draft.recipe().spread == Spread::Cell
    }

    /// It opens on the tile of the selected taker, if that has one.
    pub fn start_touching_up(&mut self) {
        let recipe = self.draft.recipe();
        let own = recipe.tiles.get(&self.takers[self.taker].role);
        let first = own.or(recipe.tiles.values().next()).copied().unwrap_or(0);
        self.take_pen_to(recipe.variant(first, recipe.joins.lone_place()).min(self.draft.tile_count() - 1));
        self.focus = Part::Source;
        self.menu = Menu::default();
    }

    /// The pen keeps its tool and its colour.
    pub fn take_pen_to(&mut self, tile: usize) {
        let mut pen = Pen::new(tile, self.draft.recipe(), &self.draft.images).filter(|_| self.can_touch_up());
        if let (Some(new), Some(old)) = (&mut pen, &self.pen) {
            new.tool = old.tool;
            new.color = old.color;
        }
        self.pen = pen;
    }

    /// As more of the present step of the history.
    pub fn use_pen(&mut self, dot: Point) {
        let Some(pen) = &mut self.pen else { return };
        pen.cursor = dot;
        if pen.tool == Tool::Pick {
            pen.pick_color(dot, self.draft.recipe());
            self.drag = None;
        } else {
            self.draft.continue_edit(|recipe| pen.apply(dot, recipe));
        }
    }

    pub fn put_pen_down(&mut self) {
        self.pen = None;
        self.focus = Part::Source;
        self.menu = Menu::default();
    }
}

/// The usual roles, and one for each other shape in the player's set.
fn takers(cx: &Context) -> Vec<Taker> {
    let mut takers: Vec<Taker> = Role::usual().map(|role| Taker { role, brick: None }).collect();
    for (index, brick) in cx.bricks.chosen().iter().flat_map(|set| &set.bricks).enumerate() {
        let role = Role::of_shape(brick.shape);
        if takers.iter().all(|taker| taker.role != role) {
            takers.push(Taker { role, brick: Some((brick.clone(), index)) });
        }
    }
    takers
}
