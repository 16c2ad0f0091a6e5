//! Why a move was poor. It is read from the board and from two lines, so each claim can be checked.

use crate::gomoku::coach::{Attack, Effect, Finish, Group, Line, Outlook, Shape};
use crate::gomoku::{Foul, Game, Spot};

/// A win in at most so many moves that is passed over matters more than a loss that comes no sooner.
const OBVIOUS_WIN_MOVES: u32 = 2;

/// What is wrong with the move itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Foul(Foul),
    MissesWin,
    /// This four or open three of the opponent's still stands.
    Ignores(Shape),
    /// The opponent could already make this fork here, and still can.
    IgnoresFork(Shape, Spot),
    /// The stone turns this point into a forbidden one.
    ForbidsPoint(Spot),
    /// It blocks this shape, and so does the better move.
    WrongEnd(Group),
    /// It blocks an open three, but a four should come first.
    BlocksTooSoon,
    /// It makes this threat, and the block of it makes this shape for the opponent.
    HelpsOpponent(Shape, Spot, Shape),
    /// It makes this threat, and the better move makes one too.
    WrongThreat(Shape),
    /// It makes this threat, and the better move is quiet.
    SpendsThreat(Shape),
    /// It is quiet, and the better move makes this threat.
    GivesUpAttack(Shape),
    /// It is idle, and further from the other stones than the better move.
    Remote,
    /// It neither makes nor blocks a shape.
    Idle,
    /// It does not block this shape, and the better move does.
    Leaves(Group),
    /// It only blocks, and the better move builds.
    Passive,
    /// It does this, which is not enough.
    FallsShort(Effect),
}

/// What comes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The mover's, which was missed, or the opponent's.
    Win(Attack),
    /// On the better move's point, the opponent can now make these shapes.
    Point(Spot, Vec<Shape>),
    /// The opponent's best reply.
    Reply(Effect),
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub fault: Fault,
    pub sequel: Sequel,
    pub better: Effect,
}

impl Reason {
    /// Both lines begin in `game`, with different moves.
    pub(super) fn find(game: &Game, best: &Line, played: &Line) -> Option<Reason> {
        let better = Effect::of(game, best.first()?);
        if is_about_missed_win(best, played) {
            let sequel = Sequel::Win(Attack::along(game, best)?);
            return Some(Reason { fault: Fault::MissesWin, sequel, better });
        }

        let stones = Effect::along(game, &played.moves);
        let attack = Attack::along(game, played);
        let fault = fault(game, stones.first()?, stones.get(1), &better, attack);
        let sequel = match attack {
            _ if matches!(fault, Fault::Foul(_)) => Sequel::Nothing,
            Some(attack) => Sequel::Win(attack),
            None => unproved_sequel(game, &stones, &fault, better.spot),
        };
        Some(Reason { fault, sequel, better })
    }

    /// The points that its words name, apart from the better move.
    pub fn points(&self) -> Vec<Spot> {
        let mut points = match &self.fault {
            Fault::IgnoresFork(_, spot) | Fault::ForbidsPoint(spot) | Fault::HelpsOpponent(_, spot, _) => {
                vec![*spot]
            }
            Fault::Leaves(group) | Fault::WrongEnd(group) => group.ends.to_vec(),
            Fault::FallsShort(played) => Vec::from_iter(played.prepares),
            _ => Vec::new(),
        };
        match &self.sequel {
            Sequel::Win(attack) => points.extend([attack.first, attack.finish.spot()]),
            Sequel::Reply(reply) => points.extend([reply.spot].into_iter().chain(reply.prepares)),
            Sequel::Point(..) | Sequel::Nothing => {}
        }
        points.extend(self.better.prepares);
        points
    }
}

fn is_about_missed_win(best: &Line, played: &Line) -> bool {
    match (best.outlook, played.outlook) {
        (Outlook::Wins(missed), Outlook::Loses(allowed)) => missed <= OBVIOUS_WIN_MOVES.min(allowed),
        (outlook, _) => outlook.is_win(),
    }
}

