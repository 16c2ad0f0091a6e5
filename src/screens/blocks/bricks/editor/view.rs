//! Where the editor's parts lie, and how they are painted.

use super::draft::Draft;
use super::{Editor, Target};
use crate::blocks::{BrickId, COLORS, Form, Pivot, Shape};
use crate::gfx::{Align, Canvas, Color, Point, Rect, Size};
use crate::screens::Context;
use crate::screens::blocks::view::names;
use crate::screens::blocks::view::preview::paint_brick;
use crate::screens::blocks::view::well::Well;
use crate::skin::Tile;
use crate::text::{Msg, bot, bricks as text, common};
use crate::ui::{Arrow, ButtonState, Ui, theme};

const BUTTONS: [(Target, Msg); 8] = [
    (Target::Add, text::ADD),
    (Target::Duplicate, text::DUPLICATE),
    (Target::Delete, text::DELETE_BRICK),
    (Target::Undo, common::UNDO),
    (Target::Name, text::NAME),
    (Target::PivotMode, text::PIVOT),
    (Target::Try, text::TRY),
    (Target::Watch, bot::WATCH_SHORT),
];

pub struct Layout {
    title: Rect,
    grid: Well,
    turns: Rect,
    strip: Rect,
    pub targets: Vec<(Target, Rect)>,
}

impl Layout {
    pub fn new(editor: &Editor, ui: &Ui) -> Layout {
        let (content, gap) = (ui.content().inset_xy(ui.px(10), ui.px(6)), ui.px(8));
        let tall = ui.is_narrow() && content.h >= ui.px(700);
        let most = Size::new(ui.px(740), ui.px(if tall { 800 } else { 520 }));
        let mut area = content.centred_at_most(most);
        let title = area.cut_top(ui.px(if content.h < ui.px(400) { 24 } else { 44 }));
        let mut targets = Vec::new();

        let lines: &[&[(Target, Msg)]] =
            if ui.is_narrow() { &[&BUTTONS[..4], &BUTTONS[4..]] } else { &[&BUTTONS] };
        let buttons = area.cut_bottom(lines.len() as i32 * ui.px(34) - ui.px(4));
        area.cut_bottom(gap);
        let strip = area.cut_bottom(ui.px(56));
        area.cut_bottom(gap);

        let side = if tall { area.h * 11 / 20 } else { area.h.min(area.w - ui.px(256)) };
        let room = if tall {
            area.cut_top(side + gap).cut_top(side)
        } else {
            area.cut_left(side + gap).cut_left(side)
        };
        let cell = ((side - ui.px(12)) / Shape::SIDE).max(1);
        let grid = Well { area: room.centred(Size::square(cell * Shape::SIDE)), cell };
        targets.extend(grid_targets(&grid, editor.placing_pivot));

        targets.push((Target::Code, area.cut_top(ui.px(30))));
        let swatches = area.cut_bottom((area.w / 5).min(area.h * 2 / 5));
        let swatch = |index: usize| swatches.column(index % 10, 10, ui.px(2)).row(index / 10, 2, ui.px(2));
        targets.extend((0..COLORS.len()).map(|index| (Target::Color(index), swatch(index))));
        let last = swatch(COLORS.len());
        targets.push((Target::OtherColor, Rect { w: swatches.right() - last.x, ..last }));

        targets.extend(strip_targets(strip.inset(ui.px(4)), &editor.draft, ui));
        for (row, line) in lines.iter().enumerate() {
            let row = buttons.row(row, lines.len(), ui.px(4));
            targets.extend(
                line.iter()
                    .enumerate()
                    .map(|(index, &(target, _))| (target, row.column(index, line.len(), ui.px(4)))),
            );
        }
        Layout { title, grid, turns: area.inset_xy(0, gap), strip, targets }
    }

