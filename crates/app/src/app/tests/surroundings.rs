//! The camera, the sounds, and coming to rest.

use glam::vec2;
use oanquan_render::{Quality, Rect, board_outline};

use super::*;
use crate::content::animals;
use crate::shell::Touch;
use crate::sound::Ground;
use crate::text::Language;

impl Table {
    fn board_size(&self) -> f32 {
        Rect::bounding(board_outline().map(|point| self.app.camera.current().project(point)))
            .size()
            .max_element()
    }

    fn drag(&mut self, from: Vec2, by: Vec2) {
        for input in [
            Input::Press(from),
            Input::Move(from + by / 2.0),
            Input::Move(from + by),
            Input::Release(from + by),
        ] {
            self.send(input);
        }
    }
}

#[test]
fn the_view_turns_and_zooms_within_limits_and_is_reset() {
    let mut table = Table::at("", WIDE);
    let (usual, size) = (table.app.camera.current(), table.board_size());
    table.drag(vec2(640.0, 600.0), vec2(5.0, 5.0));
    assert_eq!(table.app.camera.current(), usual, "a shaky tap turns nothing");

    table.drag(vec2(640.0, 600.0), vec2(9000.0, -9000.0));
    let turned = table.app.camera.current().viewpoint();
    assert_eq!((turned.around, turned.above), (-0.6, 0.55));
    table.keys([Key::Character('3'), Key::Right]);
    assert_eq!(table.moves(), ["3R"], "the keys still point along the row");
    table.click("Reset");
    table.settle();
    assert_eq!(table.app.camera.current(), usual);

    for factor in [f32::NAN, 100.0] {
        table.send(Input::Zoom(factor));
    }
    assert!((table.board_size() / size - 1.6).abs() < 0.01);
    table.keys([Key::Character('v'); 2]);
    table.settle();
    assert!(table.app.camera.current().viewpoint().above > 1.55, "straight down");
}

#[test]
fn one_finger_plays_and_two_pinch() {
    let mut table = Table::at("", UPRIGHT);
    let (pit, size) = (table.pit(Pit::row(Side::South)[2]), table.board_size());
    let up = Vec2::NEG_Y * 100.0;
    for (finger, touch, position) in [
        (1, Touch::Down, pit),
        (2, Touch::Down, pit - up * 3.0),
        (1, Touch::Move, pit + up),
        (2, Touch::Up, pit - up * 3.0),
        (1, Touch::Up, pit + up),
    ] {
        table.send(Input::Touch(finger, touch, position));
    }
    assert!(table.moves().is_empty() && (table.board_size() / size - 4.0 / 3.0).abs() < 0.01);

    let pit = table.pit(Pit::row(Side::South)[1]);
    for (touch, position) in [(Touch::Down, pit), (Touch::Move, pit + up), (Touch::Up, pit + up)] {
        table.send(Input::Touch(7, touch, position));
    }
    assert_eq!(table.moves(), ["2R"]);
}

#[test]
fn there_are_twelve_animals_each_with_a_name() {
    let ids: Vec<&str> = animals::ALL.iter().map(|(id, _)| *id).collect();
    assert_eq!(
        ids.join(" "),
        "chick duck pig toad cat dog buffalo crane douc elephant saola turtle"
    );
    assert!(ids.iter().all(|id| Language::default().say(&format!("animal-{id}")).len() < 16));
}

#[test]
fn each_stone_is_heard_to_land_unless_the_sound_is_off() {
    let mut table = Table::at("", WIDE);
    table.play("3R");
    table.settle();
    let landings = table.heard.iter().filter(|noise| matches!(noise, Noise::Landing(..)));
    assert_eq!(landings.count(), 10 + 6, "the drops, and the capture");
    assert!(table.heard.iter().any(|noise| matches!(noise, Noise::Landing(_, Ground::Wood))));
    assert_eq!(table.heard.iter().filter(|&&noise| noise == Noise::Pat).count(), 2);

    table.keys([Key::Character('m')]);
    table.heard.clear();
    table.play("1R");
    table.settle();
    assert!(table.heard.is_empty() && table.profile.unwrap().contains("\"sound\": \"off\""));
}

#[test]
fn a_win_is_greeted_once() {
    let mut table = Table::at("5R", WIDE);
    table.play("3R");
    table.settle();
    table.keys([Key::Left, Key::Space]);
    assert_eq!(table.heard.iter().filter(|&&noise| noise == Noise::Victory).count(), 1);
}

#[test]
fn all_is_still_within_ten_seconds_at_every_tier() {
    for &quality in Quality::ALL {
        let saved = Some(session("[Computer easy] 3R"));
        let mut table =
            Table::launched(Launch { quality: Some(quality), saved, ..Launch::default() }, WIDE);
        table.click("Continue");
        let stirring = table.settle();
        assert!(
            stirring < Duration::from_secs(10)
                && (quality == Quality::High) == (stirring.as_secs() >= 5)
        );
        let still = table.app.frame();
        table.send(Input::Tick(Duration::from_secs(60)));
        assert_eq!(table.app.frame(), still);
    }
}

#[test]
fn slow_frames_lower_the_quality_unless_the_player_chose_it() {
    for (chosen, expected) in [(None, Quality::Low), (Some(Quality::High), Quality::High)] {
        let mut table = Table::launched(Launch { quality: chosen, ..Launch::default() }, WIDE);
        table.send(Input::Adapter(Quality::High));
        assert_eq!(table.app.frame().scene.quality, Quality::High);
        table.clicks(["New game", "Play"]);
        for _ in 0..3 {
            table.keys([Key::Character('v')]);
            (0..20).for_each(|_| table.send(Input::Tick(Duration::from_millis(45))));
        }
        assert_eq!(table.app.frame().scene.quality, expected);
    }
}
