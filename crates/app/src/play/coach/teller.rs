//! What the engine has found in a move, in a child's words.

use oanquan_engine::{Cause, Event, EventKind, Judgement, Merit, Setup};
use oanquan_rules::{Game, Move, Position, Side, Turn, Verdict};

use crate::play::Session;
use crate::text::{Language, Orientation, paragraph_of};

/// A quan that comes with so many points is more than just a quan.
const RICH_QUAN: u16 = 20;

/// The moves that a verdict speaks of: the one played or the better one, and what follows it.
pub(crate) fn line_of(verdict: &Judgement, is_better: bool) -> Vec<Move> {
    let (first, rest) = match is_better {
        true => (verdict.best.mv, &verdict.better_line),
        false => (verdict.played.mv, &verdict.line),
    };
    [first].into_iter().chain(rest.iter().copied()).collect()
}

/// Speaks of one game, to someone who sees its board lie so.
#[derive(Clone, Copy)]
pub(crate) struct Teller<'a> {
    pub(crate) session: &'a Session,
    pub(crate) language: Language,
    pub(crate) orientation: Orientation,
}

impl Teller<'_> {
    /// Pits are numbered as the one person at the table sees them, or else as the mover does.
    fn reader(self, mover: Side) -> Side {
        self.session.seats().lone_person().unwrap_or(mover)
    }

    fn event(self, message: &str, event: Event, moves_later: u8, mover: Side) -> String {
        let Self { language, orientation, .. } = self;
        let when = match moves_later {
            0 => language.say("when-now"),
            count => language.say_with("when-later", [("count", count.into())]),
        };
        let parts = [
            ("name", self.session.name(event.side, language).into()),
            ("pit", orientation.place(event.pit, self.reader(mover), language).into()),
            ("quan", orientation.quan(event.pit, language).into()),
            ("dan", event.points.into()),
            ("when", when.into()),
        ];
        let is_rich = event.kind == EventKind::TakesQuan && event.points >= RICH_QUAN;
        let points =
            is_rich.then(|| language.say_with("harm-points", [("points", event.points.into())]));
        paragraph_of([language.say_with(message, parts)].into_iter().chain(points))
    }

    /// What a reply in this game does to the side that has just moved.
    pub(crate) fn refutation(self, game: &Game, reply: Move, merit: Option<Merit>) -> String {
        let Some(Merit::Gains { event, line }) = merit else {
            return paragraph_of([
                self.language.say("why-reply"),
                self.merit(game.position(), reply, merit),
            ]);
        };
        let moves: Vec<Move> = [reply].into_iter().chain(line.iter().copied()).collect();
        let harm = self.harm(plainest(event, game.position(), &moves), event.later + 1);
        paragraph_of(
            [harm].into_iter().chain(self.ending(game, &moves).filter(|_| event.later > 0)),
        )
    }

    /// What one side can do to the other, so many moves after the other's.
    fn harm(self, event: Event, moves_later: u8) -> String {
        let message = match event.kind {
            EventKind::TakesQuan => "harm-quan",
            EventKind::EndsGame => "harm-finish",
            EventKind::Starves => "harm-starve",
            EventKind::Gathers => "harm-gather",
            _ => "harm-capture",
        };
        // The reply itself comes at once.
        self.event(
            message,
            event,
            if moves_later > 1 { moves_later } else { 0 },
            event.side.opponent(),
        )
    }

    fn miss(self, event: Event) -> String {
        let message = match event.kind {
            EventKind::TakesQuan => "miss-quan",
            EventKind::EndsGame => "miss-finish",
            EventKind::Starves => "miss-starve",
            EventKind::Gathers => "miss-gather",
            _ => "miss-capture",
        };
        self.event(message, event, event.later, event.side)
    }

    fn setup(self, setup: Setup, mover: Side) -> Option<String> {
        let (message, pit) = match setup {
            Setup::Empties(pit) => ("harm-empties", pit),
            Setup::Feeds(pit) => ("harm-feeds", pit),
            _ => return None,
        };
        let pit = self.orientation.place(pit, self.reader(mover), self.language);
        Some(self.language.say_with(message, [("pit", pit.into())]))
    }

    /// The final scores, if these moves end the game.
    fn ending(self, before: &Game, moves: &[Move]) -> Option<String> {
        let mut game = before.clone();
        moves.iter().try_for_each(|&mv| game.play(mv).map(drop)).ok()?;
        let verdict = Verdict::of(&game, self.session.terms(), None)?;
        let name = |side| self.session.name(side, self.language).into();
        let parts = [
            ("south", name(Side::South)),
            ("own", verdict.total(Side::South).to_string().replace('-', "−").into()),
            ("north", name(Side::North)),
            ("other", verdict.total(Side::North).to_string().replace('-', "−").into()),
        ];
        Some(self.language.say_with("harm-count", parts))
    }

    /// Why the move that was played in `before` is worse than the best.
    pub(crate) fn cause(self, before: &Game, verdict: &Judgement) -> String {
        let ending = |is_better| self.ending(before, &line_of(verdict, is_better));
        let told =
            |event, is_better| plainest(event, before.position(), &line_of(verdict, is_better));
        let sentences = match verdict.cause {
            Some(Cause::Allows { event, setup }) => [
                setup.and_then(|setup| self.setup(setup, verdict.side)),
                Some(self.harm(told(event, false), event.later)),
                ending(false),
            ],
            Some(Cause::Misses { event }) => {
                [None, Some(self.miss(told(event, true))), ending(true)]
            }
            Some(Cause::EndsTooSoon { event }) => {
                [None, Some(self.event("harm-too-soon", event, 0, verdict.side)), ending(false)]
            }
            _ => [None, Some(self.language.say("harm-deep")), None],
        };
        paragraph_of(sentences.into_iter().flatten())
    }

    /// What a good move is good for. Where the engine names nothing, the board alone must tell.
    pub(crate) fn merit(self, position: &Position, mv: Move, merit: Option<Merit>) -> String {
        let (message, later, dan) = match merit {
            Some(Merit::Gains { event, .. }) => {
                let message = match event.kind {
                    EventKind::TakesQuan => "why-quan",
                    EventKind::EndsGame => "why-finish",
                    EventKind::Starves => "why-starve",
                    EventKind::Gathers => "why-gather",
                    _ => "why-capture",
                };
                (message, event.later, event.points)
            }
            Some(Merit::Averts { event, .. }) => {
                let message = match event.kind {
                    EventKind::TakesQuan => "why-guards-quan",
                    EventKind::EndsGame => "why-guards-end",
                    EventKind::Starves => "why-guards-row",
                    EventKind::Gathers => "why-guards-count",
                    _ => "why-guards-dan",
                };
                (message, event.later, event.points)
            }
            _ => plain_merit(position, mv),
        };
        self.language.say_with(message, [("later", later.into()), ("dan", dan.into())])
    }
}

