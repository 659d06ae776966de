//! What one message says.

use oanquan_engine::Level;
use oanquan_rules::{HeadStart, MatchLength, Move, Position, Rules, Side, Termination, Terms};

use super::Post;
use crate::play::{Agreement, PersonId, Seat, Seats, Session};
use crate::text::Name;

/// What the side to move can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Move(Move),
    Swap,
    Resignation,
    /// Accepts an offer to count now.
    Count,
}

/// A whole game or match so far. Its sides are the sender's, who is South.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Letter {
    pub(super) from: Post,
    pub(super) name: Option<Name>,
    pub(super) face: Option<Level>,
    pub(super) first: Side,
    pub(super) rules: Rules,
    pub(super) length: Option<MatchLength>,
    pub(super) terms: Terms,
    /// After a round's last event comes the next round's first.
    pub(super) events: Vec<Event>,
    /// The sender offers to count now.
    pub(super) has_offer: bool,
}

/// All that has happened, and who did it.
pub(super) fn history(session: &Session) -> Vec<(Side, Event)> {
    let mut events = Vec::new();
    for round in session.rounds() {
        let movers = round.game.positions().iter().map(Position::turn);
        events.extend(movers.zip(round.game.moves().iter().copied().map(Event::Move)));
        events.extend(round.termination.map(|termination| match termination {
            Termination::Resigned(side) => (side, Event::Resignation),
            _ => (round.game.position().turn(), Event::Count),
        }));
    }
    // The record gives the first move to whoever took it over.
    if let Some((mover, _)) = events.first_mut().filter(|_| session.was_swapped()) {
        let swapper = std::mem::replace(mover, mover.opponent());
        events.insert(1, (swapper, Event::Swap));
    }
    events
}

impl Letter {
    /// None unless it is a game by message.
    pub(crate) fn of(session: &Session) -> Option<Self> {
        let Agreement { first, rules, length, terms, .. } = session.agreement();
        Some(Self {
            from: session.post()?,
            name: session.recorded_name(Side::South).and_then(Name::new),
            face: session.face(Side::South),
            first,
            rules,
            length,
            terms,
            events: history(session).into_iter().map(|(_, event)| event).collect(),
            has_offer: session.offer() == Some(Side::South),
        })
    }

    /// The game as the person who receives the letter has it. None if it breaks the rules.
    pub(super) fn read_by(&self, person: PersonId) -> Option<Session> {
        let mut terms = self.terms;
        terms.head_start =
            terms.head_start.map(|start| HeadStart { side: start.side.opponent(), ..start });
        let seats = Seats([Seat::Person(person), Seat::Friend]);
        let agreement = Agreement::new(seats, self.first.opponent(), self.rules);
        let mut session = Session::agreed(Agreement { length: self.length, terms, ..agreement });
        session.set_post(Post { is_host: !self.from.is_host, ..self.from });
        session.set_name(Side::North, self.name.as_ref(), self.face);
        replay(&mut session, &self.events)?;
        if self.has_offer {
            session.awaits_person().then(|| session.set_offer(Side::North))?;
        }
        Some(session)
    }
}

fn replay(session: &mut Session, events: &[Event]) -> Option<()> {
    let mut events = events.iter().peekable();
    while let Some(&event) = events.next() {
        if session.is_over() {
            *session = session.next_round()?;
        }
        match event {
            // A run of moves is played on one copy of the game, as each copy costs its length.
            Event::Move(mv) => {
                let mut game = session.game().clone();
                game.play(mv).ok()?;
                while let Some(&&Event::Move(mv)) = events.peek().filter(|_| !game.is_over()) {
                    game.play(mv).ok()?;
                    events.next();
                }
                session.set_game(game);
            }
            Event::Swap => session.may_swap().then(|| session.swap())?,
            Event::Resignation => session.terminate(Termination::Resigned(session.side_to_move()?)),
            Event::Count => session.terminate(Termination::Agreed),
        }
    }
    Some(())
}
