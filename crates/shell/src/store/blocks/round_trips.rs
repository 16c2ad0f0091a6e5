//! Whatever is stored of a game of blocks opens again, the same: tried on games drawn at random.

use std::path::Path;

use super::scores::{self, Score};
use super::stored_inputs::ACTION_LETTERS;
use super::stored_run::check_limits;
use super::stored_run::tests::random_run;
use super::versus::VersusTally;
use super::{replays, stored_run::StoredRun};
use crate::blocks::bot::Skill;
use crate::blocks::rule_file::RuleFile;
use crate::blocks::rule_file::random::random_file;
use crate::blocks::{
    Action, Handling, Input, Match, MatchTerms, ModeKind, Paint, Replay, ReplayEvent, Rival, Rules, Run,
    Setup,
};
use crate::player::Player;
use crate::random::{Random, Stream};
use crate::store::progress::ProgressFile;
use crate::store::{Loaded, Settings, Shelf, Store, Unfinished};

/// What TOML, a spreadsheet or the decoding of text treats specially.
const AWKWARD_TEXTS: [&str; 16] = [
    "\0", "\u{8}", "\t", "\n", "\r\n", "\u{1a}", "\u{7f}", "\u{feff}", "\"", "'", "\\", " ", ";", "=", "#",
    "砖",
];

fn pick<T: Copy>(choices: &[T], random: &mut Random) -> T {
    choices[random.below(choices.len())]
}

fn random_setup(kind: ModeKind, random: &mut Random) -> Setup {
    let own =
        RuleFile::parse(&random_file(random)).unwrap().ruleset(pick(&["a.toml", "\"'''\\ 我.toml"], random));
    let rules = &own
        .ok()
        .filter(|_| random.below(2) == 0)
        .unwrap_or_else(|| pick(&Rules::ALL, random).ruleset().clone());
    let mut settings = Settings::default();
    settings.columns = pick(&[5, 11, 40], random);
    settings.rows = pick(&[10, 50], random);
    settings.console.is_uncapped = random.below(2) == 0;
    settings.console.has_head_start = random.below(2) == 0;
    settings.console.rubble_height = random.below(6) as u32;
    let mut setup = settings.blocks_setup(rules, settings.mode(rules, kind), None, random.bits());
    setup.set_name = (0..random.below(6)).map(|_| pick(&AWKWARD_TEXTS, random)).collect();
    setup.queue = (0..random.below(3)).map(|_| random.below(setup.bricks.len()) as _).collect();
    setup.trainer = random.below(4) == 0;
    setup
}

fn solo_modes() -> impl Iterator<Item = ModeKind> {
    ModeKind::ALL.into_iter().filter(|&kind| kind != ModeKind::Versus)
}

#[track_caller]
fn assert_save_reopens<G: Unfinished>(game: &G) {
    let store = Store::in_memory(&[]);
    let mut shelf = Shelf::load(&store).value;
    shelf.set_current(game);
    assert_eq!(shelf.save(&store), Ok(None));

    let Loaded { value: reopened, problem } = Shelf::<G>::load(&store);
    assert_eq!(problem, None);
    match reopened.current() {
        Some(reopened) => assert!(reopened.to_stored() == game.to_stored()),
        None => assert_eq!(game.progress(), None),
    }
}

#[track_caller]
fn assert_replay_reopens(replay: &Replay) {
    let store = Store::in_memory(&[]);
    let stem = replays::stem(replay.run.game(), time::OffsetDateTime::UNIX_EPOCH);
    replays::save(&store, replay, &stem, false).unwrap();

    let listing = replays::list(&store);
    assert!(replays::Label::parse(&listing.names[0]).is_some(), "{stem}");
    assert!(!listing.is_kept_for_good(&listing.names[0]));
    let reopened = replays::load(&store, &Path::new("replays").join(&listing.names[0])).unwrap();
    assert_eq!(replays::write(&reopened), replays::write(replay));
}

#[test]
fn any_game_opens_again_as_a_save_a_replay_and_a_score() {
    let mut random = Random::new(1, Stream::Decoration);
    for kind in solo_modes().collect::<Vec<_>>().repeat(25) {
        let run = random_run(random_setup(kind, &mut random), random.below(1500) as u32);
        assert_save_reopens(&run);
        assert_replay_reopens(&Replay { run: run.clone(), rival: None });

        let store = Store::in_memory(&[]);
        let score = Score::new(&run, random.bits() as i64, "a stem".into());
        scores::add(&store, std::slice::from_ref(&score)).unwrap();
        assert_eq!(scores::load(&store).value.best(&score.category), Some(&score));
    }
}

#[test]
fn any_position_from_practice_opens_again() {
    let mut random = Random::new(2, Stream::Decoration);
    for _ in 0..100 {
        let run = random_run(random_setup(ModeKind::Practice, &mut random), random.below(900) as u32);
        let mut game = run.game().clone();
        for _ in 0..random.below(300) {
            let x = random.below(game.setup().columns as usize) as i32;
            let y = random.below(game.setup().rows as usize) as i32;
            game.paint(x, y, pick(&[None, Some(Paint::Garbage), Some(Paint::Brick(0))], &mut random));
        }
        assert_save_reopens(&Run::new(game.position()));
    }
}

#[test]
fn a_match_opens_again_at_any_moment_and_so_do_its_rounds_and_its_tally() {
    let mut random = Random::new(3, Stream::Decoration);
    let handlings = [Handling::default(); 2];
    let store = Store::in_memory(&[]);
    let mut tally = VersusTally::default();
    for opponent in Player::choices(Skill::LEVELS) {
        let fixed_seed = pick(&[None, Some(u64::MAX)], &mut random);
        let terms = MatchTerms { opponent, rounds: 2, handicaps: [random.below(11) as u32, 0], fixed_seed };
        let mut contest = Match::new(&random_setup(ModeKind::Versus, &mut random), terms, handlings);
        while contest.winner().is_none() {
            let (action, _) = pick(&ACTION_LETTERS, &mut random);
            contest.round.input(random.below(2), action, random.below(2) == 0, |_, _| {});
            contest.round.tick(|_, _| {});
            if random.below(100) == 0 && !contest.round.is_over() {
                assert_save_reopens(&contest);
            }
            if contest.round.is_over() {
                contest.count_round();
                assert_save_reopens(&contest);
                let [run, rival] = contest.round.runs().clone();
                assert_replay_reopens(&Replay {
                    run,
                    rival: Some(Rival { run: rival, player: opponent, is_outside_bot: false, names: None }),
                });
                contest.start_next_round(random.bits(), handlings);
            }
        }

        let winner = contest.winner().unwrap();
        tally.add(opponent, winner);
        VersusTally::update(&store, |tally| tally.add(opponent, winner)).unwrap();
        assert_eq!(VersusTally::load(&store).unwrap().value.against(opponent), tally.against(opponent));
    }
}

#[test]
fn a_game_is_over_the_limit_for_writing_just_when_it_is_for_reading() {
    let setup = Setup::standard(Rules::Classic, 0);
    for count in [4_000_000, 4_000_001] {
        let inputs = vec![Input { tick: 0, event: ReplayEvent::Release(Action::Left) }; count];
        let run = Run::replayed(setup.clone(), inputs, Vec::new(), 1);
        assert_eq!(check_limits(&run).is_ok(), count == 4_000_000);
        assert_eq!(StoredRun::new(&run).play().is_ok(), count == 4_000_000);
    }
}
