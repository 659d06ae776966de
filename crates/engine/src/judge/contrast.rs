//! Finds the event that makes the difference between two lines from one position.

use oanquan_rules::{Rows, Rules, Side};

use super::story::{Haul, Story};
use super::{Cause, Event, EventKind};

/// An event must be worth a quarter of what was lost, but at least and at most so much.
const NEEDED: (i32, i32) = (2, 8);
/// Each ply that an event lies ahead leaves it so many hundredths of its weight.
const NEARNESS: i32 = 80;

/// The end of a game is near if it comes so many plies on, or fewer.
const NEAR_END: u8 = 3;

/// An event, and the points by which it sets the two lines apart.
#[derive(Clone, Copy)]
struct Difference {
    event: Event,
    weight: i32,
}

/// How plainly an event explains a difference. The plainest is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Clarity(i32, i32);

/// What one side gets in the line that is better for it, and not in the other.
pub(super) struct Contrast<'a> {
    pub(super) side: Side,
    pub(super) better: &'a Story,
    pub(super) worse: &'a Story,
    /// The side's margin in the better line, less that in the other.
    pub(super) points: i32,
    /// What the head start adds to the side's margin.
    pub(super) bonus: i32,
}

/// Why the line that South `played` is worse than the `best` one by `lost` points.
pub(super) fn cause(played: &Story, best: &Story, lost: i32, bonus: i32) -> Option<Cause> {
    let too_soon = played.ending().filter(|event| event.later == 0);
    let too_soon = too_soon.map(|event| Cause::EndsTooSoon { event });
    if too_soon.is_some() && best.last_turn() != Some(0) {
        return too_soon;
    }
    let own = Contrast { side: Side::South, better: best, worse: played, points: lost, bonus };
    let allows = |event| Cause::Allows { event, setup: played.setup(event) };
    let allowed = own.opposed().clearest().map(|(clarity, event)| (clarity, allows(event)));
    let missed = own.clearest().map(|(clarity, event)| (clarity, Cause::Misses { event }));
    let clearest = missed.into_iter().chain(allowed).max_by_key(|&(clarity, _)| clarity);
    clearest.map(|(_, cause)| cause).or(too_soon)
}

