//! The order in which bricks come.

use std::collections::VecDeque;

use serde::Deserialize;

use crate::blocks::{BrickId, Setup};
use crate::random::{Random, Stream};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dealing {
    EqualChance,
    /// One of each brick, shuffled, and then again.
    Bag,
    Console,
}

#[derive(Clone, Debug)]
enum Source {
    EqualChance(Random),
    Bag(Random),
    Console(ConsoleRandom),
}

#[derive(Clone, Debug)]
pub struct Dealer {
    kinds: usize,
    previews: usize,
    source: Source,
    coming: VecDeque<BrickId>,
}

impl Dealer {
    pub fn new(setup: &Setup) -> Dealer {
        let (rules, random, kinds) =
            (setup.rules.ruleset(), Random::new(setup.seed, Stream::Pieces), setup.bricks.len());
        let source = match rules.dealing {
            Dealing::Bag => Source::Bag(random),
            // Rivals must get the same bricks, whatever their timing.
            Dealing::Console if kinds == ConsoleRandom::IDS.len() && !setup.mode.has_rival() => {
                Source::Console(ConsoleRandom::new(setup.seed))
            }
            Dealing::EqualChance | Dealing::Console => Source::EqualChance(random),
        };
        let mut dealer = Dealer { kinds, previews: rules.previews, source, coming: VecDeque::new() };
        dealer.replace_queue(&setup.queue);
        dealer
    }

    /// All that has been decided, which may be more than the player is shown.
    pub fn coming(&self) -> impl Iterator<Item = BrickId> {
        self.coming.iter().copied()
    }

    pub fn replace_queue(&mut self, queue: &[BrickId]) {
        self.coming = queue.iter().copied().collect();
        self.refill();
    }

    pub fn deal(&mut self) -> BrickId {
        let next = self.coming.pop_front().expect("the queue is kept filled");
        self.refill();
        next
    }

    pub fn tick(&mut self) {
        if let Source::Console(random) = &mut self.source {
            random.step();
        }
    }

    fn refill(&mut self) {
        while self.coming.len() < self.previews {
            match &mut self.source {
                Source::EqualChance(random) => self.coming.push_back(random.below(self.kinds) as BrickId),
                Source::Console(random) => self.coming.push_back(random.pick()),
                Source::Bag(random) => {
                    let start = self.coming.len();
                    self.coming.extend(0..self.kinds as BrickId);
                    random.shuffle(&mut self.coming.make_contiguous()[start..]);
                }
            }
        }
    }
}

/// The console's generator steps every frame, so its bricks depend on the player's timing too.
#[derive(Clone, Debug)]
struct ConsoleRandom {
    register: u16,
    dealt: u8,
    last_id: u8,
}

impl ConsoleRandom {
    /// The console's own numbers for T J Z O S L I, which make its second roll uneven.
    const IDS: [u8; 7] = [2, 7, 8, 10, 11, 14, 18];
    const PERIOD: u64 = 32_767;

    /// The seed stands for the frames since the console was switched on.
    fn new(seed: u64) -> ConsoleRandom {
        let mut random = ConsoleRandom { register: 0x8988, dealt: 0, last_id: 0 };
        (0..seed % Self::PERIOD).for_each(|_| random.step());
        random
    }

    fn step(&mut self) {
        self.register = (self.register >> 1 ^ self.register >> 9) << 15 | self.register >> 1;
    }

    fn pick(&mut self) -> BrickId {
        self.dealt = self.dealt.wrapping_add(1);
        let mut index = (self.register.to_be_bytes()[0].wrapping_add(self.dealt)) % 8;
        if Self::IDS.get(usize::from(index)).is_none_or(|&id| id == self.last_id) {
            self.step();
            index = (self.register.to_be_bytes()[0] % 8 + self.last_id) % 7;
        }
        self.last_id = Self::IDS[usize::from(index)];
        index.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Rules;

    #[test]
    fn the_queue_comes_first_and_then_every_brick_has_an_equal_chance() {
        let mut dealer = Dealer::new(&Setup { queue: vec![3, 3, 0], ..Setup::standard(Rules::Classic, 1) });
        assert_eq!([dealer.deal(), dealer.deal(), dealer.deal()], [3, 3, 0]);
        let mut counts = [0; 7];
        (0..70_000).for_each(|_| counts[usize::from(dealer.deal())] += 1);
        assert!(counts.iter().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
    }

    #[test]
    fn each_bag_holds_each_brick_once_in_an_order_of_its_own() {
        let mut dealer = Dealer::new(&Setup::standard(Rules::Modern, 1));
        let bags: std::collections::HashSet<_> = (0..50).map(|_| [(); 7].map(|()| dealer.deal())).collect();
        assert!(bags.len() > 45 && bags.iter().all(|bag| (0..7).all(|brick| bag.contains(&brick))));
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
        assert_eq!((1..).find(|_| (random.step(), random.register).1 == start), Some(ConsoleRandom::PERIOD));
    }
}
