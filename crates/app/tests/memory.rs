//! A long sitting takes no more memory than a short one.

use std::alloc::System;

use cap::Cap;
use oanquan::{App, Input, Key, Launch, Screen, Speed};
use oanquan_rules::{Direction, Side};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

fn press(app: &mut App, name: &str) {
    let place = app.locate(name).unwrap_or_else(|| panic!("no {name}")).centre();
    drop((app.update(Input::Press(place)), app.update(Input::Release(place))));
}

/// The least that is held after any move of so many games.
fn play(app: &mut App, random: &mut Pcg32, games: usize) -> usize {
    let mut least = usize::MAX;
    for _ in 0..games {
        while let Some(mv) = app.session().game().legal_moves().choose(random) {
            let is_south = app.session().game().position().turn() == Side::South;
            let way = if is_south == (mv.direction() == Direction::Right) {
                Key::Right
            } else {
                Key::Left
            };
            for key in [Key::Character(char::from(b'0' + mv.number())), way] {
                drop(app.update(Input::Key(key)));
            }
            least = least.min(ALLOCATOR.allocated());
        }
        // New widths make the cache of shaped text fill, and so empty.
        drop(app.update(Input::Resize([random.random_range(1000..1300), 680], 1.0)));
        press(app, "Review");
        drop((app.frame(), app.update(Input::Back)));
        press(app, "Play again");
    }
    least
}

#[test]
#[ignore = "plays a thousand games; `cargo xtask test` runs it"]
fn memory_stays_flat_over_a_thousand_games() {
    let mut launch = Launch::default();
    (launch.speed, launch.screen) = (Some(Speed::Instant), Some(Screen::NewGame));
    let (mut app, mut random) = (App::new(launch), Pcg32::seed_from_u64(1));
    drop(app.update(Input::Resize([1280, 720], 1.0)));
    ["Two players", "Play"].into_iter().for_each(|name| press(&mut app, name));
    // A leak would show in the troughs, where that cache is empty.
    let troughs = [100, 300, 300, 300].map(|games| play(&mut app, &mut random, games));
    println!("the troughs, in bytes: {troughs:?}");
    assert!(troughs[3] < troughs[1] + 100_000);
}
