//! The packs that ship with the game.

use std::path::Path;

use oanquan_engine::Pack;
use oanquan_puzzlegen::Order;

/// The six packs under `standard`, then the one under `folk`.
pub(crate) fn shipped() -> Vec<Pack> {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/puzzles");
    let read = |name| std::fs::read(directory.join(name)).expect("the pack is there");
    let orders = Order::shipped(Order::DEFAULT_SEED);
    let files = orders.iter().flat_map(Order::file_names).map(read);
    files.map(|bytes| Pack::from_bytes(&bytes).expect("the pack reads")).collect()
}
