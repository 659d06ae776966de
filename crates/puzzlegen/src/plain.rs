//! The puzzles of [`Order::shipped`](crate::Order::shipped), which no narrowed order repeats.
//!
//! They are embedded, so that an order gives the same packs whatever files lie beside them.

use oanquan_rules::{Game, Position, Rules};

const PUZZLES: &str = include_str!("../data/plain-puzzles.txt");

/// The solutions of those under these rules.
pub(crate) fn lines(rules: Rules) -> impl Iterator<Item = Game> {
    let start = format!("{rules} | ");
    PUZZLES.lines().filter_map(move |row| {
        let (position, moves) = row.strip_prefix(&start)?.split_once(" | ")?;
        let mut game = Game::from_position(Position::parse(position, rules).ok()?);
        for mv in moves.split(' ') {
            game.play(mv.parse().ok()?).ok()?;
        }
        Some(game)
    })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use oanquan_engine::Pack;

    use super::*;
    use crate::Order;

    #[test]
    fn they_are_those_that_ship() {
        let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/puzzles");
        let read = |name| Pack::from_bytes(&std::fs::read(directory.join(name)).unwrap()).unwrap();
        for order in Order::shipped(Order::DEFAULT_SEED) {
            let packs: Vec<_> = order.file_names().into_iter().map(read).collect();
            let lines: Vec<_> = lines(order.rules).collect();
            let shipped =
                packs.iter().flat_map(Pack::puzzles).map(|it| (it.position(), it.solution()));
            assert!(shipped.eq(lines.iter().map(|line| (line.start(), line.moves()))));
        }
    }
}
