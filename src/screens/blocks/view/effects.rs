//! Brief feedback drawn over the field. It shows what has already happened, so it never delays a key.

use std::fmt::Display;

use super::well::{Well, tile_of};
use crate::blocks::{Clear, Game, GameEvent, Paint, Piece, RowSet, Spin};
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::screens::Context;
use crate::text::blocks as text;
use crate::ui::theme;

#[derive(Clone, Copy)]
enum Effect {
    Trail { to: Piece, rows: i32 },
    LockFlash(Piece),
    Collapse(RowSet),
    CallOut { clear: Clear, points: u64 },
    LevelSweep,
}

impl Effect {
    fn ticks(self) -> i32 {
        match self {
            Effect::Trail { .. } | Effect::LockFlash(_) => 6,
            Effect::Collapse(_) => 12,
            Effect::CallOut { .. } | Effect::LevelSweep => 45,
        }
    }
}

/// Each effect with its age in ticks.
#[derive(Default)]
pub struct Effects(Vec<(Effect, i32)>);

impl Effects {
    pub fn note(&mut self, events: &[GameEvent], cx: &Context) {
        for &event in events {
            // The cells that these were drawn on have moved.
            if matches!(event, GameEvent::Cleared { .. } | GameEvent::GarbageRose) {
                let is_news = matches!(event, GameEvent::Cleared { .. });
                self.0.retain(|(effect, _)| {
                    matches!(effect, Effect::LevelSweep)
                        || matches!(effect, Effect::CallOut { .. }) && !is_news
                });
            }
            let effects = match event {
                GameEvent::Dropped { to, rows } => [Some(Effect::Trail { to, rows }), None],
                GameEvent::Locked(piece) => [Some(Effect::LockFlash(piece)), None],
                GameEvent::Cleared { rows, clear, points } => {
                    [Some(Effect::Collapse(rows)), Some(Effect::CallOut { clear, points })]
                }
                GameEvent::LevelUp => [Some(Effect::LevelSweep), None],
                GameEvent::Spawned | GameEvent::Moved | GameEvent::GarbageRose | GameEvent::Over => [None; 2],
            };
            // A call-out stands still, and says something that nothing else does.
            let is_wanted =
                |effect: &Effect| !cx.settings.reduced_motion || matches!(effect, Effect::CallOut { .. });
            self.0.extend(effects.into_iter().flatten().filter(is_wanted).map(|effect| (effect, 0)));
        }
    }

    pub fn is_active(&self) -> bool {
        !self.0.is_empty()
    }

    /// Returns whether the picture has changed.
    pub fn tick(&mut self) -> bool {
        let changed = self
            .0
            .iter()
            .any(|&(effect, age)| !matches!(effect, Effect::CallOut { .. }) || age + 1 == effect.ticks());
        self.0.retain_mut(|(effect, age)| {
            *age += 1;
            *age < effect.ticks()
        });
        changed
    }

    pub fn paint(&self, canvas: &mut Canvas, well: &Well, game: &Game, cx: &Context) {
        canvas.clipped(well.area, |canvas| {
            paint_flashing_rows(canvas, well, game, cx);
            for &(effect, age) in &self.0 {
                paint_effect(canvas, effect, age, well, game, cx);
            }
        });
    }
}

/// Ticks for which flashing rows keep one colour.
pub const FLASH_STEP: u32 = 4;

fn paint_flashing_rows(canvas: &mut Canvas, well: &Well, game: &Game, cx: &Context) {
    let Some(ticks_left) = game.clear_delay_left() else { return };
    for y in rows_in(game.field().full_rows()) {
        for x in 0..game.field().columns() {
            let hue =
                theme::HUES[(ticks_left.div_ceil(FLASH_STEP) as usize + x as usize) % theme::HUES.len()];
            canvas.blend(
                well.cell_at(x, y),
                if cx.settings.reduced_motion { theme::TEXT } else { hue.light() },
                200,
            );
        }
    }
}

fn paint_effect(canvas: &mut Canvas, effect: Effect, age: i32, well: &Well, game: &Game, cx: &Context) {
    let fading = |full: i32| full * (effect.ticks() - age) / effect.ticks();
    match effect {
        Effect::Trail { to, rows } => {
            let color = tile_of(game, Paint::Brick(to.brick)).color;
            for (cell, _) in well.cells_of(game, to).filter(|(_, links)| !links.to(0, 1)) {
                for row in 1..=rows.min(8) {
                    canvas.blend(cell.moved(0, -row * well.cell), color, (fading(90) * (9 - row) / 8) as u8);
                }
            }
        }
        Effect::LockFlash(piece) => {
            for (cell, _) in well.cells_of(game, piece) {
                canvas.blend(cell, Color::WHITE, fading(150) as u8);
            }
        }
        Effect::Collapse(rows) => {
            for row in rows_in(rows).map(|y| well.row_at(y)) {
                canvas.blend(row.centred(Size::new(row.w, fading(row.h))), Color::WHITE, fading(230) as u8);
            }
        }
        Effect::CallOut { clear, points } => paint_call_out(canvas, well, clear, points, cx),
        Effect::LevelSweep => {
            let band = Rect { y: well.area.y + fading(well.area.h), h: 2 * well.cell, ..well.area };
            canvas.blend(band, theme::ACCENT, 50);
            canvas.blend(Rect { h: cx.ui.px(2), ..band }, theme::ACCENT, 200);
            let (font, label) = (cx.ui.body().centred(), cx.ui.say(text::LEVEL_UP));
            if font.width(label) <= well.area.w {
                canvas.shadowed_text(well.area.row(1, 2, 0), font, label);
            }
        }
    }
}

/// What the placement was, in the empty upper part of the field.
fn paint_call_out(canvas: &mut Canvas, well: &Well, clear: Clear, points: u64, cx: &Context) {
    let (ui, mut area) = (&cx.ui, well.area.inset_xy(0, well.area.h / 5));
    let mut write = |text: &dyn Display, color: Color| {
        let font = ui.body().or_smaller(ui.small(), text, area.w);
        canvas.shadowed_text(area.cut_top(ui.px(22)), font.colored(color).centred(), text);
    };
    let size = [text::SINGLE, text::DOUBLE, text::TRIPLE, text::QUAD, text::QUINT]
        .get((clear.lines as usize).wrapping_sub(1));
    let lines = [
        (clear.back_to_back.then_some(text::BACK_TO_BACK), theme::YELLOW),
        ([None, Some(text::MINI_SPIN), Some(text::SPIN)][clear.spin as usize], theme::PURPLE.light()),
        (size.copied().filter(|_| clear.lines >= 4 || clear.spin != Spin::None), theme::TEXT),
        ((clear.combo > 0).then_some(text::COMBO), theme::CYAN),
        (clear.perfect.then_some(text::PERFECT), theme::GREEN.light()),
    ];
    for (message, color) in lines {
        message.into_iter().for_each(|message| write(&message.filled(ui.language, &[clear.combo]), color));
    }
    write(&format_args!("+{points}"), theme::ACCENT);
}

fn rows_in(rows: RowSet) -> impl Iterator<Item = i32> {
    (0..RowSet::BITS as i32).filter(move |y| rows >> y & 1 == 1)
}
