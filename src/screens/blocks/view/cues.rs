//! The sounds and the music of a game of blocks.

use crate::blocks::{End, Game, GameEvent, HeldBrick, Piece, Spin};
use crate::screens::Context;
use crate::sound::{Cue, Mood};

/// How things stood when it last listened.
pub struct Listener {
    piece: Option<Piece>,
    held: Option<HeldBrick>,
    is_high: bool,
}

impl Listener {
    pub fn new(game: &Game) -> Listener {
        Listener { piece: game.piece(), held: game.held_brick(), is_high: false }
    }

    pub fn mood(&self) -> Mood {
        if self.is_high { Mood::Hurried } else { Mood::Blocks }
    }

    pub fn note(&mut self, game: &Game, cx: &mut Context) {
        // The stack must come well down before it counts as low again, or the music would flutter.
        let is_high = 10 * game.field().height() >= game.field().rows() * if self.is_high { 6 } else { 7 };
        let before = std::mem::replace(self, Listener { is_high, ..Listener::new(game) });
        let is_new = game.events().contains(&GameEvent::Spawned);
        let steering = match before.piece.zip(self.piece) {
            _ if self.held != before.held && self.held.is_some_and(|held| !held.may_swap) => Some(Cue::Hold),
            Some((old, new)) if !is_new && old.turn != new.turn => Some(Cue::Turn),
            Some((old, new)) if !is_new && old.x != new.x => Some(Cue::Move),
            _ => None,
        };
        let danger = (is_high && !before.is_high && !game.is_over()).then_some(Cue::Danger);
        let happened = game.events().iter().flat_map(|&event| cues_of(event, game));
        happened.chain([steering, danger]).flatten().for_each(|cue| cx.sound.play(cue));
    }
}

fn cues_of(event: GameEvent, game: &Game) -> [Option<Cue>; 3] {
    let cue = match event {
        GameEvent::Cleared { clear, .. } => {
            return [
                if clear.perfect {
                    Some(Cue::Perfect)
                } else {
                    (clear.lines > 0).then_some(Cue::Clear(clear.lines))
                },
                (clear.spin != Spin::None).then_some(Cue::Spin),
                (clear.combo > 0).then_some(Cue::Combo(clear.combo)),
            ];
        }
        GameEvent::Spawned | GameEvent::Moved => return [None; 3],
        GameEvent::Dropped { .. } => Cue::Drop,
        GameEvent::Locked(_) => Cue::Lock,
        GameEvent::GarbageRose => Cue::Garbage,
        GameEvent::LevelUp => Cue::LevelUp,
        GameEvent::Over if game.outcome() == Some(End::Finished) => Cue::Win,
        GameEvent::Over => Cue::GameOver,
    };
    [Some(cue), None, None]
}
