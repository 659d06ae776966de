use std::num::NonZero;

use oanquan_rules::{Game, Move, Position, Rules, ring};

use crate::animal::Animal;
use crate::budget::Budget;
use crate::goal::Goal;
use crate::master::{self, Allowance, Decision, Master};
use crate::pace::Pace;
use crate::table::Tables;
use crate::{
    Bounds, Cancel, Level, Limit, MoveAnalysis, MoveReview, Stakes, Table, analysis, review, swap,
};

/// Chooses and analyses moves. It holds endgame tables, and remembers nothing of one search in
/// the next.
#[derive(Clone, Debug)]
pub struct Engine {
    tables: Vec<Table>,
    threads: NonZero<usize>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine with the embedded tables, on one thread. This is cheap: memory is taken only
    /// during a search.
    pub const fn new() -> Self {
        Self { tables: Vec::new(), threads: NonZero::<usize>::MIN }
    }

    /// Lets [`Self::choose_within`], [`Self::analyse`] and [`Self::review_move`] use so many of
    /// rayon's threads.
    pub const fn set_threads(&mut self, threads: NonZero<usize>) {
        self.threads = threads;
    }

    /// Uses this table from now on, beside the others.
    pub fn add_table(&mut self, table: Table) {
        self.tables.push(table);
    }

    /// Uses every table in a directory, such as [`cache_dir`](crate::cache_dir), from now on.
    /// Returns the files that were left unused, for the caller to report.
    #[cfg(not(target_family = "wasm"))]
    #[must_use = "damaged tables should be reported"]
    pub fn load_tables(&mut self, directory: &std::path::Path) -> Vec<crate::TableError> {
        let tables = crate::table::directory::load_all(directory).into_iter();
        tables.filter_map(|loaded| loaded.map(|(_, table)| self.add_table(table)).err()).collect()
    }

    /// Whether some table serves these rules. If none does, [`Table::build_small`] may make one.
    pub fn has_table(&self, rules: Rules) -> bool {
        !self.tables_for(rules).is_empty()
    }

    /// What the tables alone prove of the mover's final margin, if the position had no history.
    pub fn probe(&self, position: &Position) -> Bounds {
        self.tables_for(position.rules()).probe(position)
    }

