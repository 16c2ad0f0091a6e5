//! The queue of next pieces, and the randomizers that fill it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::ruleset::Dealing;
use super::setup::Setup;
use crate::blocks::{BrickId, Letter};
use crate::random::{Random, Stream};

#[derive(Clone, Debug)]
enum Randomizer {
    EqualChance(Random),
    Bag(Random),
    Console(ConsoleRandom),
    History(HistoryRandom),
}

impl Randomizer {
    fn new(setup: &Setup) -> Randomizer {
        let random = Random::new(setup.seed, Stream::Pieces);
        // The console's generator depends on timing, and both sides of versus must get the same pieces.
        let suits_console = setup.bricks.len() == ConsoleRandom::IDS.len() && !setup.mode.has_rival();
        match setup.rules.dealing {
            Dealing::History => Randomizer::History(HistoryRandom::new(setup, random)),
            Dealing::Bag => Randomizer::Bag(random),
            Dealing::Console if suits_console => Randomizer::Console(ConsoleRandom::new(setup.seed)),
            Dealing::EqualChance | Dealing::Console => Randomizer::EqualChance(random),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Dealer {
    brick_count: usize,
    /// The queue is never shorter than this.
    previews: usize,
    randomizer: Randomizer,
    queue: VecDeque<BrickId>,
    /// Dealt before the random ones. It may be long, so the copies that undo keeps share it.
    given: Arc<[BrickId]>,
    /// How many of those have entered the queue.
    given_used: usize,
    /// No random bricks follow the given ones.
    is_finite: bool,
}

impl Dealer {
    pub fn new(setup: &Setup) -> Dealer {
        Dealer::dealing(setup, false)
    }

    /// It deals the set-up's queue and no more.
    pub fn finite(setup: &Setup) -> Dealer {
        Dealer::dealing(setup, true)
    }

    fn dealing(setup: &Setup, is_finite: bool) -> Dealer {
        let mut dealer = Dealer {
            brick_count: setup.bricks.len(),
            previews: setup.rules.previews.max(1),
            randomizer: Randomizer::new(setup),
            queue: VecDeque::new(),
            given: Arc::default(),
            given_used: 0,
            is_finite,
        };
        dealer.replace_queue(&setup.queue);
        dealer
    }

    /// All that has been decided, which may be more than the player is shown.
    pub fn queue(&self) -> impl Iterator<Item = BrickId> {
        self.queue.iter().chain(&self.given[self.given_used..]).copied()
    }

    pub fn replace_queue(&mut self, queue: &[BrickId]) {
        self.queue.clear();
        self.given = queue.into();
        self.given_used = 0;
        self.refill();
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Whether a bag begins at this place in the queue. What has been decided always ends with a whole bag.
    pub fn starts_bag(&self, index: usize) -> bool {
        let rest = (self.queue.len() + self.given.len() - self.given_used).saturating_sub(index);
        let bag = || self.queue().skip(index).take(self.brick_count);
        let has_each_brick =
            || (0..self.brick_count as BrickId).all(|brick| bag().any(|dealt| dealt == brick));
        let deals_bags = matches!(self.randomizer, Randomizer::Bag(_)) && !self.is_finite;
        deals_bags && rest.is_multiple_of(self.brick_count) && has_each_brick()
    }

    pub fn deal(&mut self) -> BrickId {
        let next = self.queue.pop_front().expect("the queue is kept filled");
        self.refill();
        next
    }

    pub fn tick(&mut self) {
        if let Randomizer::Console(random) = &mut self.randomizer {
            random.step();
        }
    }

    fn refill(&mut self) {
        while self.queue.len() < self.previews {
            if let Some(&brick) = self.given.get(self.given_used) {
                self.queue.push_back(brick);
                self.given_used += 1;
                continue;
            }
            match &mut self.randomizer {
                _ if self.is_finite => return,
                Randomizer::EqualChance(random) => {
                    self.queue.push_back(random.below(self.brick_count) as BrickId)
                }
                Randomizer::Console(random) => self.queue.push_back(random.pick()),
                Randomizer::History(random) => self.queue.push_back(random.pick(self.brick_count)),
                Randomizer::Bag(random) => {
                    let start = self.queue.len();
                    self.queue.extend(0..self.brick_count as BrickId);
                    random.shuffle(&mut self.queue.make_contiguous()[start..]);
                }
            }
        }
    }
}

/// The arcade's, which seldom deals a brick again within four pieces.
#[derive(Clone, Debug)]
struct HistoryRandom {
    random: Random,
    rolls: u32,
    /// The oldest first.
    history: [Option<BrickId>; 4],
    /// The bricks that the first piece is drawn from. Empty after it, and if the set has none of them.
    openers: Vec<BrickId>,
}

impl HistoryRandom {
    fn new(setup: &Setup, random: Random) -> HistoryRandom {
        let find = |letter| setup.find_brick(letter);
        HistoryRandom {
            random,
            rolls: setup.rules.history_rolls,
            history: [Letter::Z, Letter::S, Letter::Z, Letter::S].map(find),
            // An S or a Z would leave an overhang, and so would an O with one of those after it.
            openers: [Letter::I, Letter::J, Letter::L, Letter::T].into_iter().filter_map(find).collect(),
        }
    }

    fn pick(&mut self, brick_count: usize) -> BrickId {
        let openers = std::mem::take(&mut self.openers);
        let brick = if openers.is_empty() {
            self.roll(brick_count)
        } else {
            openers[self.random.below(openers.len())]
        };
        self.history.rotate_left(1);
        self.history[3] = Some(brick);
        brick
    }

    /// The last roll stands, whatever it is.
    fn roll(&mut self, brick_count: usize) -> BrickId {
        let mut brick = 0;
        for _ in 0..self.rolls {
            brick = self.random.below(brick_count) as BrickId;
            if !self.history.contains(&Some(brick)) {
                break;
            }
        }
        brick
    }
}

/// The console's generator steps every frame, so its pieces depend on the player's timing too.
#[derive(Clone, Debug)]
struct ConsoleRandom {
    /// A linear-feedback shift register.
    register: u16,
    /// The count of pieces dealt.
    dealt: u8,
    last_id: u8,
}

impl ConsoleRandom {
    /// The console's own numbers for T J Z O S L I, which bias its reroll.
    const IDS: [u8; 7] = [2, 7, 8, 10, 11, 14, 18];
    const POWER_ON_STATE: u16 = 0x8988;
    /// The steps after which the register repeats.
    const PERIOD: u64 = 32_767;

    /// The seed stands for the frames since the console was switched on.
    fn new(seed: u64) -> ConsoleRandom {
        let mut random = ConsoleRandom { register: Self::POWER_ON_STATE, dealt: 0, last_id: 0 };
        for _ in 0..seed % Self::PERIOD {
            random.step();
        }
        random
    }

    fn step(&mut self) {
        let feedback = ((self.register >> 1) ^ (self.register >> 9)) & 1;
        self.register = (feedback << 15) | (self.register >> 1);
    }

    fn high_byte(&self) -> u8 {
        self.register.to_be_bytes()[0]
    }

    /// Rolls 0 to 7, and rerolls once on a 7 or a repeat of the last piece.
    fn pick(&mut self) -> BrickId {
        self.dealt = self.dealt.wrapping_add(1);
        let mut index = self.high_byte().wrapping_add(self.dealt) % 8;
        if index == 7 || Self::IDS[usize::from(index)] == self.last_id {
            self.step();
            index = (self.high_byte() % 8 + self.last_id) % 7;
        }
        self.last_id = Self::IDS[usize::from(index)];
        index.into()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::blocks::Rules;

    #[test]
    fn the_queue_comes_first_and_then_every_brick_has_an_equal_chance() {
        let mut dealer = Dealer::new(&Setup { queue: vec![3, 3, 0], ..Setup::standard(Rules::Classic, 1) });
        assert_eq!([dealer.deal(), dealer.deal(), dealer.deal()], [3, 3, 0]);
        let mut counts = [0; 7];
        for _ in 0..70_000 {
            counts[usize::from(dealer.deal())] += 1;
        }
        assert!(counts.iter().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
    }

    #[test]
    fn each_bag_holds_each_brick_once_in_an_order_of_its_own() {
        let mut dealer = Dealer::new(&Setup::standard(Rules::Modern, 1));
        let mut orders = HashSet::new();
        for _ in 0..50 {
            let bag: Vec<_> = (0..7).map(|_| dealer.deal()).collect();
            assert!((0..7).all(|brick| bag.contains(&brick)), "{bag:?}");
            orders.insert(bag);
        }
        assert!(orders.len() > 45);
    }

    #[test]
    fn the_console_steps_and_rerolls_by_its_own_arithmetic() {
        let mut random = ConsoleRandom::new(0);
        // 0x89 + 1 is 2 modulo 8: Z. Then 0x89 + 2: O.
        assert_eq!([random.pick(), random.pick()], [2, 3]);
        // A roll of 7 steps the register to 0x44c4; 0x44 modulo 8, plus the O's 10, is 0 modulo 7: T.
        random.dealt = 5;
        assert_eq!((random.pick(), random.register), (0, 0x44c4));
        let start = random.register;
        for steps in 1..=ConsoleRandom::PERIOD {
            random.step();
            assert_eq!(random.register == start, steps == ConsoleRandom::PERIOD, "{steps}");
        }
    }
}
