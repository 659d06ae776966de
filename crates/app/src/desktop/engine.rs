//! The engine as the desktop has it: with the tables of the cache directory, and a small one built in
//! the background for rules that have none.

use std::sync::mpsc::{Receiver, Sender, channel};

use oanquan_engine::{Cancel, Engine, Table, cache_dir};
use oanquan_rules::Rules;

use super::complain;
use crate::play::{Reply, Request};

pub(super) struct DesktopEngine {
    engine: Engine,
    /// The rules that a table has been wanted for.
    rules_seen: Vec<Rules>,
    built: (Sender<Table>, Receiver<Table>),
    closing: Cancel,
}

impl DesktopEngine {
    pub(super) fn new() -> Self {
        Self {
            engine: Engine::new(),
            rules_seen: Vec::new(),
            built: channel(),
            closing: Cancel::default(),
        }
    }

    pub(super) fn answer(&mut self, request: &Request, cancel: &Cancel) -> Option<Reply> {
        if let Some(rules) = request.rules_for_tables().filter(|it| !self.rules_seen.contains(it)) {
            self.find_tables(rules);
        }
        self.built.1.try_iter().for_each(|table| self.engine.add_table(table));
        request.answer(&mut self.engine, cancel)
    }

    fn find_tables(&mut self, rules: Rules) {
        if let Some(folder) = cache_dir().filter(|_| self.rules_seen.is_empty()) {
            for unused in self.engine.load_tables(&folder) {
                complain(&format!("oanquan: {unused}"));
            }
        }
        self.rules_seen.push(rules);
        if !self.engine.has_table(rules) {
            let (built, closing) = (self.built.0.clone(), self.closing.clone());
            std::thread::spawn(move || {
                Table::build_small(rules, &closing).map(|table| built.send(table))
            });
        }
    }
}

impl Drop for DesktopEngine {
    fn drop(&mut self) {
        self.closing.cancel();
    }
}

#[cfg(test)]
mod tests {
    use oanquan_engine::Level;
    use oanquan_rules::{Game, Position};

    use super::*;
    use crate::play::{Query, Question};

    #[test]
    fn changed_rules_get_a_table_without_holding_up_a_move() {
        let rules: Rules = "quan=5".parse().unwrap();
        let game = Game::from_position(
            Position::parse("0,0,0,1,0/0/0,1,0,0,0/1Q s 23Q 24 0", rules).unwrap(),
        );
        let query = Query::Two(&game, Question::Move(Level::Master), Default::default());
        let request = Request::new(1, query, 0);
        let mut engine = DesktopEngine::new();
        // As if it had played before, so that the real cache directory is left out of it.
        engine.rules_seen.push(Rules::STANDARD);
        assert!(!engine.engine.has_table(rules));
        assert!(engine.answer(&request, &Cancel::default()).is_some());
        while !engine.engine.has_table(rules) {
            let table = engine.built.1.recv_timeout(std::time::Duration::from_secs(300)).unwrap();
            engine.built.0.send(table).unwrap();
            engine.answer(&request, &Cancel::default());
        }
    }
}
