//! The figurines move, a hand deals the stones, and a win is celebrated.

use glam::Vec3Swizzles;
use oanquan_engine::Level;
use oanquan_render::{Actor, Figurine, Motion, Posture, Rect, Scene};

use super::*;
use crate::content::animals;
use crate::content::ladder::RUNGS;
use crate::player::Setting;
use crate::table::{Activity, BoardAction, Mood};
use crate::ui::{Piece, icons};

/// After 3R the person has beaten the duck.
const ALL_BUT_WON: &str = "[Computer duck] [Position \"5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0\"] 5R";

fn opponent(scene: &Scene) -> Actor {
    let (figurine, placement) = scene.figure.clone().expect("an opponent");
    Actor::new(figurine, placement).in_posture(scene.figure_posture.clone())
}

impl Table {
    fn just_won() -> Self {
        let mut table = Self::launched(Launch::default(), WIDE);
        table.begin(ALL_BUT_WON);
        table.settle();
        table.play("3R");
        table.keys([Key::Space]);
        table
    }

    fn opponent(&self) -> Actor {
        opponent(&self.app.scene())
    }

    fn stars_shown(&self) -> usize {
        let pieces = self.app.navigator.page.pieces.iter();
        pieces
            .filter(|(_, piece)| matches!(piece, Piece::Icon(icon, _) if *icon == icons::STAR))
            .count()
    }
}

#[test]
fn the_figurine_sulks_thinks_sows_cheers_and_wins() {
    let mut table = Table::at("[Computer hard]", WIDE);
    table.play("5R");
    let mut moods = Vec::new();
    let mut look =
        |table: &mut Table| moods.push(table.app.navigator.game.mood(Side::North.into()));
    table.watch(&mut look);
    table.answer();
    table.watch(&mut look);
    moods.retain(|&mood| mood != Mood::Calm);
    moods.dedup();
    assert_eq!(moods[..4], [Mood::Sulk, Mood::Think, Mood::Hold, Mood::Cheer]);
    let Actor { figurine, posture, .. } = table.opponent();
    assert_eq!(posture, figurine.posture(Motion::Win, 9.0));
    assert!(table.heard.contains(&Noise::Gong) && table.heard.last() == Some(&Noise::Farewell));
}

#[test]
fn each_animal_has_every_motion_and_a_hand_of_its_own() {
    let mut hands = vec![Figurine::usual_hand()];
    for (id, figurine) in animals::ALL.iter() {
        for &motion in Motion::ALL {
            let moments = (0..=8_u8).map(|step| figurine.seconds(motion) * f32::from(step) / 8.0);
            let postures: Vec<_> = moments.map(|at| figurine.posture(motion, at)).collect();
            assert!(postures.iter().any(|it| *it != Posture::REST), "{id} does not {motion:?}");
            if matches!(motion, Motion::Blink | Motion::Greet | Motion::Sow) {
                assert_eq!(postures[8], Posture::REST, "{id} is left so by {motion:?}");
            }
        }
        let [won, lost] = [Motion::Win, Motion::Lose].map(|motion| figurine.posture(motion, 9.0));
        assert_ne!(won, lost, "{id}");
        let place = glam::Affine3A::IDENTITY;
        let hand = Actor::new(figurine.clone(), place).reaching(place).remove(0).figurine;
        assert!(!hands.contains(&hand), "{id}");
        hands.push(hand);
    }
}

#[test]
fn it_blinks_and_follows_the_stones_and_then_is_still() {
    let mut table = Table::at("[Computer cat] 4R 2R", WIDE);
    let figurine = table.opponent().figurine;
    let shut = (0..20_u8).map(|step| figurine.posture(Motion::Blink, f32::from(step) * 0.01));
    assert!(shut.filter(|it| *it != Posture::REST).count() > 10);
    table.send(Input::Tick(Duration::from_secs(2)));
    let mut has_blinked = false;
    table.watch(|table| has_blinked |= table.opponent().posture != Posture::REST);
    assert!(has_blinked && table.opponent().posture == Posture::REST);

    let [left, right] = [1, 5].map(|pit| {
        table.act(BoardAction::Pick(pit));
        table.settle();
        let actor = table.opponent();
        actor.corners().map(|corner| corner.x).sum::<f32>()
    });
    assert!(left < right, "its head turns to the pit that is picked");
}

