//! A look shown part by part on cards, which can be ticked, and whole as a field in its scene.

use std::sync::Arc;

use crate::blocks::Brick;
use crate::gfx::{Canvas, Color, Picture, PictureCache, Rect, Size};
use crate::screens::Context;
use crate::screens::blocks::bricks::display;
use crate::screens::blocks::view::{rule_pictures, sample};
use crate::screens::dialogs::file_cards::paint_theme;
use crate::skin::{Background, BoardPictures, Tiles, swatches};
use crate::store::Settings;
use crate::store::blocks::own_rules::OwnRules;
use crate::store::bundle::Kind;
use crate::store::packs::export;
use crate::store::packs::manifest::Part;
use crate::store::packs::pack::Pack;
use crate::text::{Msg, Phrase, packs as text};
use crate::ui::{Card, CardPageLayout, Symbol, Theme};

pub struct Showcase {
    pub parts: Vec<Part>,
    unticked: Vec<Part>,
    /// The number of files in each part that has several, where that is known.
    counts: Vec<(Part, usize)>,

    /// For the field's colours and the kind of background.
    settings: Settings,
    tiles: Tiles,
    background: Option<Arc<Picture>>,
    theme: Theme,
    bricks: Vec<Brick>,
    rules: Option<OwnRules>,
    board: BoardPictures,
    pictures: PictureCache<(Part, Size)>,
}

fn part_name(part: Part) -> Msg {
    match part {
        Part::Skin => text::SKIN,
        Part::Backgrounds => text::BACKGROUNDS,
        Part::Theme => text::THEME,
        Part::Bricks => text::BRICKS,
        Part::Rules => text::RULES,
        Part::Gomoku => text::GOMOKU,
        Part::Music => text::MUSIC,
        Part::Effects => text::EFFECTS,
    }
}

impl Showcase {
    /// What the pack lacks is shown as the player has it.
    pub fn of_pack(pack: &Pack, cx: &Context) -> Showcase {
        let mut showcase = Showcase::of_present_look(cx);
        showcase.parts.clone_from(&pack.parts);
        for (part, kind) in
            [(Part::Backgrounds, Kind::Background), (Part::Music, Kind::Music), (Part::Effects, Kind::Effect)]
        {
            showcase.counts.push((part, pack.count(kind)));
        }
        for &part in &pack.parts {
            pack.manifest.apply(part, &mut showcase.settings);
        }
        if pack.parts.contains(&Part::Skin) {
            let (art, ghost) = pack.art();
            showcase.tiles = Tiles::new(art, ghost, showcase.settings.tile_style);
        }
        if pack.parts.contains(&Part::Backgrounds) {
            showcase.background.clone_from(&pack.first_background);
        }
        let bricks = pack.bricks.iter().flat_map(|set| set.bricks.clone()).collect();
        Showcase {
            theme: pack.theme,
            bricks,
            rules: pack.rules.clone(),
            board: pack.board.clone(),
            ..showcase
        }
    }

    pub fn of_present_look(cx: &Context) -> Showcase {
        Showcase {
            parts: export::parts_in_use(&cx.settings),
            unticked: Vec::new(),
            counts: Vec::new(),
            settings: cx.settings.clone(),
            tiles: cx.skins.tiles.in_palette(cx.settings.tile_style.palette),
            background: cx.skins.backdrop.first_frame().cloned().map(Arc::new),
            theme: cx.ui.theme,
            bricks: cx.bricks.chosen().map(|set| set.bricks.clone()).unwrap_or_default(),
            rules: cx.rules.own().cloned(),
            board: cx.skins.board.pictures().clone(),
            pictures: PictureCache::with_capacity(2 * Part::ALL.len()),
        }
    }

    pub fn ticked(&self) -> Vec<Part> {
        self.parts.iter().copied().filter(|part| !self.unticked.contains(part)).collect()
    }

    pub fn toggle(&mut self, part: Part) {
        match self.unticked.iter().position(|&unticked| unticked == part) {
            Some(index) => drop(self.unticked.remove(index)),
            None => self.unticked.push(part),
        }
    }

    /// Its name, with the number of its files.
    pub fn describe(&self, part: Part) -> Phrase {
        match self.counts.iter().find(|&&(counted, count)| counted == part && count > 0) {
            Some((_, count)) => text::COUNTED.with([part_name(part).into(), Phrase::of(count)]),
            None => part_name(part).into(),
        }
    }

    /// The cards and the preview.
    pub fn paint(
        &self,
        canvas: &mut Canvas,
        layout: &CardPageLayout,
        is_focused: impl Fn(Part) -> bool,
        cx: &Context,
    ) {
        for (index, area) in layout.grid.cards() {
            self.paint_card(canvas, area, self.parts[index], is_focused(self.parts[index]), cx);
        }
        if let Some(area) = layout.page.preview {
            self.paint_preview(canvas, area, cx);
        }
    }

    fn paint_card(&self, canvas: &mut Canvas, area: Rect, part: Part, focused: bool, cx: &Context) {
        let ui = &cx.ui;
        let card = Card {
            name: &ui.phrase(&self.describe(part)),
            note: "",
            chosen: !self.unticked.contains(&part),
            focused,
        };
        card.paint(canvas, area, ui, |canvas, picture| {
            let size = picture.size();
            let mut paint_cached = |make: &dyn Fn() -> Picture| {
                canvas.fill(picture, Color(self.settings.field_color.0));
                canvas.picture(&self.pictures.get_or_make((part, size), make), picture.origin());
            };
            match part {
                Part::Skin => paint_cached(&|| swatches::of_bricks(&self.tiles, size)),
                Part::Gomoku => paint_cached(&|| swatches::of_gomoku_set(self.board.clone(), size)),
                Part::Backgrounds => self.paint_background(canvas, picture, cx),
                Part::Theme => paint_theme(canvas, picture, self.theme, ui),
                Part::Bricks => display::paint_on_card(canvas, picture, &self.bricks, cx),
                Part::Rules => {
                    if let Some(own) = &self.rules {
                        rule_pictures::paint_own(canvas, picture, own, cx);
                    }
                }
                Part::Music | Part::Effects => {
                    canvas.fill(picture, ui.theme.ground);
                    let symbol = if part == Part::Music { Symbol::Note } else { Symbol::Speaker };
                    ui.large_symbol(canvas, picture, symbol, ui.theme.accent);
                }
            }
        });
    }

    fn paint_background(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let make = || match &self.background {
            Some(picture) => picture.covering(area.size()),
            None => swatches::of_scene(area.size()),
        };
        canvas.fill(area, self.theme.sky);
        if self.background.is_some() || self.settings.background != Background::Plain {
            canvas.picture(&self.pictures.get_or_make((Part::Backgrounds, area.size()), make), area.origin());
        }
        cx.ui.sunken_frame(canvas, area);
    }

    fn paint_preview(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        self.paint_background(canvas, area.inset(cx.ui.px(2)), cx);
        cx.ui.frame(canvas, area, cx.ui.theme.edge);
        sample::paint_field(
            canvas,
            sample::room_for_field(area),
            sample::ground(&self.settings),
            &self.tiles,
            cx,
        );
    }
}
