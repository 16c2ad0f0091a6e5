//! A recorded game: a tree of moves with its notes, as SGF has it. Other formats are read into the same.

mod check;
pub(super) mod header;
pub(super) mod node;

pub use header::Ending;
pub use node::Node;

use super::{Game, MoveError, Refusal, Rule, Spot, Stone};

/// The place of a node in its record.
pub type NodeId = usize;
pub const ROOT: NodeId = 0;

pub const MOST_NODES: usize = 500_000;
pub const MOST_NESTING: usize = 10_000;
pub const MOST_VALUES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    Move(MoveError),
    /// The size as written.
    Size(String),
    SetUp(String),
    /// The line, counted from 1, and what stands there.
    Unexpected(usize, String),
    CutOff,
    NoGame,
    TooLarge,
    TooDeep,
    /// In a later game of the file, counted from 1.
    InGame(usize, Box<RecordError>),
}

/// Only SGF can hold the record's set-up stones or passes.
#[derive(Debug, PartialEq, Eq)]
pub struct NeedsSgf;

/// Every line of it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) size: i32,
    pub(super) rule: Rule,
    /// One that has been cut from the tree stays here, so that no other changes its place.
    pub(super) nodes: Vec<Node>,
    /// The other games of its file.
    pub others: Vec<Record>,
}

impl Record {
    pub(super) fn empty(size: i32) -> Record {
        Record { size, rule: Rule::Freestyle, nodes: vec![Node::default()], others: Vec::new() }
    }

    /// Of a game whose moves were played in turn.
    pub fn of(game: &Game) -> Record {
        let mut record = Record { rule: game.rule(), ..Record::empty(game.board().size()) };
        record.nodes[ROOT].set_up(&game.start());
        record.follow(game);
        record
    }

    /// Adds a game's moves as the main line, keeping the others. False if it has another start.
    pub(super) fn follow(&mut self, game: &Game) -> bool {
        let fits = self.game_at(ROOT) == game.start();
        if fits {
            let plays: Vec<_> =
                game.moves().iter().filter_map(|&spot| Some((game.board().get(spot)?, Some(spot)))).collect();
            let mut end = plays.iter().fold(ROOT, |node, &play| self.child(node, play));
            // The main line must stop here, so a game that was taken back ends on a twin of its last move.
            if let Node { parent, play: Some(play), ref children, .. } = self.nodes[end]
                && !children.is_empty()
            {
                let is_twin = |&&other: &&NodeId| {
                    self.nodes[other].play == Some(play) && self.nodes[other].children.is_empty()
                };
                end = self.nodes[parent]
                    .children
                    .iter()
                    .find(is_twin)
                    .copied()
                    .unwrap_or_else(|| self.add(parent, Some(play)));
            }
            self.promote(end);
        }
        fits
    }

    /// With the main line, the players and the result of a later state of the same game.
    pub fn updated(mut self, latest: &Record) -> Option<Record> {
        self.take_header_of(latest);
        self.follow(&latest.game()).then_some(self)
    }

    pub(super) fn add(&mut self, parent: NodeId, play: Option<(Stone, Option<Spot>)>) -> NodeId {
        let id = self.nodes.len();
        self.nodes.push(Node { parent, play, ..Node::default() });
        self.nodes[parent].children.push(id);
        id
    }

    fn child(&mut self, parent: NodeId, play: (Stone, Option<Spot>)) -> NodeId {
        let known = self.nodes[parent].children.iter().filter(|&&child| self.nodes[child].play == Some(play));
        known
            .min_by_key(|&&child| self.nodes[child].children.is_empty())
            .copied()
            .unwrap_or_else(|| self.add(parent, Some(play)))
    }

    /// A move, or with none a pass, by the side to move. One that is there already is followed.
    pub fn play(&mut self, at: NodeId, spot: Option<Spot>) -> Result<NodeId, Refusal> {
        let game = self.game_at(at);
        let is_known = |&child: &NodeId| self.nodes[child].play == Some((game.to_move(), spot));
        match spot {
            _ if self.nodes[at].children.iter().any(is_known) => {}
            _ if game.outcome().is_some() => return Err(Refusal::GameOver),
            Some(spot) => game.check(spot)?,
            None => {}
        }
        Ok(self.child(at, (game.to_move(), spot)))
    }

