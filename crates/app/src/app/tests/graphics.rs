//! What the app makes of the adapter that it has, or of having none.

use oanquan_render::{Quality, Rect, board_outline};

use super::*;

fn quality(table: &mut Table) -> Quality {
    table.app.frame().scene.quality
}

fn ticks(table: &mut Table, count: usize, milliseconds: u64) {
    (0..count).for_each(|_| table.send(Input::Tick(Duration::from_millis(milliseconds))));
}

#[test]
fn ticks_in_which_the_scene_is_not_drawn_are_no_evidence() {
    for milliseconds in [16, 100] {
        let mut table = Table::at("", WIDE);
        ticks(&mut table, 150, milliseconds);
        assert_eq!(quality(&mut table), Quality::Medium);
    }
}

#[test]
fn quick_sowing_does_not_raise_the_tier_and_quick_glides_do() {
    let mut table = Table::at("", WIDE);
    table.play("3R");
    ticks(&mut table, 320, 10);
    assert!(table.app.is_animating());
    assert_eq!(quality(&mut table), Quality::Medium);
    table.keys([Key::Character('v')]);
    ticks(&mut table, 130, 8);
    assert_eq!(quality(&mut table), Quality::High);
}

#[test]
fn ticks_of_no_time_hide_no_slow_frame_and_a_new_adapter_forgets_none() {
    let mut table = Table::at("", WIDE);
    table.play("3R");
    for _ in 0..40 {
        for milliseconds in [60, 0, 0] {
            table.keys([Key::Character('v')]);
            ticks(&mut table, 1, milliseconds);
        }
    }
    assert_eq!(quality(&mut table), Quality::Low);
    table.send(Input::Adapter(Quality::Medium));
    assert_eq!(quality(&mut table), Quality::Low);
}

#[test]
fn with_no_adapter_home_shows_the_board_and_no_leaves_stir() {
    let board_width = |table: &mut Table| {
        let camera = table.app.frame().scene.camera;
        Rect::bounding(board_outline().map(|point| camera.project(point))).size().x
    };
    let launch = Launch { quality: Some(Quality::High), ..Launch::default() };
    let mut table = Table::launched(launch, WIDE);
    let in_the_yard = board_width(&mut table);
    table.send(Input::NoAdapter);
    table.keys([Key::Next]);
    assert!(table.settle() < Duration::from_secs(2));
    assert!(board_width(&mut table) > 1.5 * in_the_yard);
    table.send(Input::Adapter(Quality::Medium));
    table.settle();
    assert_eq!((board_width(&mut table), quality(&mut table)), (in_the_yard, Quality::High));
}