    /// The pivot nearest to the pointer, if that is on the grid.
    pub fn pointed_pivot(&self, ui: &Ui) -> Option<Pivot> {
        let (area, cell) = (self.grid.area, self.grid.cell);
        let halves = |offset: i32| ((4 * offset / cell - 1) / 2).clamp(0, Pivot::MAX);
        let point = ui.pointer().filter(|&point| area.contains(point))?;
        Some(Pivot { across: halves(point.x - area.x), down: halves(point.y - area.y) })
    }

    pub fn paint(&self, canvas: &mut Canvas, editor: &Editor, cx: &Context) {
        let (ui, draft) = (&cx.ui, &editor.draft);
        ui.backdrop(canvas);
        self.paint_title(canvas, editor, ui);
        let (brick, id) = (draft.current(), draft.index() as BrickId);
        let tile = Tile::from_brick(brick, id, brick.shape.letter());
        paint_in_box(canvas, &self.grid, &Form::rotated(brick, 0), tile, true, cx);
        paint_pivot(canvas, pivot_point(&self.grid, brick.pivot), ui.px(14));

        ui.panel(canvas, self.turns);
        let inside = self.turns.inset(ui.px(8));
        let columns = if inside.h * 2 > inside.w { 2 } else { 4 };
        for (turn, form) in Form::all_states(brick, None).iter().enumerate() {
            let place =
                inside.column(turn % columns, columns, ui.px(6)).row(turn / columns, 4 / columns, ui.px(6));
            let cell = (place.w.min(place.h) / Shape::SIDE).max(1);
            let well = Well { area: place.centred(Size::square(cell * Shape::SIDE)), cell };
            // About a pivot off the centre, a turn may reach outside the box.
            let into_box = |start: i32, length: i32| start.clamp(0, Shape::SIDE - length);
            let form = Form {
                left: into_box(form.left, form.width),
                bottom: into_box(form.bottom, form.height),
                ..*form
            };
            paint_in_box(canvas, &well, &form, tile, false, cx);
        }

        ui.panel(canvas, self.strip);
        let focused = editor.focus.current(&self.targets);
        for &(target, area) in &self.targets {
            paint_target(canvas, target, area, focused == Some(target), editor, cx);
        }
    }

    fn paint_title(&self, canvas: &mut Canvas, editor: &Editor, ui: &Ui) {
        let (draft, mut line) = (&editor.draft, self.title);
        line.cut_bottom(line.h / 5);
        let (small, place) =
            (ui.small().aligned(Align::Right), format!("{} / {}", draft.index() + 1, draft.bricks().len()));
        let caption = format!("{}  {place}", small.shorten(&draft.current().name, line.w / 4));
        canvas.text(line.cut_right(small.width(&caption) + ui.px(8)), small, caption);
        let (font, name) = (
            if line.h < ui.title().height() { ui.body() } else { ui.title() },
            ui.phrase(&names::of_set(&editor.name)),
        );
        let font = font.or_smaller(ui.body(), &name, line.w);
        canvas.shadowed_text(line, font, font.shorten(&name, line.w));
    }
}

/// The centre comes first, so that the keyboard starts there.
fn grid_targets(grid: &Well, placing_pivot: bool) -> Vec<(Target, Rect)> {
    let side = if placing_pivot { Pivot::MAX + 1 } else { Shape::SIDE };
    let target = |index: i32| match (index % side, index / side) {
        (across, down) if placing_pivot => {
            let pivot = Pivot { across, down };
            (Target::Pivot(pivot), Rect::around(pivot_point(grid, pivot), Size::square(grid.cell / 2)))
        }
        (column, row) => (Target::Cell(column, row), grid.cell_at(column, Shape::SIDE - 1 - row)),
    };
    (0..side * side).map(|index| target((index + side * side / 2) % (side * side))).collect()
}

/// The page of bricks that holds the current one, between arrows to the pages on either side.
fn strip_targets(mut strip: Rect, draft: &Draft, ui: &Ui) -> Vec<(Target, Rect)> {
    let (back, on) = (strip.cut_left(ui.px(20)), strip.cut_right(ui.px(20)));
    let per_page = (strip.w / strip.h.max(1)).max(1) as usize;
    let first = draft.index() / per_page * per_page;
    let end = (first + per_page).min(draft.bricks().len());
    let mut targets: Vec<_> =
        (first..end).map(|index| (Target::Brick(index), strip.column(index - first, per_page, 0))).collect();
    targets.extend(first.checked_sub(1).map(|index| (Target::Page(index), back)));
    targets.extend((end < draft.bricks().len()).then_some((Target::Page(end), on)));
    targets
}