    /// Makes a change to the tree. If the main line then ends elsewhere, the stated result is no longer its own.
    pub fn reshape<T>(&mut self, change: impl FnOnce(&mut Record) -> T) -> T {
        let (end, changed) = (self.line_through(ROOT).pop(), change(self));
        if self.line_through(ROOT).pop() != end {
            self.set_ending(Ending::of(&self.game()), false);
        }
        changed
    }

    /// Removes a node and all after it. Returns the node before.
    pub fn cut(&mut self, node: NodeId) -> NodeId {
        let parent = self.nodes[node].parent;
        self.nodes[parent].children.retain(|&child| child != node);
        parent
    }

    /// Makes the way to a node the main line.
    pub fn promote(&mut self, node: NodeId) {
        for node in self.path_to(node) {
            let parent = self.nodes[node].parent;
            let siblings = &mut self.nodes[parent].children;
            if let Some(place) = siblings.iter().position(|&sibling| sibling == node) {
                siblings[..=place].rotate_right(1);
            }
        }
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node]
    }

    pub fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node]
    }

    fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let back = std::iter::successors(Some(node), |&node| (node != ROOT).then(|| self.nodes[node].parent));
        let mut path: Vec<_> = back.collect();
        path.reverse();
        path
    }

    /// Counted from 1, passes included.
    pub(super) fn move_number(&self, node: NodeId) -> usize {
        self.path_to(node).iter().filter(|&&node| self.nodes[node].play.is_some()).count()
    }

    /// From the root through a node, and on by first choices.
    pub fn line_through(&self, node: NodeId) -> Vec<NodeId> {
        let next = |&node: &NodeId| self.nodes[node].children.first().copied();
        self.path_to(node).into_iter().chain(std::iter::successors(next(&node), next)).collect()
    }

    /// Whether a line from the root is still part of the tree.
    pub fn holds(&self, line: &[NodeId]) -> bool {
        line.windows(2)
            .all(|pair| self.nodes.get(pair[0]).is_some_and(|node| node.children.contains(&pair[1])))
    }

    pub fn game_at(&self, node: NodeId) -> Game {
        self.games_along(&self.path_to(node)).last().unwrap_or_else(|| Game::new(self.rule, self.size))
    }

    /// The position at each node of a line from the root.
    pub fn games_along<'a>(&'a self, line: &'a [NodeId]) -> impl Iterator<Item = Game> + 'a {
        line.iter().scan(Game::new(self.rule, self.size), |game, &node| {
            self.enter(game, node).ok().map(|()| game.clone())
        })
    }

    /// At the end of the main line.
    pub fn game(&self) -> Game {
        self.game_at(self.line_through(ROOT).pop().unwrap_or(ROOT))
    }

    /// The main line's moves, set-up stones left out.
    pub fn moves(&self) -> Vec<Spot> {
        self.line_through(ROOT).into_iter().filter_map(|node| self.nodes[node].play?.1).collect()
    }

    /// Moves in turn from Black, on an empty board.
    pub(super) fn of_moves(size: i32, rule: Option<Rule>, moves: &[Spot]) -> Result<Record, RecordError> {
        let mut record = Record::empty(size);
        // One more than the board holds is sure to be refused.
        let turns = Stone::BOTH.into_iter().cycle().zip(moves).take((size * size + 1) as usize);
        turns.fold(ROOT, |node, (stone, &spot)| record.add(node, Some((stone, Some(spot)))));
        record.checked(rule)
    }

    /// The main line for a format that has only moves in turn. Set-up stones become its first moves.
    pub(super) fn moves_in_turn(&self) -> Result<Vec<Spot>, NeedsSgf> {
        let game = self.game();
        let start = game.start();
        let [mut black, mut white] = Stone::BOTH.map(|stone| start.board().spots_of(stone));
        let set_up = (0..).map_while(|turn| if turn % 2 == 0 { black.next() } else { white.next() });
        let moves: Vec<_> = set_up.chain(game.moves().iter().copied()).collect();
        let again = Record::of_moves(self.size, Some(self.rule), &moves).map_err(|_| NeedsSgf)?.game();
        (again.board() == game.board() && again.to_move() == game.to_move()).then_some(moves).ok_or(NeedsSgf)
    }

    /// The next game of its file takes its place, and it goes last.
    pub fn rotate(&mut self) {
        let mut games = std::mem::take(&mut self.others);
        if !games.is_empty() {
            let next = games.remove(0);
            games.push(std::mem::replace(self, next));
            self.others = games;
        }
    }
}
