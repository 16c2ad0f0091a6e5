//! Seeded games between two whole apps, with random keys, over a network that delays, splits and breaks.

use std::path::Path;
use std::time::Duration;

use super::Driver;
use crate::blocks::{End, Replay, ReplayEvent, Rules, Run};
use crate::gomoku::{OpeningRule, Rule};
use crate::net::memory::MemoryNetwork;
use crate::random::{Random, Stream};
use crate::store::blocks::replays;
use crate::store::gomoku::my_games;
use crate::store::progress::ProgressFile;
use crate::store::together::SavedGames;
use crate::store::{Folder, Store};

const TICK: Duration = Duration::from_micros(16_667);
/// No game here takes a tenth of this.
const MAX_TICKS: u32 = 200_000;

/// No menu answers to these keys, so a press that meets a dialog does nothing.
const KEYS: &str = "[keys]\nleft = ['J']\nright = ['L']\nsoft_drop = ['K']\ndrop = ['I']\n";
const BLOCKS_KEYS: [&str; 9] = ["J", "J", "L", "L", "K", "I", "I", "X", "C"];
/// Space answers a banner too, but no dialog that could leave the game.
const GOMOKU_KEYS: [&str; 9] = ["Left", "Right", "Up", "Down", "Space", "Space", "Space", "Space", "U"];
/// Even random keys clear rows with the first two. Without the third, a round might never end.
/// Only the host has them. Every line sends rows.
const OWN_RULES: &str = "base = 'modern'\ncolumns = 4\nspins = 'all'\nentry_ticks = 3\nattack.lines = [3, 9]";
const WIDE_BRICKS: &str =
    "00000 11111 11111 00000 00000\n00000 00000 11111 00000 00000\n00000 00000 00100 00000 00000\n";

struct Computer {
    driver: Driver,
    store: Store,
    arguments: String,
}

impl Computer {
    fn start(network: MemoryNetwork, store: Store, arguments: String) -> Computer {
        let words: Vec<&str> =
            arguments.split(' ').chain(["--code", "123456", "--size", "480x400"]).collect();
        Computer { driver: Driver::start_on(network, store.clone(), &words), store, arguments }
    }

    fn kill_and_start(self) -> Computer {
        let network = self.driver.desktop.network.neighbour();
        drop(self.driver);
        Computer::start(network, self.store, self.arguments)
    }

    fn shows(&mut self, text: &str) -> bool {
        self.driver.texts().iter().any(|shown| shown == text)
    }

    fn replay_names(&self) -> Vec<String> {
        self.store.list(Folder::Replays).into_iter().filter(|name| name.ends_with(".replay")).collect()
    }

    /// Loading plays each through, and checks that its two sides make one round.
    fn replays(&self) -> Vec<Replay> {
        let folder = self.store.folder(Folder::Replays);
        self.replay_names()
            .iter()
            .map(|name| replays::load(&self.store, &folder.join(name)).unwrap())
            .collect()
    }
}

/// The host, and then the guest.
fn start_pair(
    seed: u64,
    game: &str,
    options: &str,
    settings: [String; 2],
    random: &mut Random,
) -> [Computer; 2] {
    let network = MemoryNetwork::new(seed);
    let [delay, jitter] = [200, 60].map(|most| Duration::from_millis(random.below(most) as u64));
    network.set_delay(delay, jitter);
    let [hosts, guests] = settings.map(|settings| {
        Store::in_memory(&[("settings.toml", settings.as_bytes()), ("wide.bricks", WIDE_BRICKS.as_bytes())])
    });
    hosts.write(Path::new("own.toml"), OWN_RULES).unwrap();
    [
        Computer::start(network.neighbour(), hosts, format!("{game} --host a.example:1 {options}")),
        Computer::start(network.neighbour(), guests, format!("{game} --join a.example:1")),
    ]
}

#[derive(Debug, Default)]
struct Totals {
    rounds: usize,
    with_garbage: usize,
    draws: usize,
    cuts: usize,
    pauses: usize,
}