/// A game that ends by the capture of a quan is told as that capture. The final score says the rest.
fn plainest(mut event: Event, start: &Position, line: &[Move]) -> Event {
    let earlier = line.iter().take(event.later.into());
    let position = earlier.copied().try_fold(*start, |position, mv| position.play(mv).ok());
    if event.kind == EventKind::EndsGame && position.is_some_and(|it| it.pit(event.pit).quan > 0) {
        event.kind = EventKind::TakesQuan;
    }
    event
}

fn plain_merit(position: &Position, mv: Move) -> (&'static str, u8, u16) {
    let given = |turn: &Turn| Turn::all(&turn.after()).map(|it| it.points()).max().unwrap_or(0);
    let all_given = || Turn::all(position).map(|turn| given(&turn));
    let (message, dan) = match Turn::of(position, mv) {
        Some(turn) if turn.takes_quan() => ("why-quan", 0),
        Some(turn) if turn.captures() > 0 => ("why-capture", turn.taken().dan.into()),
        Some(turn) if turn.forces_refill() => ("why-starve", 0),
        Some(_) if position.legal_moves().len() == 1 => ("why-forced", 0),
        Some(turn)
            if all_given().min() == Some(given(&turn))
                && all_given().max() > Some(given(&turn)) =>
        {
            ("why-least", 0)
        }
        _ => ("why-deep", 0),
    };
    (message, 0, dan)
}
