//! Painting the open studio.

use super::crop::corners;
use super::layout::Layout;
use super::pen::Pen;
use super::workbench::{Part, Taker, View, Workbench};
use crate::blocks::{Brick, BrickId, COLORS, Form};
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::screens::Context;
use crate::screens::blocks::view::{preview, sample};
use crate::screens::dialogs::file_cards::paint_checkers;
use crate::skin::{Role, Tile};
use crate::text::{Phrase, studio as text};
use crate::ui::{Card, Ui, colors};

const OUTSIDE_ALPHA: u8 = 165;
const GRID_LINE_ALPHA: u8 = 170;

impl Taker {
    /// What stands on its card and on its tile.
    fn mark(&self) -> String {
        match (self.role, &self.brick) {
            (Role::Piece(letter), _) => letter.to_char().into(),
            (Role::Garbage, _) => "#".into(),
            (_, Some((_, index))) => (index + 1).to_string(),
            _ => "G".into(),
        }
    }

    fn name(&self) -> Phrase {
        match self.role {
            Role::Piece(_) => Phrase::of(self.mark()),
            Role::Garbage => text::GARBAGE.into(),
            Role::Ghost => text::GHOST.into(),
            Role::Brick(_) => text::BRICK_NUMBER.of(self.mark()),
        }
    }

    fn color(&self) -> Color {
        match (self.role, &self.brick) {
            (Role::Piece(letter), _) => Color(COLORS[letter as usize].0),
            (_, Some((brick, _))) => Color(brick.color.0),
            _ => colors::CHALK,
        }
    }

    /// On a dark tag in the top left corner of `area`, which may cut it off.
    fn paint_mark(&self, canvas: &mut Canvas, mut area: Rect, ui: &Ui) {
        let font = ui.font(14).trimmed().colored(colors::CHALK).centred();
        let mark = self.mark();
        let tag = area.cut_top(font.height() + ui.px(2)).cut_left(font.width(&mark) + ui.px(4));
        canvas.fill(tag, colors::NIGHT);
        canvas.cropped(tag, |canvas| canvas.text(tag, font, mark));
    }
}

impl Workbench {
    pub fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let layout = Layout::new(self, ui);
        let rows = self.rows(cx);
        let focused_button = match self.focus {
            Part::Button(index) => Some(index.min(layout.buttons.len() - 1)),
            _ => None,
        };
        let help = match (focused_button, self.menu.selected(&rows)) {
            (Some(index), _) => layout.buttons[index].label_and_help(self.view()).1.into(),
            (None, Some(row)) if self.focus == Part::List => row.help.clone(),
            _ => self.preview.warning.clone().unwrap_or_else(|| self.help()),
        };
        layout.page.paint_veil(canvas, ui);
        ui.title_bar(canvas, layout.page.title, ui.say(text::STUDIO));
        layout.bar.paint(canvas, focused_button, ui);
        layout.page.paint_help(canvas, &ui.phrase(&help), ui);

