//! A line of play with the steps of its turns, and the events that can be read from them.

use oanquan_rules::{Game, IllegalMove, Move, Pit, Position, Side, Step, Stones};

use super::{Event, EventKind, Line, Setup};

/// A line from some position of a game. Its turns are numbered from 0, as in [`Event::later`].
pub(super) struct Story {
    game: Game,
    /// The plies of the game before the line.
    start: usize,
    turns: Vec<Vec<Step>>,
}

/// One pit that is taken.
#[derive(Clone, Copy)]
pub(super) struct Haul {
    pub(super) later: usize,
    pub(super) side: Side,
    pub(super) gap: Pit,
    pub(super) pit: Pit,
    pub(super) stones: Stones,
    pub(super) points: i32,
}

impl Story {
    pub(super) fn new(game: &Game) -> Self {
        Self { game: game.clone(), start: game.moves().len(), turns: Vec::new() }
    }

    pub(super) fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.turns.push(self.game.play(mv)?);
        Ok(())
    }

    /// The game at the end of the line.
    pub(super) const fn game(&self) -> &Game {
        &self.game
    }

    pub(super) const fn len(&self) -> usize {
        self.turns.len()
    }

    pub(super) fn moves(&self) -> &[Move] {
        &self.game.moves()[self.start..]
    }

    /// The moves after the first, up to an event or else to the end.
    pub(super) fn line(&self, until: Option<Event>) -> Line {
        let moves = until.map_or(Line::MAX, |event| event.later.into());
        Line::of(self.moves().iter().copied().skip(1).take(moves))
    }

    fn before(&self, later: usize) -> &Position {
        &self.game.positions()[self.start + later]
    }

    pub(super) fn mover(&self, later: usize) -> Side {
        self.before(later).turn()
    }

    /// The turn that ends the game, if the line gets there.
    pub(super) fn last_turn(&self) -> Option<usize> {
        self.len().checked_sub(1).filter(|_| self.game.is_over())
    }

    pub(super) fn hauls(&self) -> impl Iterator<Item = Haul> {
        (0..self.len()).flat_map(|later| self.hauls_of(later))
    }

    fn hauls_of(&self, later: usize) -> impl Iterator<Item = Haul> {
        self.turns[later].iter().filter_map(move |step| {
            let &Step::Capture { gap, pit, stones } = step else { return None };
            let (side, points) = (self.mover(later), self.game.rules().points(stones));
            Some(Haul { later, side, gap, pit, stones, points })
        })
    }

    fn event(&self, kind: EventKind, pit: Pit, later: usize) -> Event {
        let points = self.hauls_of(later).map(|haul| haul.points as u16).sum();
        Event { kind, side: self.mover(later), pit, later: later as u8, points }
    }

    /// What a turn takes: a quan if `names_quan` allows one, or else its richest pit.
    pub(super) fn capture(
        &self,
        later: usize,
        names_quan: impl Fn(&Haul) -> bool,
    ) -> Option<Event> {
        let is_quan = |haul: &Haul| haul.stones.quan > 0 && names_quan(haul);
        let haul = self.hauls_of(later).max_by_key(|haul| (is_quan(haul), haul.points))?;
        let kind = if is_quan(&haul) { EventKind::TakesQuan } else { EventKind::Captures };
        Some(self.event(kind, haul.pit, later))
    }

    /// The end of the game. Where quan pits are taken, the last of them is what ends it.
    pub(super) fn ending(&self) -> Option<Event> {
        let later = self.last_turn()?;
        let weight = |haul: &Haul| (haul.stones.quan, haul.pit.is_quan_pit(), haul.points);
        let taken = self.hauls_of(later).max_by_key(weight).map(|haul| haul.pit);
        let pit = taken.unwrap_or_else(|| self.moves()[later].pit(self.mover(later)));
        Some(self.event(EventKind::EndsGame, pit, later))
    }

    /// The turns after which the opponent of `side` must refill.
    pub(super) fn refills(&self, side: Side) -> impl Iterator<Item = usize> {
        let refill = Step::Refill { side: side.opponent() };
        (0..self.len()).filter(move |&later| self.turns[later].contains(&refill))
    }

    /// The refill after this turn; none if the row was empty before the line began.
    pub(super) fn starving(&self, later: usize) -> Option<Event> {
        let starved = self.mover(later).opponent();
        let mut emptied = self.turns[..=later].iter().flatten().filter_map(emptied_by);
        let pit = emptied.rfind(|pit| Pit::row(starved).contains(pit))?;
        Some(self.event(EventKind::Starves, pit, later))
    }

    /// The count of a side's row, if the game ends with dân in it.
    pub(super) fn gathering(&self, side: Side) -> Option<Event> {
        let (later, dan) = (self.last_turn()? as u8, self.game.position().dan());
        let pit = Pit::row(side).into_iter().max_by_key(|&pit| dan[pit])?;
        let points = Pit::row(side).into_iter().map(|pit| u16::from(dan[pit])).sum();
        (points > 0).then_some(Event { kind: EventKind::Gathers, side, pit, later, points })
    }

    /// How the first move prepares the capture of an event's pit.
    pub(super) fn setup(&self, event: Event) -> Option<Setup> {
        let later = usize::from(event.later);
        if later == 0 || matches!(event.kind, EventKind::Starves | EventKind::Gathers) {
            return None;
        }
        let Haul { gap, pit, .. } = self.hauls_of(later).find(|haul| haul.pit == event.pit)?;
        let (before, after) = (self.before(0), self.before(1));
        let is_capture = |step: &&Step| matches!(step, Step::Capture { pit: it, .. } if *it == pit);
        let between = self.turns[1..later].iter().flatten();
        let mut between = between.chain(self.turns[later].iter().take_while(|it| !is_capture(it)));
        let is_emptied = !before.pit(gap).is_empty() && after.pit(gap).is_empty();
        if is_emptied && !between.clone().any(|step| fills(step, gap)) {
            return Some(Setup::Empties(gap));
        }
        // Nearly every move drops a dân in a quan pit, so one alone says little of a rich pit.
        let fed = after.pit(pit).dan.saturating_sub(before.pit(pit).dan);
        let opens = before.pit(pit).is_empty() || fed >= 2;
        let stays = !between.any(|step| emptied_by(step) == Some(pit));
        let was_sown = self.turns[0].contains(&Step::Drop { pit });
        (fed > 0 && was_sown && opens && stays).then_some(Setup::Feeds(pit))
    }
}

/// The pit out of which a step takes stones.
const fn emptied_by(step: &Step) -> Option<Pit> {
    match *step {
        Step::Lift { pit, .. } | Step::Relay { pit, .. } | Step::Capture { pit, .. } => Some(pit),
        _ => None,
    }
}

fn fills(step: &Step, pit: Pit) -> bool {
    match *step {
        Step::Drop { pit: filled } => filled == pit,
        Step::Refill { side } => Pit::row(side).contains(&pit),
        _ => false,
    }
}
