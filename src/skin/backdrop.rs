//! The picture behind a game of blocks, dimmed so that the field stands out.

use std::sync::Arc;

use super::scenes;
use crate::gfx::{Canvas, Picture, PictureCache, Point, Rect, Size};
use crate::ui::theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    Scenes,
    /// The player's own.
    Pictures,
    Plain,
}

impl Background {
    pub const ALL: [Background; 3] = [Background::Scenes, Background::Pictures, Background::Plain];

    pub fn id(self) -> &'static str {
        ["scenes", "pictures", "plain"][self as usize]
    }
}

pub struct Backdrop {
    scenes: PictureCache<usize>,
    picture: Option<Arc<Picture>>,
    /// The picture at another size, until one made for that size arrives.
    refitted: PictureCache<Size>,
}

impl Default for Backdrop {
    fn default() -> Self {
        Self { scenes: PictureCache::holding(1), picture: None, refitted: PictureCache::holding(1) }
    }
}

impl Backdrop {
    /// Does the slow part of showing a player's picture, so it belongs off the window's thread.
    pub fn prepare(picture: &Picture, size: Size) -> Picture {
        dimmed(&picture.covering(size), 160)
    }

    pub fn set_picture(&mut self, prepared: Option<Arc<Picture>>) {
        self.picture = prepared;
        self.refitted.clear();
    }

    /// Paints the player's picture if there is one, and otherwise the scene for a stage counted from 0.
    pub fn paint(&self, canvas: &mut Canvas, area: Rect, stage: usize) {
        match &self.picture {
            Some(picture) if picture.size() == area.size() => canvas.picture(picture, area.origin()),
            Some(picture) => canvas
                .picture(&self.refitted.get(area.size(), || picture.covering(area.size())), area.origin()),
            None => {
                let index = stage % scenes::COUNT;
                let scene = self.scenes.get(index, || dimmed(&scenes::scene(index), 105));
                let Size { w, h } = scene.size();
                let zoom = ((area.w + w - 1) / w).max((area.h + h - 1) / h).max(1);
                // More is cropped from the sky than from the land.
                let at = Point::new(area.centre().x - w * zoom / 2, area.y + (area.h - h * zoom) * 2 / 3);
                canvas.clipped(area, |canvas| canvas.zoomed_picture(&scene, at, zoom));
            }
        }
    }
}

fn dimmed(picture: &Picture, amount: u8) -> Picture {
    let area = Rect::of(picture.size());
    Picture::drawn(picture.size(), |canvas| {
        canvas.fill(area, theme::GROUND);
        canvas.faded_picture(picture, area.origin(), 255 - amount);
    })
}
