//! Points, sizes and rectangles in pixels, with y growing downwards.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub w: i32,
    pub h: i32,
}

impl Size {
    /// The longest side that can be asked of a window.
    pub const MAX_SIDE: i32 = 8192;

    pub const fn new(w: i32, h: i32) -> Self {
        Self { w, h }
    }

    pub const fn square(side: i32) -> Self {
        Self::new(side, side)
    }

    /// Reads a window's size, such as `800x600`.
    pub fn parse(text: &str) -> Option<Size> {
        let side = |digits: &str| {
            let side = digits.trim().parse().ok()?;
            if (1..=Self::MAX_SIDE).contains(&side) { Some(side) } else { None }
        };
        let (w, h) = text.split_once(['x', 'X', '×'])?;
        Some(Size::new(side(w)?, side(h)?))
    }

    pub fn area(self) -> usize {
        self.w.max(0) as usize * self.h.max(0) as usize
    }

    /// The largest size of these proportions that fits in `bounds`.
    pub fn fit_in(self, bounds: Size) -> Size {
        let scaled = |side: i32, to: i32, from: i32| {
            (i64::from(side) * i64::from(to) / i64::from(from.max(1))).max(1) as i32
        };
        let w = scaled(self.w, bounds.h, self.h).min(bounds.w);
        let h = scaled(self.h, bounds.w, self.w).min(bounds.h);
        Size::new(w, h)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    /// A negative extent counts as none, so layouts need not guard against running out of room.
    pub fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w: w.max(0), h: h.max(0) }
    }

    pub fn at(origin: Point, size: Size) -> Self {
        Self::new(origin.x, origin.y, size.w, size.h)
    }

    pub fn from_size(size: Size) -> Self {
        Self::at(Point::default(), size)
    }

    pub fn around(centre: Point, size: Size) -> Self {
        Self::new(centre.x - size.w / 2, centre.y - size.h / 2, size.w, size.h)
    }

    pub fn right(self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn size(self) -> Size {
        Size::new(self.w, self.h)
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub fn is_empty(self) -> bool {
        self.w == 0 || self.h == 0
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn intersect(self, other: Rect) -> Rect {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        Rect::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    pub fn moved(self, dx: i32, dy: i32) -> Rect {
        Rect { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// Where it lands when `from` is stretched onto `to`. It keeps at least a pixel each way.
    pub fn mapped(self, from: Rect, to: Rect) -> Rect {
        let scaled = |offset: i32, from: i32, to: i32| {
            (i64::from(offset) * i64::from(to) / i64::from(from.max(1))) as i32
        };
        let x = |x: i32| to.x + scaled(x - from.x, from.w, to.w);
        let y = |y: i32| to.y + scaled(y - from.y, from.h, to.h);
        let size = Size::new((x(self.right()) - x(self.x)).max(1), (y(self.bottom()) - y(self.y)).max(1));
        Rect::at(Point::new(x(self.x), y(self.y)), size)
    }

    /// Smaller by `by` on every side; larger if `by` is negative.
    pub fn inset(self, by: i32) -> Rect {
        self.inset_xy(by, by)
    }

    pub fn inset_xy(self, dx: i32, dy: i32) -> Rect {
        Rect::new(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)
    }

    /// A rectangle of `size` in the middle of this one.
    pub fn centred(self, size: Size) -> Rect {
        Rect::new(self.x + (self.w - size.w) / 2, self.y + (self.h - size.h) / 2, size.w, size.h)
    }

    /// As `centred`, but no larger than this rectangle.
    pub fn centred_at_most(self, max: Size) -> Rect {
        self.centred(Size::new(self.w.min(max.w), self.h.min(max.h)))
    }

    /// Removes a strip from the top and returns it.
    pub fn cut_top(&mut self, height: i32) -> Rect {
        let strip = Rect::new(self.x, self.y, self.w, height.min(self.h));
        *self = Rect::new(self.x, strip.bottom(), self.w, self.h - strip.h);
        strip
    }

    pub fn cut_bottom(&mut self, height: i32) -> Rect {
        let top = self.cut_top(self.h - height);
        let strip = *self;
        *self = top;
        strip
    }

    pub fn cut_left(&mut self, width: i32) -> Rect {
        let strip = Rect::new(self.x, self.y, width.min(self.w), self.h);
        *self = Rect::new(strip.right(), self.y, self.w - strip.w, self.h);
        strip
    }

    pub fn cut_right(&mut self, width: i32) -> Rect {
        let left = self.cut_left(self.w - width);
        let strip = *self;
        *self = left;
        strip
    }

    /// As `cut_top`, and also removes a gap below the strip.
    pub fn cut_top_and_gap(&mut self, height: i32, gap: i32) -> Rect {
        self.cut_top(height + gap).cut_top(height)
    }

    pub fn cut_bottom_and_gap(&mut self, height: i32, gap: i32) -> Rect {
        self.cut_bottom(height + gap).cut_bottom(height)
    }

    pub fn cut_left_and_gap(&mut self, width: i32, gap: i32) -> Rect {
        self.cut_left(width + gap).cut_left(width)
    }

    pub fn cut_right_and_gap(&mut self, width: i32, gap: i32) -> Rect {
        self.cut_right(width + gap).cut_right(width)
    }

    /// One of `count` equal columns with `gap` between them.
    pub fn column(self, index: usize, count: usize, gap: i32) -> Rect {
        let edge = |index: usize| self.x + (self.w + gap) * index as i32 / count.max(1) as i32;
        Rect::new(edge(index), self.y, edge(index + 1) - edge(index) - gap, self.h)
    }

    /// One of `count` equal rows with `gap` between them.
    pub fn row(self, index: usize, count: usize, gap: i32) -> Rect {
        let edge = |index: usize| self.y + (self.h + gap) * index as i32 / count.max(1) as i32;
        Rect::new(self.x, edge(index), self.w, edge(index + 1) - edge(index) - gap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_never_take_more_than_there_is() {
        let mut rect = Rect::new(10, 10, 30, 20);
        assert_eq!(rect.cut_right(10), Rect::new(30, 10, 10, 20));
        assert_eq!(rect.cut_bottom(99), Rect::new(10, 10, 20, 20));
        assert!(rect.is_empty());
    }

    #[test]
    fn columns_span_the_whole_width() {
        let rect = Rect::new(5, 0, 101, 10);
        assert_eq!(rect.column(0, 3, 4).x, 5);
        assert_eq!(rect.column(1, 3, 4).x, rect.column(0, 3, 4).right() + 4);
        assert_eq!(rect.column(2, 3, 4).right(), rect.right());
    }

    #[test]
    fn fitting_keeps_proportions() {
        assert_eq!(Size::new(400, 200).fit_in(Size::square(100)), Size::new(100, 50));
        assert_eq!(Size::new(200, 400).fit_in(Size::new(900, 1)), Size::new(1, 1));
    }
}
