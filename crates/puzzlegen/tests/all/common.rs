//! The packs that ship with the game.

use std::path::Path;

use oanquan_engine::Pack;
use oanquan_puzzlegen::{Narrowing, Order};
use oanquan_rules::Rules;

/// The six packs under `standard`, the one under `folk`, and the two with both quan.
pub(crate) fn shipped() -> Vec<Pack> {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/puzzles");
    let read = |name| std::fs::read(directory.join(name)).expect("the pack is there");
    let mut orders = Order::shipped(Order::DEFAULT_SEED);
    let both_quan = Narrowing::default().with_quan(2);
    orders.extend(Order::narrowed(Rules::STANDARD, Order::DEFAULT_SEED, None, both_quan));
    let files = orders.iter().flat_map(Order::file_names).map(read);
    files.map(|bytes| Pack::from_bytes(&bytes).expect("the pack reads")).collect()
}