/// `attack` is the opponent's proved win after the move, if there is one.
fn fault(
    game: &Game,
    played: &Effect,
    reply: Option<&Effect>,
    better: &Effect,
    attack: Option<Attack>,
) -> Fault {
    if let Some(foul) = played.foul {
        return Fault::Foul(foul);
    }
    if let (Some(attack), Some(reply)) = (attack, reply)
        && let Some(fault) = overlooked_danger(game, played, reply, better, attack)
    {
        return fault;
    }
    if let Some(three) = blocked_by_both(played, better).filter(|group| group.shape == Shape::OpenThree) {
        return Fault::WrongEnd(three);
    }
    if played.strongest_block() == Some(Shape::OpenThree) && better.makes_four() && !played.makes_four() {
        return Fault::BlocksTooSoon;
    }
    match played.threat() {
        Some(threat) => poor_threat(threat, reply, better),
        None => poor_quiet_move(game, played, better),
    }
}

fn blocked_by_both(played: &Effect, better: &Effect) -> Option<Group> {
    better.blocks.iter().copied().find(|group| played.blocks.contains(group))
}

fn overlooked_danger(
    game: &Game,
    played: &Effect,
    reply: &Effect,
    better: &Effect,
    attack: Attack,
) -> Option<Fault> {
    if let Finish::Trap(_, point) = attack.finish
        && is_made_forbidden(game, played.spot, point)
    {
        return Some(Fault::ForbidsPoint(point));
    }
    let is_wrong_end = blocked_by_both(played, better).is_some();
    match reply.threat()? {
        Shape::Five => Some(Fault::Ignores(Shape::Four)),
        Shape::OpenFour => Some(Fault::Ignores(Shape::OpenThree)),
        fork if fork.is_winning() && !is_wrong_end && played.threat().is_none() => {
            Some(Fault::IgnoresFork(fork, reply.spot))
        }
        _ => None,
    }
}

fn is_made_forbidden(game: &Game, played: Spot, point: Spot) -> bool {
    let mut board = game.board().clone();
    let was_allowed = board.foul(point).is_none();
    board.set(played, Some(game.to_move()));
    was_allowed && board.foul(point).is_some()
}

fn poor_threat(threat: Shape, reply: Option<&Effect>, better: &Effect) -> Fault {
    if let Some(block) = reply
        && block.strongest_block().is_some_and(Shape::is_forcing)
        && let Some(&gain) = block.makes.first()
    {
        Fault::HelpsOpponent(threat, block.spot, gain)
    } else if better.threat().is_some() {
        Fault::WrongThreat(threat)
    } else {
        Fault::SpendsThreat(threat)
    }
}

fn poor_quiet_move(game: &Game, played: &Effect, better: &Effect) -> Fault {
    let had_to_block = played.strongest_block().is_some_and(Shape::is_forcing);
    let unblocked = better.blocks.iter().copied().find(|group| !played.blocks.contains(group));
    if played.is_idle()
        && distance_to_stones(game, played.spot) > distance_to_stones(game, better.spot).max(1)
    {
        Fault::Remote
    } else if let Some(threat) = better.threat()
        && !had_to_block
    {
        Fault::GivesUpAttack(threat)
    } else if let Some(group) = unblocked {
        Fault::Leaves(group)
    } else if let Some(group) = blocked_by_both(played, better) {
        Fault::WrongEnd(group)
    } else if played.is_idle() {
        Fault::Idle
    } else if played.makes.is_empty()
        && played.prepares.is_none()
        && !better.makes.is_empty()
        && !had_to_block
    {
        Fault::Passive
    } else {
        Fault::FallsShort(played.clone())
    }
}

/// In steps across, up or slanting. On an empty board, to the centre.
fn distance_to_stones(game: &Game, spot: Spot) -> i32 {
    let distance = |other: Spot| (other.x - spot.x).abs().max((other.y - spot.y).abs());
    game.board().stones().map(|(other, _)| distance(other)).min().unwrap_or(distance(game.board().centre()))
}

/// `stones` are those of the played line.
fn unproved_sequel(game: &Game, stones: &[Effect], fault: &Fault, better: Spot) -> Sequel {
    let mut after = game.clone();
    if matches!(fault, Fault::WrongEnd(_))
        && after.play(stones[0].spot).is_ok()
        && after.check(better).is_ok()
    {
        // Any block leaves something on its own line, so only a point that gives more is worth naming.
        let shapes = Effect::of(&after, better).makes;
        if shapes.len() > 1 {
            return Sequel::Point(better, shapes);
        }
    }
    match stones.get(1) {
        // That fault names the reply itself.
        _ if matches!(fault, Fault::HelpsOpponent(..)) => Sequel::Nothing,
        Some(reply) if !reply.is_idle() => Sequel::Reply(reply.clone()),
        _ => Sequel::Nothing,
    }
}
