//! The lessons of the course, with their positions. A test proves each task.

use crate::gomoku::coach::Shape::{DoubleThree, Four, FourThree, OpenThree, OpenTwo};
use crate::gomoku::coach::puzzles::{Goal, Puzzle};
use crate::gomoku::{Board, Call, Game, NamedOpening, Rule, Spot, Stone, parse_moves};
use crate::text::{Msg, course as text};

#[derive(Clone)]
pub struct Lesson {
    /// Its name in the saved progress.
    pub id: &'static str,
    pub title: Msg,
    pub summary: Msg,
    /// For `paint_sketch`.
    pub picture: &'static [&'static str],
    pub steps: Vec<Step>,
}

#[derive(Clone)]
pub struct Step {
    pub puzzle: Puzzle,
    pub task: Msg,
    /// It is shown once the task is solved.
    pub moral: Msg,
}

pub fn lessons() -> Vec<Lesson> {
    vec![
        twos(),
        threes(),
        fours(),
        four_three(),
        double_three(),
        right_end(),
        vcf(),
        threat(),
        vct(),
        fouls(),
        traps(),
        swap2(),
        openings(),
    ]
}

fn twos() -> Lesson {
    let steps = vec![
        step(black_to_move("h8", "i9"), Goal::Make(&[OpenTwo]), text::TWOS_TASK_1, text::TWOS_MORAL_1),
        step(
            black_to_move("h8i10", "g7i9"),
            Goal::Make(&[OpenTwo, OpenTwo]),
            text::TWOS_TASK_2,
            text::TWOS_MORAL_2,
        ),
        step(black_to_move("h8j6", "h9i9"), Goal::Block(OpenTwo), text::TWOS_TASK_3, text::TWOS_MORAL_3),
    ];
    let picture = &["......x", ".xx....", "....x.."];
    Lesson { id: "twos", title: text::TWOS, summary: text::TWOS_SUMMARY, picture, steps }
}

fn threes() -> Lesson {
    let steps = vec![
        step(
            black_to_move("h8i8", "h9j10"),
            Goal::Make(&[OpenThree]),
            text::THREES_TASK_1,
            text::THREES_MORAL_1,
        ),
        step(
            black_to_move("h8i8h7", "g8g6l5"),
            Goal::Make(&[OpenThree]),
            text::THREES_TASK_2,
            text::THREES_MORAL_2,
        ),
        step(
            black_to_move("h8c2h10j11f6l7", "g9h9i9c3c4c5"),
            Goal::Block(OpenThree),
            text::THREES_TASK_3,
            text::THREES_MORAL_3,
        ),
    ];
    let picture = &[".+xxx+.", ".......", ".oxxx.."];
    Lesson { id: "threes", title: text::THREES, summary: text::THREES_SUMMARY, picture, steps }
}

fn fours() -> Lesson {
    let steps = vec![
        step(black_to_move("h8i8j8", "g8h9j7"), Goal::Make(&[Four]), text::FOURS_TASK_1, text::FOURS_MORAL_1),
        step(
            black_to_move("e9h7i7j7", "f9g9i9j9"),
            Goal::Block(Four),
            text::FOURS_TASK_2,
            text::FOURS_MORAL_2,
        ),
        step(black_to_move("h8i8j8", "h10i10j10"), Goal::Win(2), text::FOURS_TASK_3, text::FOURS_MORAL_3),
    ];
    let picture = &["+xxxx+.", ".......", "oxxxx+."];
    Lesson { id: "fours", title: text::FOURS, summary: text::FOURS_SUMMARY, picture, steps }
}

fn four_three() -> Lesson {
    let steps = vec![
        step(
            black_to_move("h8i8j8k9k10", "g8h9i7f6m11"),
            Goal::Make(&[FourThree]),
            text::FOUR_THREE_TASK_1,
            text::FOUR_THREE_MORAL_1,
        ),
        step(
            black_to_move("g7h8i9h11i11", "f6h9i8k8j12"),
            Goal::Win(3),
            text::FOUR_THREE_TASK_2,
            text::FOUR_THREE_MORAL_2,
        ),
        step(
            black_to_move("h7g9j10g12j12", "h9i9j9k10k11"),
            Goal::Defend(spots("k9")),
            text::FOUR_THREE_TASK_3,
            text::FOUR_THREE_MORAL_3,
        ),
    ];
    let picture = &["oxxx+..", "....x..", "....x.."];
    Lesson { id: "four-three", title: text::FOUR_THREE, summary: text::FOUR_THREE_SUMMARY, picture, steps }
}

