//! The small pictures of How to play, set up under any rules.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use oanquan_rules::{Game, Move, Pit, Position, Rules, Setup, Side, Stones};
use serde::Deserialize;

use super::{Parsed, built_in};

/// By the topic's name.
static SCENES: LazyLock<BTreeMap<String, Scene>> = LazyLock::new(|| {
    built_in("How to play", toml::from_str(include_str!("../../../../assets/how-to-play.toml")))
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Scene {
    south: [u8; 5],
    north: [u8; 5],
    #[serde(default)]
    east: u8,
    #[serde(default)]
    west_is_taken: bool,
    #[serde(default)]
    north_moves: bool,
    #[serde(rename = "move")]
    mv: Parsed<Move>,
}

impl Scene {
    fn setup(&self, rules: Rules) -> Setup {
        let mut setup = Setup::start(rules);
        for (side, row) in [(Side::South, self.south), (Side::North, self.north)] {
            for (pit, dan) in Pit::row(side).into_iter().zip(row) {
                setup.pits[pit] = Stones::dan(dan);
            }
        }
        setup.pits[Pit::EAST].dan += self.east;
        if self.west_is_taken {
            setup.piles[Side::North].quan = setup.pits[Pit::WEST].quan;
            setup.pits[Pit::WEST] = Stones::NONE;
        }
        let left = rules.all_stones().dan - setup.pits.iter().map(|it| it.dan).sum::<u8>();
        (setup.piles[Side::South].dan, setup.piles[Side::North].dan) = (left - left / 2, left / 2);
        Setup { turn: if self.north_moves { Side::North } else { Side::South }, ..setup }
    }
}

/// The game that shows a topic. One with no scene of its own shows the board at the start.
pub(crate) fn picture(topic: &str, rules: Rules) -> Game {
    let Some(scene) = SCENES.get(topic) else { return Game::new(rules) };
    let (position, Parsed(mv)) =
        (built_in(topic, Position::new(scene.setup(rules), rules)), scene.mv);
    let (position, mv) = match rules.allows(mv.direction()) {
        true => (position, mv),
        false => (position.mirrored(), mv.mirrored()),
    };
    let mut game = Game::from_position(position);
    built_in(topic, game.play(mv));
    game
}

#[cfg(test)]
mod tests {
    use oanquan_rules::{Chains, Preset, QuanForm, StopReason, Switch, Turn};

    use super::*;

    fn with_each_change(rules: Rules) -> impl Iterator<Item = Rules> {
        let values =
            Switch::ALL.iter().flat_map(|&it| it.values().iter().map(move |&value| (it, value)));
        values.filter_map(move |(switch, value)| rules.with(switch, value).ok())
    }

    #[test]
    fn each_picture_shows_what_its_sentence_says_under_any_two_changes_to_a_preset() {
        let presets = Preset::ALL.iter().map(|preset| preset.rules());
        for rules in presets.flat_map(with_each_change).flat_map(with_each_change) {
            let turn = |topic| {
                let game = picture(topic, rules);
                Turn::of(game.start(), game.moves()[0]).unwrap()
            };
            let does = |topic| {
                (turn(topic).relays(), turn(topic).captures(), turn(topic).outcome().is_some())
            };
            let switches = rules.switches();
            let lifts = matches!(switches.quan_form, QuanForm::Heap | QuanForm::StoneLift);
            let captures = if switches.chains == Chains::On { 2 } else { 1 };
            assert_eq!(
                ["sow", "relay", "stop", "capture", "refill", "end"].map(does),
                [
                    (0, 0, false),
                    (1, 0, false),
                    (lifts.into(), 0, false),
                    (0, captures, false),
                    (0, 0, false),
                    (0, 1, true)
                ],
                "{rules}"
            );
            assert_eq!(
                matches!(turn("stop").stop(), Some(StopReason::QuanPit(_))),
                !lifts,
                "{rules}"
            );
            assert!(
                turn("refill").forces_refill() && !turn("refill").forces_borrowing(),
                "{rules}"
            );
        }
    }
}
