//! Setting up a game or a match: who plays, who begins, the rules and the terms.

mod hands;
mod ring;
mod seats;
mod terms;
mod view;

use oanquan_rules::{MatchLength, Rules, Side, Terms};

use hands::Hands;
pub(crate) use terms::summary;

use super::common::{Action, Context, RingAction, Sheet, Update, View};
use crate::content::ladder::Rung;
use crate::play::{Agreement, RingAgreement, RingSession, Seats};

pub(crate) struct NewGame {
    /// As it has been chosen so far, but for the rules.
    chosen: Agreement,
    /// The same for three or four, if so many are to play.
    ring: Option<RingAgreement>,
    /// The rules that were chosen here. With none, the rules for new games apply.
    rules: Option<Rules>,
    /// Oẳn tù tì is to decide who begins.
    plays_for_start: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    Seats(Seats),
    /// With none, two play.
    Ring(Option<RingAgreement>),
    /// With none, it is played for.
    First(Option<Side>),
    Length(Option<MatchLength>),
    Rules(Rules),
    Terms {
        terms: Terms,
        is_strict: bool,
    },
}

impl NewGame {
    pub(crate) fn new(context: Context<'_>) -> Self {
        let ring = context.preferences.usual_players().map(|it| context.preferences.usual_ring(it));
        Self { chosen: context.usual, ring, rules: None, plays_for_start: false }
    }

    pub(crate) const fn chosen_rules(&self) -> Option<Rules> {
        self.rules
    }

    /// The player has gone on to the Rules screen, and chosen there.
    pub(crate) const fn follow_usual_rules(&mut self) {
        self.rules = None;
    }

    /// What was chosen, less what does not go with the rest.
    fn agreement(&self, context: Context<'_>) -> Agreement {
        let Agreement { seats, length, terms, is_strict, .. } = self.chosen;
        let own = seats.own_side();
        let rung = seats[own.opponent()].animal().and_then(Rung::of);
        let progress = seats[own].person().map(|id| context.preferences.profile().progress(id));
        Agreement {
            rules: self.rules.unwrap_or(context.usual.rules),
            terms: if length.is_some() { Terms::default() } else { terms },
            is_strict: is_strict || seats.has_friend(),
            // Any animal can be played here, but the ladder is climbed in order.
            is_friendly: rung.zip(progress).is_some_and(|(rung, progress)| !progress.is_open(rung)),
            ..self.chosen
        }
    }

    /// It takes two at one device, or the computer.
    fn plays_for_start(&self) -> bool {
        self.plays_for_start && !self.chosen.seats.has_friend()
    }

    fn begin(&self, context: Context<'_>) -> Action {
        let agreement = self.agreement(context);
        if let Some(ring) = self.ring {
            let begin = RingAction::begin(move |context| {
                RingSession::agreed(ring, agreement.rules).begun_by(context.player())
            });
            let remember = RingAction::SetUsual(ring).into();
            return Action::Several(vec![Action::SetRules(agreement.rules), remember, begin]);
        }
        match self.plays_for_start() {
            true => Action::open(move |context| Hands::new(agreement, context.luck)),
            false => {
                Action::Several(vec![Action::SetUsual(agreement), Action::begin_on(agreement)])
            }
        }
    }
}

impl Update for NewGame {
    type Message = Message;

    fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Seats(seats) => self.chosen.seats = seats,
            Message::Ring(ring) => self.ring = ring,
            Message::First(side) => {
                self.plays_for_start = side.is_none();
                self.chosen.first = side.unwrap_or(self.chosen.first);
            }
            Message::Length(length) => self.chosen.length = length,
            Message::Rules(rules) => self.rules = Some(rules),
            Message::Terms { terms, is_strict } => {
                (self.chosen.terms, self.chosen.is_strict) = (terms, is_strict);
            }
        }
        None
    }
}

impl Sheet for NewGame {
    fn view(&self, context: Context<'_>) -> View {
        view::view(self, context)
    }
}
