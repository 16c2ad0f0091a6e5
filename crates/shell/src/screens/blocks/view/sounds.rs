//! The sounds and the music of a game of blocks.

use crate::blocks::{Clear, End, Game, GameEvent, HeldBrick, Piece, Spin};
use crate::services::sound::Sound;
use crate::sound::{Cue, Mood};

/// The music hurries once the stack fills this many tenths of the field.
const HIGH_TENTHS: i32 = 7;
/// It calms down only below this many, so that it does not switch back and forth.
const LOW_TENTHS: i32 = 6;

/// Remembers the game as it was last observed: moves, turns and holds are found by comparing.
pub struct GameSounds {
    piece: Option<Piece>,
    held: Option<HeldBrick>,
    is_stack_high: bool,
}

impl GameSounds {
    pub fn new(game: &Game) -> GameSounds {
        GameSounds { piece: game.piece(), held: game.held_brick(), is_stack_high: false }
    }

    pub fn mood(&self) -> Mood {
        if self.is_stack_high { Mood::Hurried } else { Mood::Blocks }
    }

    pub fn observe(&mut self, game: &Game, sound: &mut Sound) {
        for &event in game.events() {
            play_event(event, game, sound);
        }
        if let Some(cue) = self.steering_cue(game) {
            sound.play(cue);
        }

        let tenths = if self.is_stack_high { LOW_TENTHS } else { HIGH_TENTHS };
        let is_stack_high = 10 * game.field().height() >= tenths * game.field().rows();
        if is_stack_high && !self.is_stack_high && !game.is_over() {
            sound.play(Cue::Danger);
        }
        *self = GameSounds { is_stack_high, ..GameSounds::new(game) };
    }

    fn steering_cue(&self, game: &Game) -> Option<Cue> {
        let held = game.held_brick();
        if held != self.held && held.is_some_and(|held| !held.may_swap) {
            return Some(Cue::Hold);
        }
        if game.events().contains(&GameEvent::Spawned) {
            return None;
        }
        let old = self.piece?;
        let new = game.piece()?;
        if old.turn != new.turn {
            Some(Cue::Turn)
        } else if old.x != new.x {
            Some(Cue::Move)
        } else {
            None
        }
    }
}

fn play_event(event: GameEvent, game: &Game, sound: &mut Sound) {
    match event {
        GameEvent::Spawned | GameEvent::Moved | GameEvent::Faded | GameEvent::RollBegan => {}
        GameEvent::Cleared { clear, .. } => play_clear(clear, sound),
        GameEvent::Dropped { .. } => sound.play(Cue::Drop),
        GameEvent::Locked(_) => sound.play(Cue::Lock),
        GameEvent::GarbageRose => sound.play(Cue::Garbage),
        GameEvent::LevelUp | GameEvent::GradeUp(_) => sound.play(Cue::LevelUp),
        GameEvent::Over if game.outcome() == Some(End::Finished) => sound.play(Cue::Win),
        GameEvent::Over => sound.play(Cue::GameOver),
    }
}

fn play_clear(clear: Clear, sound: &mut Sound) {
    if clear.perfect {
        sound.play(Cue::Perfect);
    } else if clear.lines > 0 {
        sound.play(Cue::Clear(clear.lines));
    }
    if clear.spin != Spin::None {
        sound.play(Cue::Spin);
    }
    if clear.combo > 0 {
        sound.play(Cue::Combo(clear.combo));
    }
}