fn double_three() -> Lesson {
    let steps = vec![
        step(
            black_to_move("h8i8j9j10", "h9i9g7k7"),
            Goal::Make(&[DoubleThree]),
            text::DOUBLE_THREE_TASK_1,
            text::DOUBLE_THREE_MORAL_1,
        ),
        step(
            black_to_move("h8i8j10j11", "h9g7k7l12"),
            Goal::Win(3),
            text::DOUBLE_THREE_TASK_2,
            text::DOUBLE_THREE_MORAL_2,
        ),
        step(
            black_to_move("h8i8j8k9k10j11i11", "g8f10f11f12h6d5m4"),
            Goal::Win(3),
            text::DOUBLE_THREE_TASK_3,
            text::DOUBLE_THREE_MORAL_3,
        ),
    ];
    let picture = &[".xx+...", "...x...", "...x..."];
    Lesson {
        id: "double-three",
        title: text::DOUBLE_THREE,
        summary: text::DOUBLE_THREE_SUMMARY,
        picture,
        steps,
    }
}

fn right_end() -> Lesson {
    let steps = vec![
        step(
            black_to_move("g5g7h7i9k11", "g8h8i8j9j10"),
            Goal::Defend(spots("j8")),
            text::RIGHT_END_TASK_1,
            text::RIGHT_END_MORAL_1,
        ),
        step(
            black_to_move("g7l7f10j11h12", "g8h8j8i9i10"),
            Goal::Defend(spots("i8")),
            text::RIGHT_END_TASK_2,
            text::RIGHT_END_MORAL_2,
        ),
        step(
            black_to_move("j9j10k7l6", "g8h8i8f11"),
            Goal::Win(4),
            text::RIGHT_END_TASK_3,
            text::RIGHT_END_MORAL_3,
        ),
    ];
    let picture = &["!ooo+..", "....o..", "....o.."];
    Lesson { id: "right-end", title: text::RIGHT_END, summary: text::RIGHT_END_SUMMARY, picture, steps }
}

fn vcf() -> Lesson {
    let steps = vec![
        step(
            black_to_move("h8i8j8k9k10l6", "g8k11h9g10f5m12"),
            Goal::WinByFours(4),
            text::VCF_TASK_1,
            text::VCF_MORAL_1,
        ),
        step(
            after(Rule::Freestyle, "h8g9h9h10f8g8g7g10f6i9h6e9"),
            Goal::WinByFours(6),
            text::VCF_TASK_2,
            text::VCF_MORAL_2,
        ),
    ];
    let picture = &["oxxx+o.", "....x..", ".oxx+x."];
    Lesson { id: "vcf", title: text::VCF, summary: text::VCF_SUMMARY, picture, steps }
}

fn threat() -> Lesson {
    let steps = vec![
        step(
            black_to_move("h8i8j8k11", "g8h9i7j10"),
            Goal::Prepare,
            text::THREAT_TASK_1,
            text::THREAT_MORAL_1,
        ),
        step(
            after(Rule::Freestyle, "h8g9h9h10f8g8g10f11g7f6h6e9"),
            Goal::Win(5),
            text::THREAT_TASK_2,
            text::THREAT_MORAL_2,
        ),
    ];
    let picture = &["oxxx...", "....+..", "....x.."];
    Lesson { id: "threat", title: text::THREAT, summary: text::THREAT_SUMMARY, picture, steps }
}

fn vct() -> Lesson {
    let steps = vec![
        step(
            black_to_move("h8i8j10k10j11", "h7g10g12j12l12"),
            Goal::Win(4),
            text::VCT_TASK_1,
            text::VCT_MORAL_1,
        ),
        step(after(Rule::Freestyle, "h8h9g9f10f8g8g7e9"), Goal::Win(5), text::VCT_TASK_2, text::VCT_MORAL_2),
    ];
    let picture = &[".xx+o..", "..ox...", ".xx+..."];
    Lesson { id: "vct", title: text::VCT, summary: text::VCT_SUMMARY, picture, steps }
}

fn fouls() -> Lesson {
    let steps = vec![
        step(
            set_up(Rule::Renju, "h8i8j9j10", "h9i9g7k7", Stone::Black),
            Goal::FindFoul,
            text::FOULS_TASK_1,
            text::FOULS_MORAL_1,
        ),
        step(
            set_up(Rule::Renju, "h8i8j8k9k10k11", "g8k12h9i9f6l5", Stone::Black),
            Goal::FindFoul,
            text::FOULS_TASK_2,
            text::FOULS_MORAL_2,
        ),
        step(
            set_up(Rule::Renju, "f8g8h8j8k8", "e8l8g9h6j10", Stone::Black),
            Goal::FindFoul,
            text::FOULS_TASK_3,
            text::FOULS_MORAL_3,
        ),
        step(
            set_up(Rule::Renju, "h8i8j8k9k10", "g8h9i7f6m11", Stone::Black),
            Goal::Win(3),
            text::FOULS_TASK_4,
            text::FOULS_MORAL_4,
        ),
    ];
    let picture = &[".xx!...", "...x...", "...x..."];
    Lesson { id: "fouls", title: text::FOULS, summary: text::FOULS_SUMMARY, picture, steps }
}

