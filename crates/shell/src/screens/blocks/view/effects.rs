//! Brief feedback drawn over the field. It shows what has already happened, so it never delays a key.

use std::fmt::Display;

use super::well::{Well, tile_of};
use crate::blocks::{Clear, Game, GameEvent, Grade, Paint, Piece, RowSet, Spin};
use crate::commentary::blocks::clears;
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::screens::Context;
use crate::skin::Icon;
use crate::text::blocks as text;
use crate::ui::colors;

#[derive(Clone, Copy)]
enum Effect {
    Trail { to: Piece, rows: i32 },
    LockFlash(Piece),
    Collapse(RowSet),
    CallOut { clear: Clear, points: u64 },
    LevelSweep,
    NewBest,
    NewGrade(Grade),
    Roll,
}

impl Effect {
    /// Words stand still, so they show even with reduced motion.
    fn moves(self) -> bool {
        !matches!(self, Effect::CallOut { .. } | Effect::NewBest | Effect::NewGrade(_) | Effect::Roll)
    }

    fn is_on_cells(self) -> bool {
        matches!(self, Effect::Trail { .. } | Effect::LockFlash(_) | Effect::Collapse(_))
    }

    fn ticks(self) -> i32 {
        match self {
            Effect::Trail { .. } | Effect::LockFlash(_) => 6,
            Effect::Collapse(_) => 12,
            Effect::CallOut { .. } | Effect::LevelSweep => 45,
            Effect::NewGrade(_) => 60,
            Effect::NewBest | Effect::Roll => 100,
        }
    }
}

struct Running {
    effect: Effect,
    /// In ticks.
    age: i32,
}

#[derive(Default)]
pub struct Effects(Vec<Running>);

impl Effects {
    pub fn observe(&mut self, events: &[GameEvent], cx: &Context) {
        for &event in events {
            match event {
                GameEvent::Dropped { to, rows } => self.start(Effect::Trail { to, rows }, cx),
                GameEvent::Locked(piece) => self.start(Effect::LockFlash(piece), cx),
                GameEvent::Cleared { rows, clear, points } => {
                    // The cells have moved, and the new call-out replaces the old one.
                    self.0.retain(|running| {
                        !running.effect.is_on_cells() && !matches!(running.effect, Effect::CallOut { .. })
                    });
                    self.start(Effect::Collapse(rows), cx);
                    self.start(Effect::CallOut { clear, points }, cx);
                }
                GameEvent::GarbageRose => self.0.retain(|running| !running.effect.is_on_cells()),
                GameEvent::LevelUp => self.start(Effect::LevelSweep, cx),
                GameEvent::GradeUp(grade) => {
                    self.0.retain(|running| !matches!(running.effect, Effect::NewGrade(_)));
                    self.start(Effect::NewGrade(grade), cx);
                }
                GameEvent::RollBegan => {
                    self.0.clear();
                    self.start(Effect::Roll, cx);
                }
                GameEvent::Spawned | GameEvent::Moved | GameEvent::Faded | GameEvent::Over => {}
            }
        }
    }

    pub fn announce_new_best(&mut self, cx: &Context) {
        self.start(Effect::NewBest, cx);
    }

    fn start(&mut self, effect: Effect, cx: &Context) {
        if cx.shows_effects() || !effect.moves() {
            self.0.push(Running { effect, age: 0 });
        }
    }

    pub fn is_active(&self) -> bool {
        !self.0.is_empty()
    }

    /// Returns whether the picture has changed.
    pub fn tick(&mut self) -> bool {
        let mut changed = false;
        for running in &mut self.0 {
            running.age += 1;
            if running.effect.moves() || running.age == running.effect.ticks() {
                changed = true;
            }
        }
        self.0.retain(|running| running.age < running.effect.ticks());
        changed
    }