#[test]
fn the_handful_lies_in_the_hand_and_the_gap_is_patted() {
    let mut table = Table::at("", WIDE);
    table.play("3R");
    let (mut carried, mut patted) = (0, Vec::new());
    table.watch(|table| {
        let (scene, timeline) = (table.app.scene(), &table.app.navigator.game.tabletop.timeline);
        let Some(hand) = scene.actors.first().map(|actor| actor.placement) else { return };
        let palm = glam::Vec3::from(hand.translation);
        if timeline.hand().is_some_and(|hand| hand.dealing.is_some()) {
            let is_held = |at: glam::Vec3| at.y > palm.y && at.distance(palm) < 0.4;
            let held = scene.stones.iter().filter(|stone| is_held(stone.pose.position)).count();
            assert!(held >= timeline.moment().stage.hand().0.into());
            carried += held;
        }
        if hand.y_axis.y < -0.9 && palm.y < 0.2 {
            patted.push(palm.xz());
        }
    });
    let gap = table.app.navigator.game.tabletop.timeline.moment().captures[0].gap;
    assert!(carried > 100 && !patted.is_empty());
    assert!(patted.iter().all(|at| at.distance(hollow(gap.pit()).centre().xz()) < 0.1));
    assert!(table.app.scene().actors.is_empty(), "the hand has gone");
}

#[test]
fn every_opponent_is_whole_and_large_and_hides_no_pit() {
    let levels = RUNGS.iter().map(|rung| rung.level).chain([Level::Easy, Level::Master]);
    for (level, tag) in
        levels.flat_map(|level| ["Computer", "SouthComputer"].map(|tag| (level, tag)))
    {
        for size in [[360, 640], UPRIGHT, [768, 1024], [844, 390], [1024, 600], WIDE, [2560, 1080]]
        {
            let mut table = Table::at(&format!("[{tag} {}]", level.name()), size);
            table.send(Input::Tick(Duration::from_secs(9)));
            let (scene, window) =
                (table.app.scene(), Rect::at(Vec2::ZERO, table.app.viewport.size));
            let Actor { figurine, placement, .. } = opponent(&scene);
            let (min, max) = figurine.bounds();
            // The middles of its box's faces, as the corners of the box are empty.
            let middle = min.midpoint(max);
            let ends = glam::Vec3::AXES.map(|axis| axis * (max - middle));
            let ends = ends.into_iter().flat_map(|it| [middle + it, middle - it]);
            let seen =
                Rect::bounding(ends.map(|it| scene.camera.project(placement.transform_point3(it))));
            let who = format!("{tag} {level:?} at {size:?}: {seen:?}");
            assert!(window.contains(seen.min) && window.contains(seen.max), "{who}");
            assert!(tag != "Computer" || seen.size().max_element() >= 56.0, "{who}");
            let lips = Hollow::PITS.into_iter().flat_map(Hollow::outline);
            assert!(!lips.map(|it| scene.camera.project(it)).any(|it| seen.contains(it)), "{who}");
            assert_eq!(placement.translation.z > 0.0, tag == "SouthComputer", "{who}");
        }
    }
}

#[test]
fn the_stars_arrive_one_by_one_and_then_the_next_animal() {
    let mut table = Table::just_won();
    let mut seen = Vec::new();
    table.watch(|table| seen.push((table.stars_shown(), table.app.scene().actors.len())));
    seen.dedup();
    assert_eq!(seen, [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1)]);
    assert_eq!(
        Some(&table.app.scene().actors[0].figurine),
        animals::playing_as(RUNGS[2].level).as_ref()
    );
    table.heard.retain(|noise| matches!(noise, Noise::Star(_)));
    assert_eq!(table.heard, [1, 2, 3].map(Noise::Star));
}

#[test]
fn a_key_instant_speed_and_reduced_motion_each_show_the_win_at_once() {
    let ways: [fn(&mut Table); 3] = [
        |table| table.keys([Key::Left]),
        |table| table.act(Action::Adjust(Setting::Speed, 2)),
        |table| table.act(Action::Adjust(Setting::ReducedMotion, 1)),
    ];
    for (way, cut_short) in ways.into_iter().enumerate() {
        let mut table = Table::just_won();
        assert_eq!(table.stars_shown(), 0);
        cut_short(&mut table);
        assert_eq!((table.stars_shown(), table.app.scene().actors.len()), (3, 1), "{way}");
        assert_eq!(table.app.is_animating(), way == 0, "only the camera and the loser go on");
    }
}

#[test]
fn with_reduced_motion_no_hand_comes_and_a_figurine_only_changes_its_posture() {
    let mut table = Table::at("[Computer chick] 3R", WIDE);
    table.act(Action::Adjust(Setting::ReducedMotion, 1));
    table.reply("1R".parse().unwrap());
    let mut seen = Vec::new();
    table.watch(|table| {
        assert!(table.app.scene().actors.is_empty());
        seen.push(table.opponent());
    });
    let frames = seen.len();
    seen.dedup();
    assert!(seen.len() * 20 < frames && seen.iter().all(|it| it.placement == seen[0].placement));
}

#[test]
fn leaving_a_celebration_ends_it() {
    let mut table = Table::just_won();
    table.act(Action::GoHome);
    table.settle();
    assert!(table.app.scene().actors.is_empty());
    assert!(!table.heard.iter().any(|noise| matches!(noise, Noise::Star(_))));
}
