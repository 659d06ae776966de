//! Long lists, by touch, wheel and key; and every screen with a remote alone.

use glam::vec2;

use super::tour::every_screen;
use super::*;
use crate::shell::Touch;
use crate::ui::Id;

fn ladder() -> Table {
    Table::launched(Launch { screen: Some(Screen::Ladder), ..Launch::default() }, UPRIGHT)
}

fn top(table: &Table) -> f32 {
    table.app.navigator.top_page().scroll.as_ref().unwrap().content().min.y
}

#[test]
fn a_finger_drags_and_flings_a_list_and_presses_nothing() {
    let mut table = ladder();
    let (from, start) = (table.app.locate("Pig").unwrap().centre(), top(&table));
    table.send(Input::Touch(1, Touch::Down, from));
    for step in 1..=10 {
        table.send(Input::Touch(1, Touch::Move, from - Vec2::Y * 20.0 * step as f32));
        table.send(Input::Tick(Duration::from_millis(16)));
    }
    assert_eq!(top(&table), start - 200.0);
    table.send(Input::Touch(1, Touch::Up, from - Vec2::Y * 200.0));
    table.settle();
    assert!(top(&table) < start - 400.0 && table.shows("Ladder"));
    assert!(table.app.locate("Chick").is_none(), "what is out of view cannot be pressed");
}

#[test]
fn the_wheel_and_the_page_keys_reach_both_ends() {
    let mut table = ladder();
    let start = top(&table);
    for lines in [-1000.0, f32::NAN] {
        table.send(Input::Wheel(lines));
    }
    assert!(table.app.locate("Turtle").is_some());
    table.keys([Key::PageUp; 9]);
    assert_eq!(top(&table), start);
    table.keys([Key::PageDown; 9]);
    table.tap(table.app.locate("Turtle").unwrap().centre());
    table.keys([Key::Escape]);
    assert!(table.app.locate("Turtle").is_some(), "a sheet is found as it was left");
}

#[test]
fn a_held_arrow_runs_down_a_list_and_a_held_key_presses_nothing() {
    let mut table = ladder();
    for key in [Key::Down; 40].into_iter().chain([Key::Enter, Key::Escape]) {
        table.send(Input::HeldKey(key));
    }
    assert!(table.app.locate("Turtle").is_some() && table.app.navigator.sheet_count() == 1);

    let mut table =
        Table::launched(Launch { screen: Some(Screen::Game), ..Launch::default() }, WIDE);
    table.keys([Key::Character('3')]);
    table.send(Input::HeldKey(Key::Right));
    assert!(table.app.picked().is_some());
}

#[test]
fn the_wheel_scrolls_a_review_and_zooms_the_board_beside_it() {
    let mut table =
        Table::launched(Launch { screen: Some(Screen::Editor), ..Launch::default() }, [844, 390]);
    let (camera, start) = (table.app.camera.current(), top(&table));
    table.send(Input::Move(vec2(700.0, 200.0)));
    table.send(Input::Wheel(-1.0));
    assert!(top(&table) < start && table.app.camera.current() == camera);
    table.send(Input::Move(vec2(200.0, 200.0)));
    table.send(Input::Wheel(1.0));
    assert_ne!(table.app.camera.current(), camera);
}

/// Tries every arrow in every state that the arrows lead to.
fn assert_a_remote_reaches_everything(table: &mut Table) {
    let offset = |table: &Table| {
        table
            .app
            .navigator
            .top_page()
            .scroll
            .as_ref()
            .map_or(0.0, |it| it.window.min.y - it.content().min.y)
    };
    let mut reached: Vec<(Option<Id>, f32)> = Vec::new();
    let mut open = vec![(table.app.focus.id, offset(table))];
    while let Some(state) = open.pop() {
        // One visit to a control is enough, unless the list has since been scrolled past it.
        if reached.iter().any(|it| it.0 == state.0 && (it.1 - state.1).abs() < 1.0) {
            continue;
        }
        for heading in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
            let back = state.1 - offset(table);
            table.app.navigator.top_page_mut().scroll_by(back);
            table.app.gather_targets();
            table.app.focus.id = state.0;
            table.app.steer(heading);
            let is_new = table.app.focus.id == state.0
                || !reached.iter().any(|it| it.0 == table.app.focus.id);
            open.extend(is_new.then(|| (table.app.focus.id, offset(table))));
        }
        reached.push(state);
    }
    let place = format!("at {} in {:?}", table.app.viewport.size, table.texts());
    for target in &table.app.targets {
        assert!(reached.iter().any(|it| it.0 == Some(target.id)), "{} {place}", target.name);
    }
    if let Some(scroll) = &table.app.navigator.top_page().scroll {
        // Only padding may stay out of sight.
        let hidden = scroll.content().size().y - scroll.window.size().y;
        for end in [0.0, hidden] {
            assert!(reached.iter().any(|it| (it.1 - end).abs() < 12.0), "the end at {end} {place}");
        }
    }
}

#[test]
fn four_arrows_reach_every_control_and_every_word() {
    for size in [[1024, 600], [360, 640], [844, 390]] {
        let mut table = Table::at("", size);
        table.app.today = Day::new(2026, 12, 25);
        every_screen(&mut table, &mut |table| {
            table.app.camera.finish();
            table.send(Input::Tick(Duration::ZERO));
            assert_a_remote_reaches_everything(table);
        });
    }
}

#[test]
fn back_always_leads_to_the_home_screen_or_the_menu() {
    for screen in [Screen::Ladder, Screen::Lessons, Screen::Puzzles, Screen::Rules, Screen::Editor]
    {
        let mut table = Table::on(screen, "");
        table.keys([Key::Enter, Key::Escape, Key::Escape, Key::Escape]);
        table.assert_shows("The Vietnamese game");
    }
}
