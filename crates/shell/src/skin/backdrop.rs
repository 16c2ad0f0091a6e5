//! The picture behind a screen. The field and the panels are opaque, so it keeps its light.

use std::sync::Arc;

use super::scenes::{self, TimeOfDay};
use crate::gfx::{Animation, Canvas, Picture, PictureCache, Point, Rect, Size};
use crate::ui::colors;

/// What the player has chosen to see behind the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    Scenes,
    /// The player's own.
    Pictures,
    Plain,
}

impl Background {
    pub const ALL: [Background; 3] = [Background::Scenes, Background::Pictures, Background::Plain];

    /// The name used in the settings file.
    pub fn id(self) -> &'static str {
        match self {
            Background::Scenes => "scenes",
            Background::Pictures => "pictures",
            Background::Plain => "plain",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Scene {
    Level(usize),
    Home(TimeOfDay),
}

/// Paints the background, and keeps the picture last painted.
pub struct Backdrop {
    scenes: PictureCache<Scene>,
    picture: Option<Arc<Animation>>,
    tick: u32,
    /// If not, the picture is only stretched, which is rough but keeps up with a drag of the window's corner.
    fits_window: bool,
    /// For a preview, which is smaller than the window.
    rescaled: PictureCache<Size>,
}

impl Default for Backdrop {
    fn default() -> Self {
        Self {
            // A preview of the field shows a level's scene over that of the menus.
            scenes: PictureCache::with_capacity(2),
            picture: None,
            tick: 0,
            fits_window: true,
            rescaled: PictureCache::with_capacity(1),
        }
    }
}

impl Backdrop {
    /// Does the slow part of showing a player's picture, so it belongs off the window's thread.
    pub fn prepare(frames: &Animation, size: Size) -> Animation {
        // Frames are not enlarged until they are painted, or a short loop would fill the memory.
        if !frames.is_still() && size.fit_in(frames.first().size()).w <= size.w {
            return if frames.is_opaque() {
                frames.clone()
            } else {
                frames.map(|frame| on_night(frame.clone()))
            };
        }
        frames.map(|frame| on_night(frame.covering(size)))
    }

    /// `fits_window` is false for a picture that was prepared before a resize.
    pub fn set_picture(&mut self, prepared: Option<Arc<Animation>>, fits_window: bool) {
        self.picture = prepared;
        self.fits_window = fits_window;
        self.rescaled.clear();
    }

    /// Of the player's picture, if one shows.
    pub fn first_frame(&self) -> Option<&Picture> {
        Some(self.picture.as_ref()?.first())
    }

    /// Lets a tick pass. Returns whether that has changed the frame.
    pub fn advance(&mut self) -> bool {
        let is_due = self.ticks_to_change() == Some(1);
        self.tick = self.tick.wrapping_add(1);
        is_due
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        self.picture.as_ref()?.ticks_to_change(self.tick)
    }

    /// Paints the player's picture if there is one, and otherwise the scene for a stage counted from 0.
    pub fn paint(&self, canvas: &mut Canvas, area: Rect, stage: usize) {
        let Some(frames) = &self.picture else {
            self.paint_scene(canvas, area, Scene::Level(stage % scenes::COUNT));
            return;
        };
        let picture = frames.frame_at(self.tick);
        if picture.size() == area.size() {
            canvas.picture(picture, area.origin());
        } else if frames.is_still() && self.fits_window {
            let rescaled = self.rescaled.get_or_make(area.size(), || picture.covering(area.size()));
            canvas.picture(&rescaled, area.origin());
        } else {
            let whole = Rect::from_size(picture.size());
            let shown = whole.centred(area.size().fit_in(whole.size()));
            canvas.clipped(area, |canvas| canvas.stretched_picture(picture, whole.mapped(shown, area)));
        }
    }

    pub fn paint_home(&self, canvas: &mut Canvas, area: Rect, time: TimeOfDay) {
        self.paint_scene(canvas, area, Scene::Home(time));
    }

    /// Zooms the scene by the smallest whole number that covers `area`.
    fn paint_scene(&self, canvas: &mut Canvas, area: Rect, scene: Scene) {
        let scene = self.scenes.get_or_make(scene, || match scene {
            Scene::Level(index) => scenes::scene(index),
            Scene::Home(time) => scenes::home(time),
        });
        let Size { w, h } = scene.size();
        let zoom = ((area.w + w - 1) / w).max((area.h + h - 1) / h).max(1);
        // More is cropped from the sky than from the land.
        let at = Point::new(area.centre().x - w * zoom / 2, area.y + (area.h - h * zoom) * 2 / 3);
        canvas.clipped(area, |canvas| canvas.zoomed_picture(&scene, at, zoom));
    }
}

fn on_night(picture: Picture) -> Picture {
    if picture.is_opaque() {
        return picture;
    }
    Picture::drawn(picture.size(), |canvas| {
        canvas.fill(Rect::from_size(picture.size()), colors::NIGHT);
        canvas.picture(&picture, Point::default());
    })
}