fn play_match(seed: u64, totals: &mut Totals) {
    let mut random = Random::new(seed, Stream::Decoration);
    let options = match Rules::ALL.get(seed as usize % (Rules::ALL.len() + 1)) {
        Some(rules) if rules.ruleset().any_bricks => format!("--rules {} --bricks wide.bricks", rules.id()),
        Some(rules) => format!("--rules {}", rules.id()),
        None => "--rules own.toml".to_owned(),
    };
    let has_twins = random.below(4) == 0;
    let handicaps = if has_twins { [10, 10] } else { [0; 2].map(|_| random.below(11)) };
    let settings = [0, 1].map(|side| {
        let das = if has_twins { 167 } else { 50 + 100 * side };
        let [ours, theirs] = handicaps;
        format!(
            "{KEYS}[blocks]\ncolumns = 5\nrows = 14\nclassic_level = 9\nretro_level = 9\n[handling]\ndas_ms = {das}\n\
             [versus]\nrounds = 2\nhandicap = {ours}\nrival_handicap = {theirs}\n"
        )
    });
    let mut pair = start_pair(seed, "blocks", &options, settings, &mut random);

    let (has_cuts, has_pauses) = (seed.is_multiple_of(3), seed.is_multiple_of(7));
    let mut may_have_dialog = false;
    for tick in 0.. {
        assert!(tick < MAX_TICKS, "{seed}: {:?}", pair.each_mut().map(|computer| computer.driver.texts()));
        let mut press = (random.below(BLOCKS_KEYS.len() * 4), random.below(3) > 0);
        for computer in &mut pair {
            // Twins press the same keys, and so top out close together. They would draw for ever.
            if !has_twins || tick > 2000 {
                press = (random.below(BLOCKS_KEYS.len() * 4), random.below(3) > 0);
            }
            if let Some(key) = BLOCKS_KEYS.get(press.0) {
                computer.driver.key(key, false);
                computer.driver.key(key, press.1);
            }
            computer.driver.advance(TICK);
        }
        if has_cuts && random.below(400) == 0 {
            pair[0].driver.cut_network(random.below(4) == 0);
            totals.cuts += 1;
            may_have_dialog = true;
        }
        let computer = &mut pair[tick as usize / 100 % 2];
        if tick % 100 == 0 && (has_pauses || may_have_dialog) {
            let pauses = has_pauses && random.below(3) == 0 && !computer.shows("Leave");
            if pauses || computer.shows("Paused") {
                computer.driver.tap("Esc");
                totals.pauses += usize::from(pauses);
            }
        }
        if tick % 60 == 0 && pair.iter().all(is_decided) {
            break;
        }
    }
    compare_replays(seed, &pair, totals);
}

/// Someone has won two rounds. A draw is named as a loss at both ends, so the names alone do not tell.
fn is_decided(computer: &Computer) -> bool {
    let has_two = |side: fn(&Replay) -> &Run| {
        let won = |replay: &&Replay| side(replay).game().outcome() == Some(End::Finished);
        computer.replays().iter().filter(won).count() == 2
    };
    computer.replay_names().len() >= 2 && (has_two(|replay| &replay.run) || has_two(rivals_run))
}

fn rivals_run(replay: &Replay) -> &Run {
    &replay.rival.as_ref().unwrap().run
}

