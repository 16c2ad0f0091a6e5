//! The network's latest scores. Many orders of moves lead to one position, and each depth meets those of the last.

/// A larger cache would cost more in misses of the processor's own than it saved.
const MAX_SLOTS: u64 = 1 << 16;

/// A slot has the upper half of a hash, and a score.
pub struct ScoreCache(Vec<[u16; 3]>);

impl ScoreCache {
    /// For a search of so many nodes.
    pub fn new(nodes: u64) -> ScoreCache {
        ScoreCache(vec![[0; 3]; nodes.min(MAX_SLOTS).next_power_of_two() as usize])
    }

    pub fn get(&self, hash: u64) -> Option<i32> {
        let [high, low, score] = self.0[self.index(hash)];
        if [high, low] == key(hash) { Some(i32::from(score as i16)) } else { None }
    }

    pub fn set(&mut self, hash: u64, score: i32) {
        let [high, low] = key(hash);
        let index = self.index(hash);
        self.0[index] = [high, low, score as u16];
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }
}

fn key(hash: u64) -> [u16; 2] {
    [(hash >> 48) as u16, (hash >> 32) as u16]
}
