//! What `analyse` calls proved.

mod common;

use common::game;
use oanquan_engine::{Cancel, Engine, Limit};

#[test]
fn a_move_that_repeats_is_worth_the_count_there() {
    let game = game("standard", "0,0,0,1,0/0Q/0,0,1,0,0/0 s 21Q 27 0", "4R 3R 5L 4L 4R 3R 5L");
    let moves = Engine::new().analyse(&game, Limit::Nodes(5000), &Cancel::default());
    let repeating = moves.iter().find(|it| it.mv.to_string() == "4L").unwrap();
    assert_eq!((repeating.bounds.exact(), repeating.estimate), (Some(-4), -4));
}
