//! A few words on the turning points of a game.

use super::stones::side;
use crate::gomoku::Stone;
use crate::gomoku::coach::review::{Grade, Remark, Review};
use crate::text::{Phrase, coach as text};

/// A sentence for each, in the game's order. The review must be done.
pub fn turning_points(review: &Review) -> Vec<Phrase> {
    let flagged: Vec<Remark> = review.flagged().collect();
    let mut points: Vec<(usize, Phrase)> = Vec::new();
    points.extend(worst_slip(&flagged));
    points.extend(Stone::BOTH.into_iter().filter_map(|stone| missed_wins(&flagged, stone)));
    points.sort_by_key(|&(number, _)| number);

    let mut sentences: Vec<Phrase> = points.into_iter().map(|(_, sentence)| sentence).collect();
    sentences.extend(decision(review));
    sentences.extend(review.thrown_win().map(|stone| text::THREW_WIN.with([side(stone)])));
    if sentences.is_empty() {
        sentences
            .push(if review.begins_decided() { text::DECIDED_EARLY } else { text::NO_TURNING_POINT }.into());
    }
    sentences
}

/// Where the game was lost, and where the winning attack began. Empty if nobody has won by force.
fn decision(review: &Review) -> Vec<Phrase> {
    let mut sentences = Vec::new();
    for (step, message) in [(review.losing_step(), text::LOST_AT), (review.attack_step(), text::ATTACKED_AT)]
    {
        if let Some(remark) = step.and_then(|step| review.remark(step)) {
            sentences.push(message.with([side(remark.game.to_move()), move_at(&remark)]));
        }
    }
    sentences
}

fn move_at(remark: &Remark) -> Phrase {
    text::MOVE_AT.with([Phrase::of(remark.number), Phrase::of(remark.spot)])
}

/// Of the mistakes and blunders, with its move number.
fn worst_slip(flagged: &[Remark]) -> Option<(usize, Phrase)> {
    let percents = |remark: &Remark| [&remark.best, &remark.played].map(|line| line.outlook.percent());
    let loss = |remark: &&Remark| percents(remark)[0].saturating_sub(percents(remark)[1]);
    // A blunder into a proved loss is told as the win that the opponent then missed, if they did.
    let is_win_missed = |remark: &Remark| flagged.iter().any(|next| next.number == remark.number + 1);
    let is_slip = |remark: &&Remark| {
        matches!(remark.grade, Grade::Mistake | Grade::Blunder)
            && !(remark.played.outlook.is_loss() && is_win_missed(remark))
    };
    let worst = flagged.iter().filter(is_slip).max_by_key(loss)?;
    let [before, after] = percents(worst).map(Phrase::of);
    Some((worst.number, text::SLIPPED_AT.with([side(worst.game.to_move()), move_at(worst), before, after])))
}

fn missed_wins(flagged: &[Remark], stone: Stone) -> Option<(usize, Phrase)> {
    let is_missed = |remark: &&Remark| {
        let gives_up_win = remark.best.outlook.is_win() && !remark.played.outlook.is_win();
        remark.game.to_move() == stone && gives_up_win && remark.grade != Grade::Losing
    };
    let missed: Vec<&Remark> = flagged.iter().filter(is_missed).collect();
    let quickest = missed.iter().min_by_key(|remark| remark.best.outlook.length())?;
    let sentence = match missed.len() {
        1 => text::MISSED_AT.with([side(stone), move_at(quickest)]),
        count => text::MISSED_OFTEN.with([side(stone), move_at(quickest), Phrase::of(count)]),
    };
    Some((quickest.number, sentence))
}
