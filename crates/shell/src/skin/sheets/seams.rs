//! Whether a picture repeats as a sheet of tiles does. Its edges then fall in the same places in each tile.

use crate::gfx::Picture;

/// Smaller tiles have too few pixels to judge by.
pub const MIN_PITCH: usize = 6;
/// A weaker edge may be noise, or a JPEG's blocks. In levels, summed over the channels.
const MIN_EDGE: f32 = 6.0;
/// Lines whose mean colours differ by less are alike.
const MAX_PLAIN_RANGE: f32 = 24.0;

#[derive(Clone, Copy)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    /// The number of lines along it, and the length of each.
    pub fn extent(self, picture: &Picture) -> (i32, i32) {
        let size = picture.size();
        match self {
            Axis::Across => (size.w, size.h),
            Axis::Down => (size.h, size.w),
        }
    }

    pub fn pixel(self, picture: &Picture, line: i32, along: i32) -> u32 {
        match self {
            Axis::Across => picture.pixel(line, along),
            Axis::Down => picture.pixel(along, line),
        }
    }
}

/// Summed over the four channels.
pub fn difference(a: u32, b: u32) -> u32 {
    a.to_le_bytes().into_iter().zip(b.to_le_bytes()).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

/// How a picture changes along one axis.
pub struct Seams {
    /// How much each line differs from the one before. The first follows the last.
    edges: Vec<f32>,
    /// The mean of each channel in each line.
    colors: Vec<[f32; 4]>,
    /// Nothing changes along the axis.
    pub is_plain: bool,
}

/// How well a number of tiles explains the edges.
#[derive(Default)]
pub struct Repetition {
    /// The mean correlation of two tiles' edges: near 0 in a photo, and near 1 in a sheet.
    pub likeness: f32,
    /// The share of the tiles that have any edge.
    pub share_with_edges: f32,
}

impl Seams {
    pub fn new(picture: &Picture, axis: Axis) -> Seams {
        let (lines, length) = axis.extent(picture);
        let mean_difference = |a: i32, b: i32| {
            let at = |along| difference(axis.pixel(picture, a, along), axis.pixel(picture, b, along));
            (0..length).map(at).sum::<u32>() as f32 / length as f32
        };
        let edges = (0..lines).map(|line| mean_difference((line + lines - 1) % lines, line)).collect();
        let mean_color = |line: i32| {
            let channel =
                |at: usize, along: i32| u32::from(axis.pixel(picture, line, along).to_le_bytes()[at]);
            [0, 1, 2, 3]
                .map(|at| (0..length).map(|along| channel(at, along)).sum::<u32>() as f32 / length as f32)
        };
        let colors = (0..lines).map(mean_color).collect();
        Seams { edges, colors, is_plain: (0..lines).all(|line| mean_difference(0, line) < MAX_PLAIN_RANGE) }
    }

    pub fn max_count(&self) -> usize {
        self.edges.len() / MIN_PITCH
    }

    /// `count` is from 2 to `max_count`.
    pub fn repetition(&self, count: usize) -> Repetition {
        let pitch = self.edges.len() / count;
        let mut sum = vec![0.0; pitch];
        let mut sum_of_norms = 0.0;
        let mut sum_of_squares = 0.0;
        let mut with_edges = 0;
        for index in 0..count {
            let tile = self.tile_edges(index * self.edges.len() / count, pitch);
            // Smoothing has halved a sharp edge.
            if tile.iter().all(|edge| edge.abs() < MIN_EDGE / 2.0) {
                continue;
            }
            with_edges += 1;
            let square = squared_norm(&tile);
            sum_of_squares += square;
            sum_of_norms += square.sqrt();
            for (total, edge) in sum.iter_mut().zip(tile) {
                *total += edge;
            }
        }
        if with_edges < 2 {
            return Repetition::default();
        }
        // Both are sums over all pairs of tiles: of their dot product, and of the most that it could be.
        let likeness = (squared_norm(&sum) - sum_of_squares) / (sum_of_norms * sum_of_norms - sum_of_squares);
        Repetition { likeness, share_with_edges: with_edges as f32 / count as f32 }
    }

    /// Whether the sharpest edge inside the picture lies between two of `count` tiles, and stands out.
    pub fn is_sharpest_at_a_seam(&self, count: usize) -> bool {
        let mut at_seams: f32 = 0.0;
        let mut elsewhere: f32 = 0.0;
        for (line, &edge) in self.edges.iter().enumerate().skip(1) {
            if (line * count).is_multiple_of(self.edges.len()) {
                at_seams = at_seams.max(edge);
            } else {
                elsewhere = elsewhere.max(edge);
            }
        }
        at_seams > elsewhere + MIN_EDGE
    }

    /// How many of `count` tiles differ in colour from the one before.
    pub fn color_changes(&self, count: usize) -> usize {
        let mean = |tile: usize, channel: usize| {
            let lines =
                &self.colors[tile * self.colors.len() / count..(tile + 1) * self.colors.len() / count];
            lines.iter().map(|color| color[channel]).sum::<f32>() / lines.len() as f32
        };
        // Without what is only lighter or darker, as the halves of one tile may be.
        let change = |tile: usize| {
            let steps = [0, 1, 2].map(|channel| mean(tile, channel) - mean(tile - 1, channel));
            (steps[0] - steps[1]).abs() + (steps[1] - steps[2]).abs() + (steps[2] - steps[0]).abs()
        };
        (1..count).filter(|&tile| change(tile) >= MAX_PLAIN_RANGE).count()
    }

    /// From a little before the tile, so that its seam is inside. They are smoothed, because a tile may be a pixel
    /// off, and their mean is taken away.
    fn tile_edges(&self, start: usize, pitch: usize) -> Vec<f32> {
        let edge = |at: usize| self.edges[(start + at + self.edges.len() - 3) % self.edges.len()];
        let smoothed: Vec<f32> =
            (0..pitch).map(|at| (edge(at) + 2.0 * edge(at + 1) + edge(at + 2)) / 4.0).collect();
        let mean = smoothed.iter().sum::<f32>() / pitch as f32;
        smoothed.iter().map(|edge| edge - mean).collect()
    }
}

fn squared_norm(values: &[f32]) -> f32 {
    values.iter().map(|value| value * value).sum()
}