fn compare_replays(seed: u64, [host, guest]: &[Computer; 2], totals: &mut Totals) {
    let whole = |run: &Run| {
        format!("{:?}", (run.game().setup(), run.inputs(), run.game().tally(), run.game().outcome()))
    };
    let hosts_replays = host.replays();
    let mut hosts: Vec<_> =
        hosts_replays.iter().map(|replay| [&replay.run, rivals_run(replay)].map(whole)).collect();
    let mut guests: Vec<_> =
        guest.replays().iter().map(|replay| [rivals_run(replay), &replay.run].map(whole)).collect();
    hosts.sort();
    guests.sort();
    assert!(hosts == guests, "{seed}");

    for replay in &hosts_replays {
        let runs = [&replay.run, rivals_run(replay)];
        let has_garbage = |run: &&Run| run.inputs().iter().any(|input| input.event == ReplayEvent::Garbage);
        totals.rounds += 1;
        totals.with_garbage += usize::from(runs.iter().any(has_garbage));
        totals.draws += usize::from(runs.iter().all(|run| run.game().outcome() == Some(End::ToppedOut)));
    }
}

fn play_matches(count: u64) -> Totals {
    let mut totals = Totals::default();
    for seed in 0..count {
        play_match(seed, &mut totals);
    }
    assert!(totals.with_garbage > 0 && totals.cuts > 0, "{totals:?}");
    totals
}

#[test]
fn some_matches_of_blocks_leave_both_ends_the_same_replays() {
    play_matches(12);
}

#[test]
#[ignore = "takes a minute"]
fn thousands_of_matches_of_blocks_leave_both_ends_the_same_replays() {
    let totals = play_matches(2000);
    assert!(totals.with_garbage > 500 && totals.draws > 0 && totals.pauses > 100, "{totals:?}");
}

/// Nobody here leaves, so a record is saved only at the end.
fn has_result(computer: &Computer) -> bool {
    !my_games::list(&computer.store).is_empty()
}

/// The moves and the result of its first record.
fn record(computer: &Computer) -> String {
    let name = my_games::list(&computer.store).pop().unwrap();
    let text = computer.store.read_text(&computer.store.folder(Folder::Games).join(name)).unwrap();
    let result = text.split_once("RE[").unwrap().1.split_once(']').unwrap().0;
    // A clock may run out before a stone has found its zone.
    format!("{result} {}", text.split_once(";B[").unwrap_or_default().1)
}

/// Returns how often a program was killed.
fn play_gomoku(seed: u64) -> usize {
    let mut random = Random::new(seed, Stream::Decoration);
    let options = format!("--rule {}", Rule::ALL[seed as usize % 3].id());
    let opening = OpeningRule::ALL[seed as usize % OpeningRule::ALL.len()].id();
    let settings = format!("[gomoku]\nboard_size = 15\nopening = \"{opening}\"\nclock_minutes = 1\n");
    let mut pair = start_pair(seed, "gomoku", &options, [settings, String::new()], &mut random);
    let mut kills = 0;
    for step in 0.. {
        assert!(step < MAX_TICKS, "{seed}");
        let side = random.below(2);
        let is_playing = !has_result(&pair[side]);
        if is_playing {
            pair[side].driver.tap(GOMOKU_KEYS[random.below(GOMOKU_KEYS.len())]);
        } else if has_result(&pair[1 - side]) {
            break;
        }
        for computer in &mut pair {
            computer.driver.advance(6 * TICK);
        }
        match random.below(200) {
            0 => pair[0].driver.cut_network(random.below(4) == 0),
            1 if is_playing => {
                let [host, guest] = pair;
                pair =
                    if side == 0 { [host.kill_and_start(), guest] } else { [host, guest.kill_and_start()] };
                kills += 1;
            }
            _ => {}
        }
    }
    let [hosts, guests] =
        pair.each_ref().map(|computer| SavedGames::load(&computer.store).unwrap().value.games);
    assert_eq!(hosts[0].sheet.log, guests[0].sheet.log, "{seed}");
    assert_eq!(record(&pair[0]), record(&pair[1]), "{seed}");
    kills
}

#[test]
fn some_games_of_gomoku_survive_cuts_and_restarts() {
    assert!((0..3).map(play_gomoku).sum::<usize>() > 0);
}

#[test]
#[ignore = "takes a minute"]
fn many_games_of_gomoku_survive_cuts_and_restarts() {
    assert!((0..200).map(play_gomoku).sum::<usize>() > 200);
}
