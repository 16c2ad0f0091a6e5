//! The pictures on the cards of rule sets and modes, in the player's own bricks.

use super::well::Well;
use crate::blocks::{ModeKind, Rules, Stack};
use crate::gfx::{Canvas, Color, Point, Rect, Size};
use crate::screens::Context;
use crate::skin::Icon;
use crate::store::blocks::own_rules::OwnRules;
use crate::ui::colors;

// The sizes of the diagrams, in cells.
const ROWS: i32 = 7;
const RULES_COLUMNS: i32 = 15;
const MODE_COLUMNS: i32 = 12;

type Diagram = [&'static str; ROWS as usize];

/// A picture's area, with a grid of cells that stands on the middle of its bottom edge.
struct Stage {
    area: Rect,
    origin: Point,
    cell: i32,
}

impl Stage {
    fn new(area: Rect) -> Stage {
        let cell = (area.w / RULES_COLUMNS).min(area.h / ROWS).max(1);
        let origin = Point::new(area.centre().x - RULES_COLUMNS * cell / 2, area.bottom() - ROWS * cell);
        Stage { area, origin, cell }
    }

    fn cells(&self, x: i32, y: i32, columns: i32, rows: i32) -> Rect {
        let Stage { origin, cell, .. } = *self;
        Rect::new(origin.x + x * cell, origin.y + y * cell, columns * cell, rows * cell)
    }

    /// Whole columns, up to the top of the picture.
    fn columns(&self, x: i32, count: i32) -> Rect {
        Rect { y: self.area.y, h: self.area.h, ..self.cells(x, 0, count, ROWS) }
    }

    fn line(&self) -> i32 {
        (self.cell / 6).max(1)
    }

    fn paint_bricks(&self, canvas: &mut Canvas, diagram: Diagram, cx: &Context) {
        cx.skins.tiles.paint_diagram(canvas, self.origin, self.cell, &diagram, true);
    }

    fn paint_well(&self, canvas: &mut Canvas, area: Rect, rim: Color) {
        canvas.fill(area.inset(-self.line()), rim);
        canvas.fill(area, colors::WELL);
    }
}

pub fn paint_rules(canvas: &mut Canvas, area: Rect, rules: Rules, cx: &Context) {
    let stage = Stage::new(area);
    match rules {
        Rules::Classic => paint_classic(canvas, &stage, cx),
        Rules::Workshop => paint_workshop(canvas, &stage, cx),
        Rules::Modern => paint_modern(canvas, &stage, cx),
        Rules::Retro | Rules::Pal => paint_retro(canvas, &stage, cx),
        Rules::Master | Rules::Master20G => paint_master(canvas, &stage, cx),
    }
}

/// An arcade cabinet under its marquee, with a stack that is highest in the middle.
#[rustfmt::skip]
fn paint_master(canvas: &mut Canvas, stage: &Stage, cx: &Context) {
    const HALL: [Color; 2] = [Color(0x100828), Color(0x481858)];
    const CABINET: Color = Color(0xc02838);
    canvas.gradient(stage.area, HALL[0], HALL[1]);
    let line = stage.line();
    let cabinet = stage.cells(2, -1, 11, ROWS + 1);
    canvas.gradient(cabinet, CABINET, CABINET.shade().shade());
    canvas.fill(stage.cells(3, -1, 9, 1).moved(0, line), colors::GOLD);
    canvas.fill(stage.cells(3, 1, 9, ROWS - 1).inset(-line), Color::BLACK);
    stage.paint_bricks(canvas, [
        "...............",
        "...............",
        "......TTT......",
        ".......T.......",
        ".....SSZZOO....",
        "....SSJLZOO....",
        "...JJJJLLLI....",
    ], cx);
    Icon::MEDALS[0].paint(canvas, stage.cells(11, 0, 4, 4).intersect(stage.area));
}

/// Sliders over a few bricks, for all of the player's own rules.
#[rustfmt::skip]
pub fn paint_controls(canvas: &mut Canvas, area: Rect, cx: &Context) {
    const PANEL: [Color; 2] = [Color(0x184838), Color(0x289068)];
    let stage = Stage::new(area);
    canvas.gradient(area, PANEL[0], PANEL[1]);
    for (row, knob) in [(0, 9), (2, 3), (4, 7)] {
        let track = stage.cells(2, row, 11, 1).moved(0, -stage.cell / 2);
        canvas.fill(track.centred(Size::new(track.w, 2 * stage.line())), colors::NIGHT);
        canvas.fill(Rect { x: track.x + knob * stage.cell, w: stage.cell, ..track }.inset(-stage.line()), colors::CHALK);
    }
    stage.paint_bricks(canvas, [
        "...............",
        "...............",
        "...............",
        "...............",
        "...............",
        "J.....T......OO",
        "JJJ..TTT.IIIIOO",
    ], cx);
}

/// A field in the rules' own proportions, in front of the picture of their base.
pub fn paint_own(canvas: &mut Canvas, area: Rect, own: &OwnRules, cx: &Context) {
    const VEIL_ALPHA: u8 = 150;
    const STACK: [&str; 4] = ["L...", "L..T", "LLTT", "OO.T"];
    match own.file.base {
        Some(base) => paint_rules(canvas, area, base, cx),
        None => paint_controls(canvas, area, cx),
    }
    canvas.blend(area, colors::NIGHT, VEIL_ALPHA);

    let rules = &own.ruleset;
    let cell = (area.h / ROWS).min(area.w / (rules.columns + 2)).max(1);
    let well = Rect { x: area.centre().x - rules.columns * cell / 2, w: rules.columns * cell, ..area };
    canvas.fill(well.inset_xy(-(cell / 4).max(1), 0), colors::CHALK);
    canvas.fill(well, colors::WELL);
    let tiles = &cx.skins.tiles;
    let stack =
        Rect::new(well.x, well.bottom() - STACK.len() as i32 * cell, well.w, STACK.len() as i32 * cell);
    tiles.paint_diagram(canvas, stack.origin(), cell, &STACK, false);
    if rules.stack != Stack::Visible {
        canvas.blend(stack, colors::WELL, 215);
    }
    tiles.paint_diagram(
        canvas,
        Point::new(well.centre().x - cell, well.y + cell / 2),
        cell,
        &["ZZ.", ".ZZ"],
        false,
    );
}

/// A wide field in a grey window, on a desktop of the nineties.
#[rustfmt::skip]
fn paint_classic(canvas: &mut Canvas, stage: &Stage, cx: &Context) {
    const DESKTOP: Color = Color(0x108080);
    const WINDOW: Color = Color(0xc0c0c0);
    const TITLE_BAR: Color = Color(0x1028a0);
    canvas.fill(stage.area, DESKTOP);
    let line = stage.line();
    let mut window = stage.columns(1, 13).inset_xy(-2 * line, 0);
    window.cut_top((window.h - ROWS * stage.cell) / 2);
    canvas.fill(window, WINDOW);
    let mut inside = window.inset_xy(2 * line, 0);
    inside.cut_top(line);
    let mut bar = inside.cut_top(stage.cell);
    canvas.fill(bar, TITLE_BAR);
    for _ in 0..2 {
        canvas.fill(bar.cut_right(stage.cell).inset(line), WINDOW);
    }
    inside.cut_top(line);
    canvas.fill(inside, Color::BLACK);
    stage.paint_bricks(canvas, [
        "...............",
        "...............",
        "......SS.......",
        ".....SS........",
        ".J..........OO.",
        ".JJJT....ZZ.OO.",
        ".LLTTT..IIZZLL.",
    ], cx);
}

/// Odd bricks on a blueprint.
#[rustfmt::skip]
fn paint_workshop(canvas: &mut Canvas, stage: &Stage, cx: &Context) {
    const PAPER: Color = Color(0x1c4890);
    const LINES: Color = Color(0x3868b8);
    // The grid runs on past the diagram, to the edges of the picture.
    let sheet = stage.cells(0, 0, RULES_COLUMNS, ROWS).inset(-RULES_COLUMNS * stage.cell);
    Well { area: sheet, cell: stage.cell }.paint_ground(canvas, PAPER, Some(LINES));
    stage.paint_bricks(canvas, [
        "...............",
        "..Z...ooo......",
        ".ZZZ..o.o......",
        "..Z............",
        ".....S....I....",
        ".L.L.SS...I.T..",
        ".LLL..SS.III...",
    ], cx);
    Icon::PENCIL.paint(canvas, stage.cells(9, -1, 6, 5).intersect(stage.area));
}

/// A held brick at the left, a ghost in the field, and a queue at the right.
#[rustfmt::skip]
fn paint_modern(canvas: &mut Canvas, stage: &Stage, cx: &Context) {
    const SKY: [Color; 2] = [Color(0x482888), Color(0xb04890)];
    const RIM: Color = Color(0xc8b8f8);
    canvas.gradient(stage.area, SKY[0], SKY[1]);
    stage.paint_well(canvas, stage.columns(4, 7), RIM);
    stage.paint_bricks(canvas, [
        "...............",
        "......TTT......",
        ".......T.......",
        "....L..........",
        "....L.....I....",
        "....LLtttSI....",
        "....OOZtSSI....",
    ], cx);
    let half = (stage.cell * 2 / 3).max(1);
    let side_boxes: [(Rect, &[&str]); 2] = [
        (stage.cells(0, 1, 4, 2), &[".SS", "SS."]),
        (stage.cells(11, 1, 4, 6), &["J..", "JJJ", "...", "ZZ.", ".ZZ", "...", "..L", "LLL"]),
    ];
    for (room, diagram) in side_boxes {
        let bricks = room.centred(Size::new(3 * half, diagram.len() as i32 * half));
        canvas.fill(bricks.inset(-half / 2), colors::WELL);
        cx.skins.tiles.paint_diagram(canvas, bricks.origin(), half, diagram, false);
    }
}

/// A television, with no ghost under the falling brick.
#[rustfmt::skip]
fn paint_retro(canvas: &mut Canvas, stage: &Stage, cx: &Context) {
    const WALL: Color = Color(0x582028);
    const CASE: Color = Color(0xb07840);
    const SCAN_LINE_ALPHA: u8 = 70;
    canvas.fill(stage.area, WALL);
    let line = stage.line();
    let case = stage.cells(1, 0, 13, ROWS + 1);
    canvas.fill(case.inset(-line), CASE.shade().shade());
    canvas.gradient(case, CASE.light(), CASE.shade());
    let screen = stage.cells(2, 1, 8, ROWS).inset(-line);
    canvas.fill(screen, Color::BLACK);
    stage.paint_bricks(canvas, [
        "...............",
        ".........I.....",
        ".........I.....",
        "..Z......I.....",
        "..ZZ..JJ.I.....",
        "..JZZZZJJ......",
        "..JJJZZJJ......",
    ], cx);
    for y in (screen.y..screen.bottom()).step_by(2 * line as usize) {
        canvas.blend(Rect { y, h: line, ..screen }, Color::BLACK, SCAN_LINE_ALPHA);
    }
    for row in [1, 3] {
        let knob = stage.cells(11, row, 2, 2).inset(line);
        canvas.circle(knob, colors::INK);
        canvas.circle(knob.inset(line), colors::CHALK);
    }
    for slot in 0..2 {
        canvas.fill(Rect { h: line, ..stage.cells(11, 6, 2, 1).moved(0, (2 * slot - 1) * line) }, colors::INK);
    }
}

/// An icon over a few bricks, against a sky of the mode's own colour.
pub fn paint_mode(canvas: &mut Canvas, area: Rect, kind: ModeKind, cx: &Context) {
    let (icon, sky, bricks) = match kind {
        ModeKind::Marathon | ModeKind::Rubble => {
            (Icon::TROPHY, 0x3868c8, ["...........I", "J.........LI", "JJJ.....LLLI", "SSOOZZTTTOOI"])
        }
        ModeKind::Sprint => {
            (Icon::FLAG, 0x28a068, ["............", "............", "OO........JJ", "OOIIIILLLZZJ"])
        }
        ModeKind::Ultra => {
            (Icon::STOPWATCH, 0x9048c0, ["............", "S..........Z", "SS........ZZ", "TSLLLIIIIJZO"])
        }
        ModeKind::Dig | ModeKind::Fewest | ModeKind::Tunnel | ModeKind::Survival => {
            (Icon::PICK, 0xc07830, ["............", "XX........XX", "XXX......XXX", "XXXXXX.XXXXX"])
        }
        ModeKind::Practice => {
            (Icon::PENCIL, 0x208898, ["............", "............", "L........ttt", "LLSSIIIIOOtJ"])
        }
        ModeKind::Versus => {
            (Icon::BOLT, 0xc83848, ["..........ZZ", "I.........XX", "IOO......XXX", "IOOJ....XX.X"])
        }
    };
    canvas.gradient(area, Color(sky).shade().shade(), Color(sky));
    let cell = (area.w + MODE_COLUMNS - 1) / MODE_COLUMNS;
    let origin =
        Point::new(area.centre().x - MODE_COLUMNS * cell / 2, area.bottom() - bricks.len() as i32 * cell);
    cx.skins.tiles.paint_diagram(canvas, origin, cell, &bricks, true);
    icon.paint(canvas, Rect { h: area.h - cell / 3, ..area }.inset_xy(2 * cell, 0));
}
