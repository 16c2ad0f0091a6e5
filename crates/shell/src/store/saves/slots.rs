//! The places that unfinished games can have, on a shelf and in its file.

#[derive(Clone, Debug, PartialEq)]
pub struct Slots<G> {
    /// The one to continue.
    pub current: Option<G>,
    /// The one before it, in case a new game was started by mistake.
    pub previous: Option<G>,
    /// Those that other copies of the program have left. A new game never displaces one.
    pub others: Vec<G>,
}

impl<G> Default for Slots<G> {
    fn default() -> Self {
        Slots { current: None, previous: None, others: Vec::new() }
    }
}

impl<G> Slots<G> {
    pub fn iter(&self) -> impl Iterator<Item = &G> {
        self.current.iter().chain(&self.previous).chain(&self.others)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut G> {
        self.current.iter_mut().chain(&mut self.previous).chain(&mut self.others)
    }

    pub fn count(&self) -> usize {
        self.iter().count()
    }

    pub fn map<T>(&self, convert: impl Fn(&G) -> T) -> Slots<T> {
        Slots {
            current: self.current.as_ref().map(&convert),
            previous: self.previous.as_ref().map(&convert),
            others: self.others.iter().map(convert).collect(),
        }
    }

    pub fn try_map<T, E>(&self, convert: impl Fn(&G) -> Result<T, E>) -> Result<Slots<T>, E> {
        Ok(Slots {
            current: self.current.as_ref().map(&convert).transpose()?,
            previous: self.previous.as_ref().map(&convert).transpose()?,
            others: self.others.iter().map(convert).collect::<Result<_, _>>()?,
        })
    }

    pub fn retain(&mut self, keep: impl Fn(&G) -> bool) {
        self.current.take_if(|game| !keep(game));
        self.previous.take_if(|game| !keep(game));
        self.others.retain(keep);
    }
}

impl<G: PartialEq> Slots<G> {
    pub fn contains(&self, game: &G) -> bool {
        self.iter().any(|held| held == game)
    }
}