    /// The move that `level` plays; none just when the game is over.
    ///
    /// It works on one thread and counts nodes, so the same game, seed and tables give the same
    /// move on every machine. Once cancelled, it soon returns a legal move.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        cancel: &Cancel,
    ) -> Option<Move> {
        self.choose_for(game, level, seed, Stakes::default(), cancel)
    }

    /// As [`Self::choose`], for these stakes. The level plays for the match and reckons with a head
    /// start. Where the swap is agreed, it opens with the move that it finds most even.
    pub fn choose_for(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        stakes: Stakes,
        cancel: &Cancel,
    ) -> Option<Move> {
        if stakes.terms.swap && game.moves().is_empty() {
            return swap::opening(game, level, seed, &self.tables_for(game.rules()), cancel);
        }
        self.decide(game, level, seed, Goal::of(stakes), None, cancel).map(|decision| decision.mv)
    }

    /// Whether `level`, as the second player, takes the opener's place. It does so when that place
    /// seems the better one, which no head start changes, as a head start stays with the person.
    ///
    /// It is false unless the swap is agreed, one move has been played, and the game goes on.
    ///
    /// ```
    /// use oanquan_engine::{Cancel, Engine, Level, Stakes};
    /// use oanquan_rules::{Game, Rules, Terms};
    ///
    /// let stakes = Stakes::new(Terms { swap: true, head_start: None }, None);
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play("4R".parse()?)?;
    /// assert!(Engine::new().takes_swap(&game, Level::Master, 0, stakes, &Cancel::default()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn takes_swap(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        stakes: Stakes,
        cancel: &Cancel,
    ) -> bool {
        let is_offered = stakes.terms.swap && game.moves().len() == 1 && !game.is_over();
        is_offered && swap::is_taken(game, level, seed, &self.tables_for(game.rules()), cancel)
    }

    /// As [`Self::choose`], but a level below the Master plays for points however long the game is:
    /// it neither hurries a win nor lets a lost game end. The puzzle composer and the census play
    /// so, because their results must stay the same from one release to the next.
    pub fn choose_patiently(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        cancel: &Cancel,
    ) -> Option<Move> {
        let budget = &mut Budget::new(Limit::Nodes(master::NODES), cancel);
        match Animal::of(level) {
            Some(animal) => animal.choose(game, Goal::PLAIN, Pace::Usual, seed, budget),
            None => self.choose(game, level, seed, cancel),
        }
    }

    /// As [`Self::choose`], with a limit in place of the level's own.
    pub fn choose_within(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limit: Limit,
        cancel: &Cancel,
    ) -> Option<Move> {
        self.decide(game, level, seed, Goal::PLAIN, Some(limit), cancel).map(|decision| decision.mv)
    }

    /// The move that `level` plays on a board for three or four; none just when the game is over.
    ///
    /// The level plays for the mover's own place in the ranking, and then for points. The Master and
    /// the turtle play as the saola. It counts nodes, so the same game and seed give the same move on
    /// every machine. Once cancelled, it soon returns a legal move.
    ///
    /// ```
    /// use oanquan_engine::{Cancel, Engine, Level};
    /// use oanquan_rules::ring::Game;
    ///
    /// let (mut engine, cancel) = (Engine::new(), Cancel::default());
    /// let mut game = Game::new("standard,players=3".parse()?);
    /// while let Some(mv) = engine.choose_in_ring(&game, Level::Medium, 7, &cancel) {
    ///     game.play(mv)?;
    /// }
    /// assert!(game.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose_in_ring(
        &mut self,
        game: &ring::Game,
        level: Level,
        seed: u64,
        cancel: &Cancel,
    ) -> Option<Move> {
        let budget = &mut Budget::new(crate::ring::limit_of(level), cancel);
        crate::ring::choose(game, level, seed, budget)
    }

    /// Proved bounds and an estimate for each legal move, in the order `1R 1L … 5L`. It returns
    /// before the limit once every margin is exact.
    pub fn analyse(&mut self, game: &Game, limit: Limit, cancel: &Cancel) -> Vec<MoveAnalysis> {
        self.analyse_for(game, limit, Stakes::default(), cancel)
    }

    /// As [`Self::analyse`], with the head start of these stakes included in every margin. The
    /// standing changes nothing, as the largest margin is the best under any.
    pub fn analyse_for(
        &mut self,
        game: &Game,
        limit: Limit,
        stakes: Stakes,
        cancel: &Cancel,
    ) -> Vec<MoveAnalysis> {
        let (goal, budget) = (Goal::of_game(stakes.terms), &mut Budget::new(limit, cancel));
        analysis::analyse(game, goal, &self.tables_for(game.rules()), self.threads.get(), budget)
    }

    /// Reviews `game.moves()[ply]`, with the history before it; none if there is no such move.
    ///
    /// On one thread and with [`Limit::Nodes`], such as [`MoveReview::LIMIT`], it repeats exactly.
    pub fn review_move(
        &mut self,
        game: &Game,
        ply: usize,
        limit: Limit,
        cancel: &Cancel,
    ) -> Option<MoveReview> {
        self.review_move_for(game, ply, limit, Stakes::default(), cancel)
    }

    /// As [`Self::review_move`], with the head start of these stakes included in every margin: with
    /// 10 given away, a lead of 6 on the board is a margin of −4, and a loss.
    pub fn review_move_for(
        &mut self,
        game: &Game,
        ply: usize,
        limit: Limit,
        stakes: Stakes,
        cancel: &Cancel,
    ) -> Option<MoveReview> {
        let (goal, budget) = (Goal::of_game(stakes.terms), &mut Budget::new(limit, cancel));
        review::review(game, ply, goal, &self.tables_for(game.rules()), self.threads.get(), budget)
    }

    pub(crate) fn decide(
        &self,
        game: &Game,
        level: Level,
        seed: u64,
        goal: Goal,
        limit: Option<Limit>,
        cancel: &Cancel,
    ) -> Option<Decision> {
        if let Some(animal) = Animal::of(level) {
            let budget = &mut Budget::new(limit.unwrap_or(Limit::Nodes(master::NODES)), cancel);
            let mv = animal.choose(game, goal, Pace::of(game, goal), seed, budget)?;
            return Some(Decision { mv, bounds: Bounds::UNKNOWN });
        }
        let tables = &self.tables_for(game.rules());
        let allowance = Allowance::under(game.rules(), tables);
        let budget = &mut Budget::new(limit.unwrap_or(Limit::Nodes(allowance.nodes)), cancel);
        let (threads, overtime_nodes) = match limit {
            Some(_) => (self.threads.get(), 0),
            None => (1, allowance.overtime_nodes),
        };
        let master = Master { game, goal, tables, threads, overtime_nodes };
        match limit {
            Some(Limit::Infinite) => master.decide_until_stopped(seed, budget),
            _ => master.decide(seed, budget),
        }
    }

    pub(crate) fn tables_for(&self, rules: Rules) -> Tables {
        Tables::for_rules(rules, &self.tables)
    }
}
