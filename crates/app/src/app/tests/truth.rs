//! The screen says what is so, and what is needed is in sight.

use oanquan_engine::Level;
use oanquan_rules::{Rules, Switch, Turn};

use super::coach::in_view;
use super::*;
use crate::content::{animals, lessons, switches};
use crate::screens::lesson::LessonScreen;
use crate::screens::switch::SwitchSheet;

#[test]
fn a_capture_and_a_loan_are_told_at_any_speed_and_text_size() {
    for fields in ["", r#""text-size": "150","#] {
        let mut table = Table::on(Screen::Home, fields);
        table.begin("[Rules folk]");
        table.play("3R");
        table.assert_shows("took 6 dân");
        table.play_all("1L 5L 5R 3L");
        assert!(table.shows("Borrowing") && !table.shows("captured dân go"), "{:?}", table.texts());
    }
}

#[test]
fn a_quan_pit_is_labelled_with_its_quan() {
    let labels = |record| {
        let table = Table::at(record, WIDE);
        [Pit::EAST, Pit::WEST].map(|pit| table.app.board().count_label(pit.into()))
    };
    assert_eq!(labels(""), ["10", "10"]);
    assert_eq!(
        labels("[Rules quan=5] [Position \"5,5,5,5,5/3Q/5,5,5,5,0/2 s 0Q 0 0\"]"),
        ["5+3", "2"]
    );
}

#[test]
fn the_pictures_of_a_switch_rest_on_what_they_are_about() {
    for value in switches::shown_values(Switch::Dan) {
        let board = switches::example(Switch::Dan, value).position().dan();
        assert_eq!(board[0].to_string(), value);
    }
    let ends = Switch::YoungQuan
        .values()
        .iter()
        .map(|it| switches::example(Switch::YoungQuan, it).position().dan());
    assert_eq!(ends.collect::<std::collections::HashSet<_>>().len(), 4);
}

#[test]
fn choosing_heaps_and_then_stones_leaves_the_rules_as_they_were() {
    for (rules, leaves_between) in [("standard", true), ("standard,dan=3", false), ("folk", true)] {
        let mut table = Table::on(Screen::Home, &format!(r#""rules": "{rules}","#));
        table.act(SwitchSheet::open(Switch::QuanForm));
        table.app.activate(("value", "heap").into());
        table.act(match leaves_between {
            true => SwitchSheet::open(Switch::QuanForm).after_closing(),
            false => Action::Several(Vec::new()),
        });
        assert_eq!(table.app.preferences.usual().rules.value(Switch::QuanForm), "heap");
        table.app.activate(("value", "stone").into());
        assert_eq!(table.app.preferences.usual().rules, rules.parse::<Rules>().unwrap());
    }
}

#[test]
fn no_level_wears_an_animals_face_and_two_people_hear_nothing_of_the_computer() {
    let faces: Vec<_> = Level::ALL
        .iter()
        .chain(Level::ANIMALS)
        .map(|&it| animals::playing_as(it).unwrap())
        .collect();
    assert!(faces.iter().all(|face| faces.iter().filter(|&other| other == face).count() == 1));
    let mut table = Table::on(Screen::NewGame, "");
    table.assert_shows("The computer never cheats");
    table.click("Two players");
    assert!(!table.shows("computer"));
}

#[test]
fn a_board_that_was_set_up_or_opened_counts_in_no_tally() {
    let mut table = Table::at("[Computer master] 1R 2R 4R 5L", WIDE);
    table.play("4L");
    table.begin("[Computer master] [Position \"0,0,1,0,0/0Q/1,0,0,0,0/0 s 40 8Q 0\"]");
    table.sow("3R".parse().unwrap());
    table.clicks(["Home", "Past games"]);
    assert!(
        table.texts().iter().filter(|it| it.contains("you won")).count() == 2
            && !table.shows("Won")
    );
}

#[test]
fn a_lesson_goes_back_a_step_to_the_board_that_it_had() {
    let mut table = Table::on(Screen::Home, "");
    table.act(LessonScreen::start(&lessons::ALL[0]));
    let mut seen = Vec::new();
    for (place, step) in lessons::ALL[0].steps.iter().enumerate() {
        if place > 0 {
            table.click("Next");
        }
        seen.push((*table.shown().position(), in_view(&table)));
        if let Some(goal) = step.goal {
            table.sow(
                Turn::all(table.shown().position()).find(|it| goal.is_met_by(it)).unwrap().mv(),
            );
        }
    }
    for step in seen.iter().rev().skip(1) {
        table.click("Previous step");
        assert_eq!(&(*table.shown().position(), in_view(&table)), step);
    }
}

#[test]
fn the_total_of_a_count_is_in_sight() {
    for fields in ["", r#""language": "de", "text-size": "150","#] {
        for size in [[360, 640], UPRIGHT, [844, 390], [1024, 600], WIDE] {
            for record in ["[Computer cat] 5R 3R", "[Match short] 5R 3R"] {
                let mut table = Table::on(Screen::Home, fields);
                table.send(Input::Resize(size, 1.0));
                table.begin(record);
                let total = table.app.language().say("count-total");
                assert!(in_view(&table).contains(&total), "{fields} {size:?} {record}");
            }
        }
    }
    for size in [[360, 640], UPRIGHT] {
        let mut table = Table::on(Screen::Home, "");
        table.send(Input::Resize(size, 1.0));
        table.act(LessonScreen::start(&lessons::ALL[8]));
        let mut counts = 0;
        for step in &lessons::ALL[8].steps {
            if let Some(goal) = step.goal {
                table.sow(
                    Turn::all(table.shown().position()).find(|it| goal.is_met_by(it)).unwrap().mv(),
                );
            }
            counts += usize::from(table.shows("Total"));
            assert_eq!(
                in_view(&table).contains("Total"),
                table.shows("Total"),
                "{size:?} {}",
                step.id
            );
            table.app.activate("lesson-next-step".into());
            table.send(Input::Tick(Duration::ZERO));
        }
        assert!(counts > 0);
    }
}

#[test]
fn no_arrow_covers_the_prompt() {
    for (record, size) in ["", "4R"]
        .into_iter()
        .flat_map(|it| [[844, 390], [720, 380], [360, 640], WIDE].map(|size| (it, size)))
    {
        for number in ['1', '2', '3', '4', '5'] {
            let mut table = Table::at(record, size);
            table.keys([Key::Character(number)]);
            let arrows = table.app.targets.iter().filter(|it| it.name.starts_with("Sow"));
            let mut texts = table
                .app
                .navigator
                .page
                .pieces
                .iter()
                .filter(|it| matches!(it.1, crate::ui::Piece::Text { .. }));
            assert!(
                texts.all(|(text, _)| arrows.clone().all(|it| !it.rect.overlaps(*text))),
                "{record} {size:?} {number}"
            );
        }
    }
}
