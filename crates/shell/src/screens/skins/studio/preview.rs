//! The skin as the draft makes it. A job cuts it again after each change, so a large photo never holds up a drag.

use std::sync::Arc;

use super::draft::Draft;
use crate::gfx::Color;
use crate::screens::Context;
use crate::services::jobs::{Lane, Mailbox};
use crate::services::skins::DEFAULT_ART;
use crate::skin::{Art, Sheet, Tiles, visibility};
use crate::text::Phrase;

pub struct Preview {
    pub tiles: Tiles,
    /// That some bricks cannot be seen on the field.
    pub warning: Option<Phrase>,
    /// Of the draft, when the last job began.
    version: u32,
    cutting: Mailbox<Sheet>,
}

impl Preview {
    pub fn new(sheet: Sheet, cx: &Context) -> Preview {
        let sheet = Arc::new(sheet);
        let style = cx.settings.tile_style;
        let tiles = if sheet.recipe.only_ghost {
            Tiles::new(DEFAULT_ART, Some(sheet), style)
        } else {
            Tiles::new(Art::Sheet(sheet), None, style)
        };
        let warning = visibility::warning(&tiles, &[Color(cx.settings.field_color.0)]);
        Preview { tiles, warning, version: 0, cutting: Mailbox::default() }
    }

    /// A job is let finish before the next begins, or a steady drag would show nothing.
    pub fn update(&mut self, draft: &Draft, cx: &mut Context) {
        if let Some(sheet) = self.cutting.take() {
            let tick = self.tiles.tick();
            *self = Preview { version: self.version, ..Preview::new(sheet, cx) };
            self.tiles.go_to(tick);
            cx.ui.repaint();
        }
        if self.version != draft.version() && !self.cutting.is_expecting() {
            self.version = draft.version();
            let recipe = draft.recipe().clone();
            let images = Arc::clone(&draft.images);
            self.cutting = cx.jobs.start(Lane::Loading, move || Sheet::new(recipe, &images));
        }
    }
}
