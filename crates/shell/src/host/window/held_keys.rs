//! The keys that were reported as pressed, so that a release which the system loses can be made up for.

pub struct HeldKeys<K>(Vec<K>);

impl<K: Copy + PartialEq> HeldKeys<K> {
    pub fn new() -> Self {
        HeldKeys(Vec::new())
    }

    pub fn set(&mut self, key: K, down: bool) {
        self.0.retain(|&held| held != key);
        if down {
            self.0.push(key);
        }
    }

    #[cfg(any(test, target_os = "macos"))]
    pub fn contains(&self, key: K) -> bool {
        self.0.contains(&key)
    }

    pub fn take_released(&mut self, is_up: impl Fn(K) -> bool) -> Vec<K> {
        self.0.extract_if(.., |&mut key| is_up(key)).collect()
    }
}
