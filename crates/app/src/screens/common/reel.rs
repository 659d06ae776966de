//! Small games that play by themselves, side by side, a few times over.

use oanquan_render::Board;
use oanquan_rules::Game;

use crate::table::Timeline;

/// Seconds to look at the boards before the moves, and at what has changed after them.
const PAUSES: [f32; 2] = [1.0, 2.5];
/// Then they stand still, so that the game can go idle.
const ROUNDS: u8 = 3;

pub(in crate::screens) struct Reel {
    scenes: Vec<(Game, Timeline)>,
    rounds_left: u8,
    /// What is left of the pause before the moves, and of the one after them.
    pauses: [f32; 2],
}

fn staged(example: &Game) -> Timeline {
    let mut game = Game::from_position(*example.start());
    let mut timeline = Timeline::new(&game);
    for &mv in example.moves() {
        let Ok(steps) = game.play(mv) else { break };
        timeline.add_turn(&game, mv, &steps, true);
    }
    timeline
}

impl Reel {
    /// A still one only shows how its games end, until it is asked to play.
    pub(in crate::screens) fn new(games: impl IntoIterator<Item = Game>, is_still: bool) -> Self {
        let scenes = games.into_iter().map(|game| {
            let timeline = if is_still { Timeline::new(&game) } else { staged(&game) };
            (game, timeline)
        });
        let rounds_left = if is_still { 0 } else { ROUNDS - 1 };
        Self { scenes: scenes.collect(), rounds_left, pauses: PAUSES }
    }

    pub(in crate::screens) fn scenes(&self) -> impl Iterator<Item = &(Game, Timeline)> {
        self.scenes.iter()
    }

    fn is_sowing(&self) -> bool {
        self.scenes.iter().any(|(_, timeline)| timeline.is_playing())
    }

    /// Plays them all once more.
    pub(in crate::screens) fn replay(&mut self) {
        for (game, timeline) in &mut self.scenes {
            *timeline = staged(game);
        }
        (self.rounds_left, self.pauses) = (0, PAUSES);
    }

    /// Plays one at once, while the others rest.
    pub(in crate::screens) fn play_only(&mut self, place: usize) {
        for (other, (game, timeline)) in self.scenes.iter_mut().enumerate() {
            if other == place { *timeline = staged(game) } else { timeline.skip() }
        }
        (self.rounds_left, self.pauses) = (0, [0.0; 2]);
    }

    pub(in crate::screens) fn is_playing(&self) -> bool {
        self.rounds_left > 0 || self.is_sowing()
    }

    pub(in crate::screens) fn advance(&mut self, seconds: f32) {
        if self.pauses[0] > 0.0 {
            self.pauses[0] -= seconds;
        } else if self.is_sowing() {
            for (_, timeline) in &mut self.scenes {
                timeline.advance(seconds, Board::Wood);
            }
        } else if self.pauses[1] > 0.0 {
            self.pauses[1] -= seconds;
        } else if let Some(rounds_left) = self.rounds_left.checked_sub(1) {
            self.replay();
            self.rounds_left = rounds_left;
        }
    }
}