impl Contrast<'_> {
    /// The same two lines, for the opponent.
    pub(super) const fn opposed(&self) -> Self {
        let (better, worse) = (self.worse, self.better);
        Self { side: self.side.opponent(), better, worse, points: self.points, bonus: -self.bonus }
    }

    /// The plainest of the events that are large enough to matter.
    pub(super) fn clearest(&self) -> Option<(Clarity, Event)> {
        let needed = ((self.points + 3) / 4).clamp(NEEDED.0, NEEDED.1).min(self.points);
        let all =
            self.captures().chain(self.ending()).chain(self.starving()).chain(self.gathering());
        let large = all.filter(|it| it.weight >= needed);
        large.map(|it| (self.clarity(it), it.event)).max_by_key(|&(clarity, _)| clarity)
    }

    /// A near event is plainer than a far one, unless that explains much more of the difference.
    fn clarity(&self, Difference { event, weight }: Difference) -> Clarity {
        let explained = weight.min(self.points) * 1000;
        Clarity((0..event.later).fold(explained, |left, _| left * NEARNESS / 100), weight)
    }

    /// The side's captures. One that ends the game, with the side ahead or level, is that ending.
    fn captures(&self) -> impl Iterator<Item = Difference> {
        let turns = (0..self.better.len()).filter(|&later| self.better.mover(later) == self.side);
        turns.filter_map(|later| {
            let is_new = |haul: &Haul| counterpart(haul, self.better, self.worse).is_none();
            let capture = self.better.capture(later, is_new)?;
            let ending = self.better.ending().filter(|it| it.later == capture.later);
            let event = ending.filter(|_| self.margin() >= Some(0)).unwrap_or(capture);
            Some(Difference { event, weight: self.weight_of(capture) })
        })
    }

    /// A capture weighs no more than its side has taken beyond the other line, both then and a turn
    /// later, or than is left of that once the opponent's captures are set against it. Unless it is
    /// of a quan, it also weighs no more than it takes beyond the same turn of the other line.
    fn weight_of(&self, capture: Event) -> i32 {
        let (better, worse, later) = (self.better, self.worse, usize::from(capture.later));
        let is_now = |haul: &Haul| haul.later == later;
        let own: i32 = better.hauls().filter(is_now).map(|it| worth(&it, better, worse)).sum();
        let instead = match capture.kind {
            EventKind::TakesQuan => 0,
            _ => worse.hauls().filter(is_now).map(|haul| haul.points).sum(),
        };
        let more =
            |side, until| taken(side, until, better, worse) - taken(side, until, worse, better);
        let net = |until| more(self.side, until) - more(self.side.opponent(), until);
        own.min(i32::from(capture.points) - instead)
            .min(more(self.side, later).min(more(self.side, later + 2)))
            .min(net(later + 1).max(net(later + 2)))
    }

    /// Every game ends, so that counts only if the other line goes on longer or is ended by the
    /// opponent, and then only if the end is near or turns the result.
    fn ending(&self) -> Option<Difference> {
        let event = self.better.ending().filter(|event| event.side == self.side)?;
        let other = self.worse.ending().filter(|other| other.side == self.side);
        let margin = self.margin()?;
        let turns_result = margin.signum() > (margin - self.points).signum();
        let weight = match event.later {
            _ if other.is_some_and(|other| other.later <= event.later) => return None,
            ..=1 if margin >= 0 => self.points,
            ..=NEAR_END => self.points / 2,
            // However few points it turns on, the result is what such a move has lost.
            _ if turns_result => (self.points / 3).max(NEEDED.0),
            _ => return None,
        };
        Some(Difference { event, weight })
    }

    /// The side's final margin, if the better line reaches the end.
    fn margin(&self) -> Option<i32> {
        Some(self.better.game().status().outcome()?.margin(self.side) + self.bonus)
    }

    /// The first refill beyond those of the other line. Each one weighs the dân that it costs.
    fn starving(&self) -> Option<Difference> {
        let anyway = self.worse.refills(self.side).count();
        let extra: Vec<_> = self.better.refills(self.side).skip(anyway).collect();
        let event = self.better.starving(*extra.first()?)?;
        Some(Difference { event, weight: extra.len() as i32 * i32::from(Rules::REFILL_DAN) })
    }

    /// A row at the count weighs what it holds beyond the same row at the end of the other line, or
    /// half of that if the game goes on there. The side must not get as much there in other ways.
    fn gathering(&self) -> Option<Difference> {
        let is_owned = self.better.game().rules().switches().rows == Rows::Owner;
        let event = self.better.gathering(self.side).filter(|_| is_owned)?;
        let [own, other] =
            [self.better, self.worse].map(|it| it.game().position().tally(self.side));
        let more = (own.row - other.row).min(own.total() - other.total());
        Some(Difference {
            event,
            weight: if self.worse.game().is_over() { more } else { more / 2 },
        })
    }
}

/// The points that a side takes in `story` up to a turn.
fn taken(side: Side, until: usize, story: &Story, other: &Story) -> i32 {
    let hauls = story.hauls().filter(|haul| haul.side == side && haul.later <= until);
    hauls.map(|haul| worth(&haul, story, other)).sum()
}

/// A quan that falls anyway is worth only what it brings beyond the one in the other line.
fn worth(haul: &Haul, story: &Story, other: &Story) -> i32 {
    (haul.points - counterpart(haul, story, other).map_or(0, |it| it.points)).max(0)
}

/// The same side's capture of the same quan in the other line, or of the other quan in its place.
fn counterpart(haul: &Haul, story: &Story, other: &Story) -> Option<Haul> {
    let quans = |story: &Story| -> Vec<_> {
        story.hauls().filter(|it| it.side == haul.side && it.stones.quan > 0).collect()
    };
    if haul.stones.quan == 0 {
        return None;
    }
    let (own, others) = (quans(story), quans(other));
    let same = others.iter().find(|it| it.pit == haul.pit);
    same.or(others.first().filter(|_| others.len() >= own.len())).copied()
}