fn traps() -> Lesson {
    let steps = vec![
        step(
            set_up(Rule::Renju, "f8g8d4h9h10", "e5f6g7k5", Stone::White),
            Goal::Win(2),
            text::TRAPS_TASK_1,
            text::TRAPS_MORAL_1,
        ),
        step(
            set_up(Rule::Renju, "f8g8h9h10j3", "e5f6j7k5", Stone::White),
            Goal::Win(3),
            text::TRAPS_TASK_2,
            text::TRAPS_MORAL_2,
        ),
        step(
            after(Rule::Renju, "h8h9i10j10j9i11k9h11g11h12l9m9i8j12h13"),
            Goal::Win(4),
            text::TRAPS_TASK_3,
            text::TRAPS_MORAL_3,
        ),
    ];
    let picture = &["xooo!+.", "....x..", "....x.."];
    Lesson { id: "traps", title: text::TRAPS, summary: text::TRAPS_SUMMARY, picture, steps }
}

fn swap2() -> Lesson {
    let mut steps = vec![
        step(after(Rule::Standard, "h8i9"), Goal::Balance, text::SWAP2_TASK_1, text::SWAP2_MORAL_1),
        step(
            after(Rule::Standard, "h8b2i8"),
            Goal::Choose(Call::Take(Stone::Black)),
            text::SWAP2_TASK_2,
            text::SWAP2_MORAL_2,
        ),
        step(
            after(Rule::Standard, "a1h8o15"),
            Goal::Choose(Call::Take(Stone::White)),
            text::SWAP2_TASK_3,
            text::SWAP2_MORAL_3,
        ),
        step(
            after(Rule::Standard, "h8h9k12"),
            Goal::Choose(Call::AddTwo),
            text::SWAP2_TASK_4,
            text::SWAP2_MORAL_4,
        ),
    ];
    // Many stones are right. The hint gives this one.
    steps[0].puzzle.book.lines = vec![spots("l5")];
    let picture = &["......x", "..o....", ".x....."];
    Lesson { id: "swap2", title: text::SWAP2, summary: text::SWAP2_SUMMARY, picture, steps }
}

fn openings() -> Lesson {
    let opening = |moves, code: &str, task, moral| {
        let named = NamedOpening::all().find(|named| named.to_string() == code).expect("one of the 26");
        step(after(Rule::Renju, moves), Goal::Open(named), task, moral)
    };
    let steps = vec![
        opening("h8h9", "D4", text::OPENINGS_TASK_1, text::OPENINGS_MORAL_1),
        opening("h8i9", "I7", text::OPENINGS_TASK_2, text::OPENINGS_MORAL_2),
        opening("h8h9", "D11", text::OPENINGS_TASK_3, text::OPENINGS_MORAL_3),
        opening("h8g8", "D4", text::OPENINGS_TASK_4, text::OPENINGS_MORAL_4),
        opening("h8i7", "I13", text::OPENINGS_TASK_5, text::OPENINGS_MORAL_5),
    ];
    let picture = &["...ox..", "...x...", "......."];
    Lesson { id: "openings", title: text::OPENINGS, summary: text::OPENINGS_SUMMARY, picture, steps }
}

fn step(game: Game, goal: Goal, task: Msg, moral: Msg) -> Step {
    Step { puzzle: Puzzle { is_strict: true, ..Puzzle::new(game, goal) }, task, moral }
}

fn spots(text: &str) -> Vec<Spot> {
    parse_moves(text).filter_map(|written| written.spot).collect()
}

fn black_to_move(black: &str, white: &str) -> Game {
    set_up(Rule::Freestyle, black, white, Stone::Black)
}

fn set_up(rule: Rule, black: &str, white: &str, to_move: Stone) -> Game {
    let mut board = Board::new(Board::DEFAULT_SIZE);
    for (stone, text) in [(Stone::Black, black), (Stone::White, white)] {
        for spot in spots(text) {
            board.set(spot, Some(stone));
        }
    }
    Game::set_up(rule, board, to_move)
}