    pub fn paint(&self, canvas: &mut Canvas, well: &Well, game: &Game, cx: &Context) {
        canvas.clipped(well.area, |canvas| {
            paint_flashing_rows(canvas, well, game, cx);
            for &Running { effect, age } in &self.0 {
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
                colors::HUES[(ticks_left.div_ceil(FLASH_STEP) as usize + x as usize) % colors::HUES.len()];
            let color = if cx.settings.reduced_motion { colors::CHALK } else { hue.light() };
            canvas.blend(well.cell_at(x, y), color, 200);
        }
    }
}

fn paint_effect(canvas: &mut Canvas, effect: Effect, age: i32, well: &Well, game: &Game, cx: &Context) {
    let fading = |full: i32| full * (effect.ticks() - age) / effect.ticks();
    match effect {
        Effect::Trail { to, rows } => {
            let color = tile_of(game, Paint::Brick(to.brick)).color;
            for (cell, links) in well.piece_cells(game, to) {
                // The trail rises from the brick's top cells.
                if links.to(0, 1) {
                    continue;
                }
                for row in 1..=rows.min(8) {
                    canvas.blend(cell.moved(0, -row * well.cell), color, (fading(90) * (9 - row) / 8) as u8);
                }
            }
        }
        Effect::LockFlash(piece) => {
            for (cell, _) in well.piece_cells(game, piece) {
                canvas.blend(cell, Color::WHITE, fading(150) as u8);
            }
        }
        Effect::Collapse(rows) => {
            for row in rows_in(rows).map(|y| well.row_at(y)) {
                canvas.blend(row.centred(Size::new(row.w, fading(row.h))), Color::WHITE, fading(230) as u8);
            }
        }
        Effect::CallOut { clear, points } => paint_call_out(canvas, well, clear, points, cx),
        Effect::NewBest => paint_new_best(canvas, well, cx),
        Effect::NewGrade(grade) => {
            paint_headline(canvas, well, &text::NEW_GRADE.filled(cx.ui.language, &[grade]), cx)
        }
        Effect::Roll => paint_headline(canvas, well, &cx.ui.say(text::ROLL), cx),
        Effect::LevelSweep => {
            let band = Rect { y: well.area.y + fading(well.area.h), h: 2 * well.cell, ..well.area };
            canvas.blend(band, colors::GOLD, 50);
            canvas.blend(Rect { h: cx.ui.px(2), ..band }, colors::GOLD, 200);
            let font = cx.ui.body().centred();
            let label = cx.ui.say(text::LEVEL_UP);
            if font.width(label) <= well.area.w {
                canvas.shadowed_text(well.area.row(1, 2, 0), font, label);
            }
        }
    }
}

/// Above the call-outs.
fn paint_headline(canvas: &mut Canvas, well: &Well, words: &dyn Display, cx: &Context) {
    let ui = &cx.ui;
    let font = ui.heading().fitted(ui.small().size(), words, well.area.w);
    if font.width(words) <= well.area.w && font.height() <= well.area.h / 5 {
        canvas.shadowed_text(well.area.row(0, 5, 0), font.colored(colors::GOLD).centred(), words);
    }
}

/// Below the call-outs, and clear of a brick that has just appeared.
fn paint_new_best(canvas: &mut Canvas, well: &Well, cx: &Context) {
    let ui = &cx.ui;
    let label = ui.say(text::NEW_BEST);
    let height = ui.px(32);
    let font = ui.title().fitted(ui.small().size(), label, well.area.w - height - ui.px(8));
    let width = height + font.width(label);
    // A tiny field leaves the news to the panel.
    if width > well.area.w || height > well.area.h / 5 {
        return;
    }
    let mut line = Rect::new(well.area.centre().x - width / 2, well.area.centre().y, width, height);
    Icon::MEDALS[0].paint(canvas, line.cut_left(height));
    canvas.shadowed_text(line, font.colored(colors::GOLD), label);
}

/// What the placement was, in the empty upper part of the field.
fn paint_call_out(canvas: &mut Canvas, well: &Well, clear: Clear, points: u64, cx: &Context) {
    let ui = &cx.ui;
    let mut area = well.area.inset_xy(0, well.area.h / 5);
    let mut write = |text: &dyn Display, color: Color| {
        let font = ui.body().or_smaller(ui.small(), text, area.w);
        canvas.shadowed_text(area.cut_top(ui.px(22)), font.colored(color).centred(), text);
    };
    if clear.back_to_back {
        write(&ui.say(text::BACK_TO_BACK), colors::YELLOW);
    }
    match clear.spin {
        Spin::None => {}
        Spin::Mini if clear.is_other_spin => write(&ui.say(text::ANY_MINI_SPIN), colors::PURPLE.light()),
        Spin::Full if clear.is_other_spin => write(&ui.say(text::ANY_SPIN), colors::PURPLE.light()),
        Spin::Mini => write(&ui.say(text::MINI_SPIN), colors::PURPLE.light()),
        Spin::Full => write(&ui.say(text::SPIN), colors::PURPLE.light()),
    }
    if (clear.lines >= 4 || clear.spin != Spin::None)
        && let Some(name) = clears::of_lines(clear.lines)
    {
        write(&ui.say(name), colors::CHALK);
    }
    if clear.combo > 0 {
        write(&text::COMBO.filled(ui.language, &[clear.combo]), colors::CYAN);
    }
    if clear.perfect {
        write(&ui.say(text::PERFECT), colors::GREEN.light());
    }
    write(&format_args!("+{points}"), colors::GOLD);
}

fn rows_in(rows: RowSet) -> impl Iterator<Item = i32> {
    (0..RowSet::BITS as i32).filter(move |y| rows >> y & 1 == 1)
}
