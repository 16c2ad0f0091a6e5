//! Makes the puzzles: positions from games between the middle levels, in which the solver proves the answer.

use std::collections::BTreeSet;

use crate::dev::parallel::in_parallel;
use crate::gomoku::coach::puzzles::proof::{self, ALL_MOVES_NODES, Proof};
use crate::gomoku::coach::puzzles::{Goal, Puzzle, Theme};
use crate::gomoku::coach::{Analyst, Attack, Finish};
use crate::gomoku::engine::patterns::Threat;
use crate::gomoku::engine::{Engine, Level, Limits};
use crate::gomoku::{Board, Game, Rule, Stone, Symmetry, format_moves};
use crate::random::{Random, Stream};

/// For each of `Theme::ALL`.
const COUNTS: [usize; 5] = [130, 110, 110, 130, 100];
const SEARCH_NODES: u64 = 300_000;
/// For a first look, which passes over most positions.
const GLANCE_NODES: u64 = 4000;
const STONES: std::ops::Range<usize> = 8..64;
/// The most first moves that may be right.
const MAX_ANSWERS: usize = 2;

/// They sort as the file has them.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    theme: Theme,
    rating: u32,
    answer: String,
    game: String,
    /// The same for its mirror images.
    board: Board,
}

impl Entry {
    fn new(game: &Game, theme: Theme, proof: &Proof) -> Entry {
        let answer = match &proof.goal {
            Goal::Defend(holding) => format_moves(holding),
            _ => proof.length.to_string(),
        };
        let board = Symmetry::canonical(&[game.board()]).board(game.board());
        Entry { theme, rating: proof.rating(theme), answer, game: format_moves(game.moves()), board }
    }
}

/// Every shipped puzzle is kept, because players' progress names it.
pub fn run(games: u64) -> Result<(), String> {
    let mut entries = Vec::new();
    for puzzle in Puzzle::shipped() {
        entries.push(proved_again(&puzzle).ok_or(format!("{} has no proof", puzzle.id))?);
    }
    let mut boards: BTreeSet<Board> = entries.iter().map(|entry| entry.board.clone()).collect();
    let mut lacking = Vec::new();
    for (theme, count) in Theme::ALL.into_iter().zip(COUNTS) {
        lacking
            .push((theme, count.saturating_sub(entries.iter().filter(|entry| entry.theme == theme).count())));
    }
    lacking.retain(|&(_, wanted)| wanted > 0);
    let find = |seed: u64| find_entry(lacking.get(seed as usize % lacking.len().max(1))?.0, seed);
    let mut found: Vec<_> = in_parallel(games, find).into_iter().flatten().collect();
    found.sort();
    found.retain(|entry| boards.insert(entry.board.clone()));

    for &(theme, wanted) in &lacking {
        let offered: Vec<_> = found.iter().filter(|entry| entry.theme == theme).collect();
        eprintln!("{}: {wanted} wanted, {} found", theme.id(), offered.len());
        // Evenly spaced, from the easiest to the hardest.
        let taken = wanted.min(offered.len());
        entries.extend((0..taken).map(|index| offered[index * offered.len() / taken].clone()));
    }
    entries.sort();

    println!(
        "# Written by `brickstone dev puzzles`: theme, rating, the length of the win or the moves that hold, game."
    );
    for Entry { theme, rating, answer, game, .. } in entries {
        println!("{} {rating} {answer} {game}", theme.id());
    }
    Ok(())
}

fn proved_again(puzzle: &Puzzle) -> Option<Entry> {
    let mut engine = Engine::new(puzzle.game.rule(), Engine::USUAL_TABLE_BYTES);
    let mut themes = [puzzle.rated?.theme, Theme::Vct, Theme::Vcf].into_iter();
    themes.find_map(|theme| {
        Some(Entry::new(&puzzle.game, theme, &proof::prove(&mut engine, &puzzle.game, theme)?))
    })
}