        ui.panel(canvas, layout.list.inset(-ui.px(7)));
        if self.focus == Part::List {
            self.menu.paint(canvas, &rows, layout.list, ui);
        } else {
            self.menu.paint_unfocused(canvas, &rows, layout.list, ui);
        }
        self.paint_source(canvas, &layout, ui);
        self.paint_strip(canvas, &layout, cx);
        let mut field = layout.field;
        if field.h >= 2 * field.w {
            self.paint_close_up(canvas, field.cut_top_and_gap(field.w * 7 / 10, ui.px(6)), cx);
        }
        sample::paint_in(canvas, field, &self.preview.tiles, cx);
    }

    /// The cells of the small field are too small to judge a crop by.
    fn paint_close_up(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        // In the order of `Letter::ALL`.
        const SHAPES: [&[&str]; 7] = [
            &["ZZ.", ".ZZ"],
            &["..L", "LLL"],
            &["OO", "OO"],
            &[".SS", "SS."],
            &["IIII"],
            &["J..", "JJJ"],
            &[".T.", "TTT"],
        ];
        canvas.fill(area, sample::ground(&cx.settings).0);
        cx.ui.frame(canvas, area, cx.ui.theme.edge);
        // The seven come first among the takers.
        let rows = SHAPES[self.taker.min(SHAPES.len() - 1)];
        let cells = Size::new(rows[0].len() as i32, rows.len() as i32);
        let room = area.inset(cx.ui.px(6));
        let cell = (room.w / cells.w).min(room.h / cells.h).max(1);
        let origin = room.centred(Size::new(cells.w * cell, cells.h * cell)).origin();
        self.preview.tiles.paint_diagram(canvas, origin, cell, rows, false);
    }

    fn help(&self) -> Phrase {
        match (self.focus, self.view()) {
            (Part::Strip, View::Dots) => text::SWATCHES_HELP.into(),
            (Part::Strip, _) => text::TAKERS_HELP.with([self.takers[self.taker].name()]),
            (_, View::Tiles) => text::TILES_HELP.into(),
            (_, View::Crop) => text::FRAME_HELP.into(),
            (_, View::Dots) => text::DOTS_HELP.into(),
        }
    }

    fn paint_source(&self, canvas: &mut Canvas, layout: &Layout, ui: &Ui) {
        let edge = if self.focus == Part::Source { ui.theme.accent } else { ui.theme.edge };
        ui.edged_panel(canvas, layout.source, edge, ui.theme.panel);
        let caption = match (&self.pen, self.view()) {
            (Some(pen), _) => {
                self.paint_dots(canvas, layout.picture, pen, ui);
                text::DOTS_CAPTION.into()
            }
            (None, View::Tiles) => {
                self.paint_tiles(canvas, layout, ui);
                text::TILES_CAPTION.with([self.takers[self.taker].name()])
            }
            _ => {
                self.paint_picture(canvas, layout.picture, ui);
                self.paint_frame(canvas, layout, ui);
                text::FRAME_CAPTION.into()
            }
        };
        let (caption, color) = match self.preview.warning {
            Some(_) => (ui.say(text::HIDDEN_CAPTION).to_owned(), ui.theme.danger),
            None => (ui.phrase(&caption), ui.theme.accent),
        };
        let lines = ui.small().wrap(&caption, layout.caption.w);
        for (index, line) in lines.iter().enumerate() {
            canvas.text(
                layout.caption.row(index, lines.len(), 0),
                ui.small().colored(color).centred(),
                *line,
            );
        }
    }

    fn paint_picture(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let scale = || self.image().frames.first().scaled(area.size());
        paint_checkers(canvas, area, ui);
        canvas.picture(
            &self.scaled_pictures.get_or_make((self.picture_index(), area.size()), scale),
            area.origin(),
        );
    }

    fn paint_frame(&self, canvas: &mut Canvas, layout: &Layout, ui: &Ui) {
        let frame = self.crop().area.mapped(Rect::from_size(self.image().size()), layout.picture);
        let mut outside = layout.picture;
        let above = outside.cut_top(frame.y - outside.y);
        let below = outside.cut_bottom(outside.bottom() - frame.bottom());
        let left = outside.cut_left(frame.x - outside.x);
        for area in [above, below, left, outside.cut_right(outside.right() - frame.right())] {
            canvas.blend(area, Color::BLACK, OUTSIDE_ALPHA);
        }
        if self.draft.images.len() == 1 {
            paint_grid_lines(canvas, &layout.tile_areas(self));
        }
        canvas.outline(frame.inset(-ui.px(1)), ui.px(1), colors::NIGHT);
        canvas.outline(frame, ui.px(2), colors::GOLD);
        for corner in corners(frame) {
            let handle = Rect::around(corner, Size::square(ui.px(8)));
            canvas.fill(handle, colors::NIGHT);
            canvas.fill(handle.inset(ui.px(1)), colors::CHALK);
        }
    }

    fn paint_tiles(&self, canvas: &mut Canvas, layout: &Layout, ui: &Ui) {
        let recipe = self.draft.recipe();
        let areas = layout.tile_areas(self);
        if self.draft.images.len() == 1 {
            self.paint_picture(canvas, layout.picture, ui);
            paint_grid_lines(canvas, &areas);
        } else {
            for (tile, &area) in areas.iter().enumerate() {
                self.paint_thumbnail(canvas, area, tile, ui);
            }
        }
        // The selected taker comes last, so that its mark shows on a tile that others share.
        for taker in self.takers.iter().rev().chain([&self.takers[self.taker]]) {
            if let Some(&area) = recipe.tiles.get(&taker.role).and_then(|&tile| areas.get(tile)) {
                canvas.outline(area, ui.px(if area.w > ui.px(24) { 2 } else { 1 }), taker.color());
                taker.paint_mark(canvas, area, ui);
            }
        }
        for (tile, &area) in areas.iter().enumerate() {
            if self.focus == Part::Source && tile == self.tile() {
                paint_cursor(canvas, area, ui);
            }
        }
    }

    fn paint_thumbnail(&self, canvas: &mut Canvas, area: Rect, tile: usize, ui: &Ui) {
        let cut = || {
            let picture =
                self.draft.recipe().cut_still(tile, &self.draft.images).expect("it is among the tiles");
            picture.scaled(picture.size().fit_in(area.size()))
        };
        let picture = self.scaled_tiles.get_or_make((tile, area.size()), cut);
        paint_checkers(canvas, area, ui);
        canvas.picture(&picture, area.centred(picture.size()).origin());
    }

    fn paint_dots(&self, canvas: &mut Canvas, area: Rect, pen: &Pen, ui: &Ui) {
        const MIN_DOT_FOR_LINES: i32 = 6;
        const DOT_LINE_ALPHA: u8 = 40;
        let dot = area.w / pen.side();
        paint_checkers(canvas, area, ui);
        canvas.picture(&pen.picture(self.draft.recipe()).scaled(area.size()), area.origin());
        for line in (1..pen.side()).filter(|_| dot >= MIN_DOT_FOR_LINES) {
            canvas.blend(Rect::new(area.x + line * dot, area.y, 1, area.h), Color::BLACK, DOT_LINE_ALPHA);
            canvas.blend(Rect::new(area.x, area.y + line * dot, area.w, 1), Color::BLACK, DOT_LINE_ALPHA);
        }
        if self.focus == Part::Source {
            paint_cursor(
                canvas,
                Rect::new(area.x + pen.cursor.x * dot, area.y + pen.cursor.y * dot, dot, dot),
                ui,
            );
        }
    }

    fn paint_strip(&self, canvas: &mut Canvas, layout: &Layout, cx: &Context) {
        if self.strip_length() == 0 {
            return;
        }
        let ui = &cx.ui;
        let strip = layout.strip_cards(self, ui);
        strip.paint_arrows(canvas, ui);
        for (index, area) in strip.cards() {
            let card =
                Card { name: "", note: "", chosen: false, focused: self.chosen_in_strip() == Some(index) };
            card.paint(canvas, area, ui, |canvas, picture| match &self.pen {
                Some(pen) => canvas.fill(picture, pen.swatches[index]),
                None => self.paint_taker(canvas, picture, &self.takers[index], cx),
            });
        }
        if self.focus == Part::Strip {
            canvas.outline(layout.strip.inset(-ui.px(3)), ui.px(1), ui.theme.accent);
        }
    }

    fn paint_taker(&self, canvas: &mut Canvas, area: Rect, taker: &Taker, cx: &Context) {
        let tiles = &self.preview.tiles;
        canvas.fill(area, Color(cx.settings.field_color.0));
        let room = Rect { y: area.y + area.h / 4, h: area.h * 3 / 4, ..area }.inset(1);
        let paint_diagram = |canvas: &mut Canvas, rows: &[&str]| {
            let cell = (room.w / 4).min(room.h / 2).max(1);
            tiles.paint_diagram(
                canvas,
                room.centred(Size::new(3 * cell, 2 * cell)).origin(),
                cell,
                rows,
                true,
            );
        };
        let paint_brick = |canvas: &mut Canvas, brick: &Brick, index: usize| {
            let tile = Tile::from_brick(brick, index as BrickId, brick.shape.letter());
            preview::paint_form_in(canvas, room, room.w, &Form::rotated(brick, 0), tile, tiles);
        };
        match (taker.role, &taker.brick) {
            (_, Some((brick, index))) => paint_brick(canvas, brick, *index),
            (Role::Piece(letter), _) => paint_brick(canvas, &Brick::plain(letter.shape_in_centre(), 0), 0),
            (Role::Garbage, _) => paint_diagram(canvas, &["X.X", "XXX"]),
            _ => paint_diagram(canvas, &[".t.", "ttt"]),
        }
        taker.paint_mark(canvas, area, &cx.ui);
    }
}

/// Light with a dark edge, so that they show on any picture.
fn paint_grid_lines(canvas: &mut Canvas, tiles: &[Rect]) {
    for &Rect { x, y, w, h } in tiles.iter().filter(|_| tiles.len() > 1) {
        canvas.blend(Rect::new(x, y, w, 1), Color::WHITE, GRID_LINE_ALPHA);
        canvas.blend(Rect::new(x, y + 1, 1, h - 1), Color::WHITE, GRID_LINE_ALPHA);
        canvas.blend(Rect::new(x + 1, y + h - 1, w - 1, 1), Color::BLACK, GRID_LINE_ALPHA);
        canvas.blend(Rect::new(x + w - 1, y + 1, 1, h - 2), Color::BLACK, GRID_LINE_ALPHA);
    }
}

fn paint_cursor(canvas: &mut Canvas, area: Rect, ui: &Ui) {
    canvas.outline(area.inset(-ui.px(3)), ui.px(3), colors::NIGHT);
    canvas.outline(area.inset(-ui.px(2)), ui.px(2), Color::WHITE);
}