fn pivot_point(grid: &Well, pivot: Pivot) -> Point {
    Point::new(
        grid.area.x + (pivot.across + 1) * grid.cell / 2,
        grid.area.y + (pivot.down + 1) * grid.cell / 2,
    )
}

fn paint_pivot(canvas: &mut Canvas, at: Point, size: i32) {
    let mark = Rect::around(at, Size::square(size));
    canvas.circle(mark, theme::GROUND);
    canvas.ring(mark.inset(size / 7), size / 7, theme::TEXT);
}

fn paint_in_box(canvas: &mut Canvas, well: &Well, form: &Form, tile: Tile, framed: bool, cx: &Context) {
    if framed {
        well.paint_frame(canvas, &cx.ui);
    }
    well.paint_ground(canvas, theme::WELL, Some(if framed { theme::EDGE } else { theme::GRID }));
    for (x, y, links) in form.cells() {
        cx.skins.tiles.paint(canvas, well.cell_at(x, y), tile.linked(links));
    }
}

fn paint_target(
    canvas: &mut Canvas,
    target: Target,
    area: Rect,
    focused: bool,
    editor: &Editor,
    cx: &Context,
) {
    let (ui, draft, brick) = (&cx.ui, &editor.draft, editor.draft.current());
    match target {
        Target::Cell(..) => {}
        Target::Pivot(pivot) if pivot != brick.pivot => {
            canvas.circle(area.centred(Size::square(ui.px(4))), theme::TEXT)
        }
        Target::Pivot(_) => {}
        Target::Code => {
            ui.edged_panel(canvas, area, theme::EDGE, theme::WELL);
            canvas.text(area, ui.small().colored(theme::TEXT).centred(), format_args!("{:#}", brick.shape));
        }
        Target::Color(index) => {
            ui.plate(canvas, area, Color(COLORS[index].0));
            if COLORS[index] == brick.color {
                canvas.circle(area.centred(Size::square(area.w.min(area.h) / 2)), theme::GROUND);
            }
        }
        Target::OtherColor => {
            ui.plate(canvas, area, theme::RAISED);
            canvas.text(area, ui.small().colored(theme::TEXT).centred(), ui.say(text::OTHER_COLOR));
        }
        Target::Brick(index) => {
            ui.plate(
                canvas,
                area.inset(ui.px(1)),
                if index == draft.index() { theme::EDGE } else { theme::WELL },
            );
            paint_brick(canvas, area, (area.h - ui.px(6)) / Shape::SIDE, &draft.bricks()[index], index, cx);
        }
        Target::Page(index) => ui.arrow(
            canvas,
            area,
            if index < draft.index() { Arrow::Left } else { Arrow::Right },
            theme::ACCENT,
        ),
        button => {
            let label = match BUTTONS.iter().find(|&&(target, _)| target == button) {
                Some((Target::PivotMode, _)) if editor.placing_pivot => common::CANCEL,
                found => found.map_or(common::OK, |&(_, label)| label),
            };
            let disabled = button == Target::Undo && !draft.can_undo()
                || [Target::Add, Target::Duplicate].contains(&button) && !draft.can_grow();
            let font = ui.button_font(BUTTONS.map(|(_, label)| (area, ui.say(label))));
            ui.button_with_font(
                font,
                canvas,
                area,
                ui.say(label),
                if disabled { ButtonState::Disabled } else { ButtonState::selected_if(focused) },
            );
        }
    }
    if focused {
        canvas.outline(area.inset(ui.px(2)), ui.px(1), theme::GROUND);
        canvas.outline(area, ui.px(2), theme::ACCENT);
    }
}