/// Plays one game, and takes at most one position from it, so that no two puzzles look alike.
fn find_entry(theme: Theme, seed: u64) -> Option<Entry> {
    let mut random = Random::new(seed, Stream::Seeds);
    let levels = [(); 2].map(|()| Level::new(2 + random.below(4) as u32).expect("the middle levels exist"));
    // A game's first puzzle is its longest, so a cap makes room for short ones.
    let max_length = match theme {
        Theme::Attack => 2 + random.below(4) as u32,
        Theme::Vct => 5 + random.below(4) as u32,
        _ => proof::MAX_THREAT_MOVES,
    };
    // Most defences are against an open three, unless those are passed over.
    let skips_threes = theme == Theme::Defence && random.below(8) > 0;

    let mut engine = Engine::new(theme.rule(), Engine::USUAL_TABLE_BYTES);
    let freestyle = Engine::new(Rule::Freestyle, 0);
    let mut game = Game::new(theme.rule(), Board::DEFAULT_SIZE);
    while game.outcome().is_none() && game.moves().len() < STONES.end {
        if game.moves().len() >= STONES.start
            && !(skips_threes && faces_open_three(&engine, &game))
            && is_worth_proving(&mut engine, &game, theme, max_length)
            && let Some(proof) = proof::prove(&mut engine, &game, theme)
            && (theme != Theme::Renju || turns_on_a_foul(&mut engine, &freestyle, &game, &proof))
            && is_good_puzzle(&mut engine, &game, theme, &proof)
        {
            return Some(Entry::new(&game, theme, &proof));
        }
        let spot = levels[game.to_move() as usize].choose(&mut engine, &game, random.bits(), &mut ())?;
        game.play(spot).ok()?;
    }
    None
}

fn faces_open_three(engine: &Engine, game: &Game) -> bool {
    engine.position(game.board(), game.to_move()).opponent_threats().has(Threat::OpenFour)
}

/// The first move must be a free choice. A defender must have no four, which would only put the question off.
fn is_worth_proving(engine: &mut Engine, game: &Game, theme: Theme, max_length: u32) -> bool {
    let position = engine.position(game.board(), game.to_move());
    if position.forced_block().is_some() {
        return false;
    }
    let Some(glance) = engine.search(game.board(), game.to_move(), Limits::nodes(GLANCE_NODES), &mut ())
    else {
        return false;
    };
    match theme {
        Theme::Defence => !glance.is_decided() && !position.own_threats().has_four_or_better(),
        Theme::Vcf => glance.is_win(),
        _ => {
            glance.is_win() && glance.moves_to_win().is_some_and(|length| (2..=max_length).contains(&length))
        }
    }
}

/// White wins sooner than under freestyle, by a trap; or Black later, because the quick way is forbidden.
fn turns_on_a_foul(engine: &mut Engine, freestyle: &Engine, game: &Game, proof: &Proof) -> bool {
    let plain = Game::set_up(Rule::Freestyle, game.board().clone(), game.to_move());
    let plain_win = |moves| proof::solver(freestyle, &plain, Theme::Vct).quickest_win(moves);
    if game.to_move() == Stone::Black {
        return matches!(plain_win(proof.length - 1), Ok(Some(win)) if game.foul(win.first_move).is_some());
    }
    if plain_win(proof.length) != Ok(None) {
        return false;
    }
    let line = Puzzle::new(game.clone(), proof.goal.clone()).solution(&mut Analyst::new(engine, &mut ()));
    matches!(Attack::along(game, &line), Some(Attack { finish: Finish::Trap(..), .. }))
}

fn is_good_puzzle(engine: &mut Engine, game: &Game, theme: Theme, proof: &Proof) -> bool {
    if let Goal::Defend(holding) = &proof.goal {
        // Where either end of a three will do, there is nothing to find.
        let max_answers = if proof.length <= 2 { 1 } else { MAX_ANSWERS };
        return holding.len() <= max_answers;
    }

    let mut solver = proof::solver(engine, game, theme);
    solver.nodes_left = ALL_MOVES_NODES;
    let mut answers = 0;
    for spot in game.board().spots().filter(|&spot| game.check(spot).is_ok()) {
        let Ok(wins) = solver.wins_with(spot, proof.length) else { return false };
        answers += usize::from(wins);
    }
    // Of fours, several often do as well in another order.
    let max_answers = if theme == Theme::Vcf { MAX_ANSWERS + 1 } else { MAX_ANSWERS };
    if answers > max_answers {
        return false;
    }

    // The solver's attacker makes no quiet moves, so the search looks for a quicker win that has one.
    let quickest = Analyst::new(engine, &mut ()).best_line(game, SEARCH_NODES).outlook.length();
    let least = if theme == Theme::Vcf { 4 } else { proof.length };
    quickest.is_none_or(|length| length >= least)
}