fn after(rule: Rule, moves: &str) -> Game {
    Game::new(rule, Board::DEFAULT_SIZE).after(moves).expect("the lessons' moves are legal")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::Foul;
    use crate::gomoku::coach::puzzles::{Theme, proof};
    use crate::gomoku::coach::{Analyst, Attack, Effect, Finish, Line, Outlook};
    use crate::gomoku::engine::Engine;

    fn solution(puzzle: &Puzzle, engine: &mut Engine) -> Line {
        puzzle.solution(&mut Analyst::new(engine, &mut ()))
    }

    fn assert_is_true(puzzle: &Puzzle, engine: &mut Engine) {
        let game = &puzzle.game;
        match &puzzle.goal {
            Goal::Win(length) | Goal::WinByFours(length) => {
                let line = solution(puzzle, engine);
                assert!(line.fits(game));
                assert_eq!(line.outlook, Outlook::Wins(*length));
            }
            Goal::Defend(_) => {
                assert_eq!(proof::prove(engine, game, Theme::Defence).unwrap().goal, puzzle.goal)
            }
            Goal::Choose(call) => {
                let whites_chance = Analyst::new(engine, &mut ()).best_line(game, 100_000).outlook.percent();
                let fitting = match whites_chance {
                    ..20 => Call::Take(Stone::Black),
                    35..=65 => Call::AddTwo,
                    81.. => Call::Take(Stone::White),
                    _ => panic!("{whites_chance}% is no clear case"),
                };
                assert_eq!(*call, fitting);
            }
            _ => {
                let watcher = &mut ();
                let analyst = &mut Analyst::new(engine, watcher);
                let hint = puzzle.hint(game, analyst).unwrap();
                assert!(puzzle.judge(game, hint.spot, analyst).is_solved());
                if let Goal::Block(shape) = puzzle.goal {
                    let free = game.board().free_spots();
                    for block in free.filter(|&spot| Effect::of(game, spot).strongest_block() == Some(shape))
                    {
                        assert!(!analyst.line_after(game, block, 50_000).outlook.is_loss(), "{block}");
                    }
                }
                let wrong = if puzzle.goal == Goal::Balance { "h9" } else { "a1" };
                assert!(!puzzle.judge(game, spots(wrong)[0], analyst).is_solved());
            }
        }
    }

    #[test]
    fn every_task_is_true() {
        let mut engines = Rule::ALL.map(|rule| Engine::new(rule, Engine::USUAL_TABLE_BYTES));
        for lesson in lessons() {
            for (index, step) in lesson.steps.iter().enumerate() {
                println!("{}, step {}", lesson.id, index + 1);
                assert_is_true(&step.puzzle, &mut engines[step.puzzle.game.rule() as usize]);
            }
        }
    }

    #[test]
    fn each_foul_is_the_only_one_on_its_board_and_each_trap_ends_in_one() {
        for (step, foul) in fouls().steps.iter().zip([Foul::DoubleThree, Foul::DoubleFour, Foul::Overline]) {
            let game = &step.puzzle.game;
            let free = game.board().free_spots();
            assert_eq!(Vec::from_iter(free.filter_map(|spot| game.foul(spot))), [foul]);
        }
        let mut engine = Engine::new(Rule::Renju, 1 << 20);
        for Step { puzzle, .. } in traps().steps {
            let attack = Attack::along(&puzzle.game, &solution(&puzzle, &mut engine)).unwrap();
            assert!(matches!(attack.finish, Finish::Trap(..)), "{attack:?}");
        }
    }

    #[test]
    fn only_one_line_makes_the_open_three_and_the_last_trap_is_not_there_at_first() {
        let game = &threes().steps[1].puzzle.game;
        let free = game.board().free_spots();
        let mut threes = free.filter(|&spot| Effect::of(game, spot).threat().is_some());
        assert!(threes.all(|spot| spot.column_letter() == 'h'));

        let puzzle = &traps().steps[2].puzzle;
        let line = solution(puzzle, &mut Engine::new(Rule::Renju, 1 << 20));
        assert_eq!(puzzle.game.board().clone().foul(*line.moves.last().unwrap()), None);
    }

    #[test]
    fn the_quiet_win_begins_quietly_and_the_slow_double_three_loses() {
        let mut engine = Engine::new(Rule::Freestyle, 1 << 22);
        let puzzle = &threat().steps[1].puzzle;
        assert!(Effect::of(&puzzle.game, solution(puzzle, &mut engine).moves[0]).prepares.is_some());

        let game = &double_three().steps[2].puzzle.game;
        let slow = spots("k11")[0];
        assert_eq!(Effect::of(game, slow).makes, [DoubleThree]);
        assert!(Analyst::new(&mut engine, &mut ()).line_after(game, slow, 10_000).outlook.is_loss());
    }
}
