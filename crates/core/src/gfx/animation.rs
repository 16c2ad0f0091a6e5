//! Pictures that are shown in turn, for ever.

use std::sync::Arc;

use super::Picture;

/// A still picture is an animation of one frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Animation {
    frames: Vec<Arc<Picture>>,
    /// The tick at which each frame gives way to the next. They rise.
    ends: Vec<u32>,
}

impl Animation {
    pub fn still(picture: impl Into<Arc<Picture>>) -> Animation {
        Animation { frames: vec![picture.into()], ends: vec![1] }
    }

    /// Each frame comes with the ticks for which it shows. There must be at least one.
    pub fn new(timed_frames: Vec<(Picture, u32)>) -> Animation {
        assert!(!timed_frames.is_empty());
        let mut animation = Animation { frames: Vec::new(), ends: Vec::new() };
        let mut end = 0;
        for (frame, ticks) in timed_frames {
            end += ticks.max(1);
            animation.frames.push(frame.into());
            animation.ends.push(end);
        }
        animation
    }

    pub fn first(&self) -> &Picture {
        &self.frames[0]
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    pub fn is_still(&self) -> bool {
        self.frames.len() == 1
    }

    pub fn is_opaque(&self) -> bool {
        self.frames.iter().all(|frame| frame.is_opaque())
    }

    pub fn frame_at(&self, tick: u32) -> &Picture {
        &self.frames[self.index_at(tick)]
    }

    /// How long after `tick` the next frame is due.
    pub fn ticks_to_change(&self, tick: u32) -> Option<u32> {
        if self.is_still() { None } else { Some(self.ends[self.index_at(tick)] - tick % self.length()) }
    }

    /// With each frame changed, and the same timing.
    pub fn map(&self, change: impl Fn(&Picture) -> Picture) -> Animation {
        Animation {
            frames: self.frames.iter().map(|frame| change(frame).into()).collect(),
            ends: self.ends.clone(),
        }
    }

    fn length(&self) -> u32 {
        self.ends[self.ends.len() - 1]
    }

    fn index_at(&self, tick: u32) -> usize {
        self.ends.partition_point(|&end| end <= tick % self.length())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Size;

    #[test]
    fn each_frame_shows_for_its_time_and_then_it_starts_again() {
        let frame = |pixel| Picture::from_pixels(Size::square(1), vec![pixel]);
        let animation = Animation::new(vec![(frame(7), 2), (frame(8), 3)]);
        let at = |tick| (animation.frame_at(tick).pixel(0, 0), animation.ticks_to_change(tick).unwrap());
        assert_eq!([0, 1, 2, 4, 5].map(at), [(7, 2), (7, 1), (8, 3), (8, 1), (7, 2)]);
        assert_eq!(Animation::still(frame(7)).ticks_to_change(9), None);
    }
}
