//! The game for three or four, with typed moves.

use std::io::{self, Write};

use oanquan_engine::Cancel;
use oanquan_rules::ring::{self, AnyRules, Players};
use oanquan_rules::{Direction, IllegalMove, Move};

use super::{Terminal, parsed, picture};
use crate::play::coach::MOST_HINTS;
use crate::play::ring::{hint_question, hint_words, remarks};
use crate::play::{Answer, AnySession, Opponent, RingAgreement, RingSeats, RingSession};
use crate::shell::Effect;
use crate::table::{PitIndex, Timeline};
use crate::text::Language;

impl Terminal<'_> {
    /// Carries out a command that depends on the kind of game. None if it is no such command.
    pub(super) fn run_ring_command(
        &mut self,
        command: &str,
        out: &mut impl Write,
    ) -> io::Result<Option<Result<bool, String>>> {
        Ok(Some(match command {
            "undo" | "u" => match self.ring.session().undo_point() {
                Some(moves) => {
                    self.ring.go_back_to(moves);
                    Ok(true)
                }
                None => Err(self.language.say("terminal-nothing-to-undo")),
            },
            "redo" if self.ring.next_undone().is_some() => {
                while let Some(mv) = self.ring.next_undone() {
                    let has_failed = self.play_in_ring(mv, out)?.is_err();
                    if has_failed || self.ring.session().computer_to_move().is_none() {
                        break;
                    }
                }
                Ok(true)
            }
            "hint" | "h" if self.ring.session().awaits_person() => {
                self.give_ring_hint(out).map(|()| Ok(false))?
            }
            "redo" | "hint" | "h" | "swap" | "resign" | "next" => Err(self.not_now()),
            _ => return Ok(None),
        }))
    }

    /// Begins a game for three or four, if `new` was followed by several opponents or by such rules, or
    /// by nothing in such a game. False if it is to be for two.
    pub(super) fn new_ring_game(&mut self, opponents: &str, rules: &str) -> Result<bool, String> {
        let language = self.language;
        let names = opponents.split(',').filter(|name| !name.is_empty());
        let opponents: Vec<Opponent> =
            names.map(|it| parsed(it, language)).collect::<Result<_, _>>()?;
        let (rules, players) =
            match (!rules.is_empty()).then(|| parsed(rules, language)).transpose()? {
                Some(AnyRules::Ring(rules)) => (rules.base(), Some(rules.players())),
                Some(AnyRules::Two(rules)) => (rules, None),
                None => (self.played().rules(), None),
            };
        let session = match (players, opponents.len()) {
            (None, 0) if self.is_in_ring => self.ring.session().rematch(),
            (None, 0 | 1) => return Ok(false),
            (_, named) => {
                let fits = |it: &Players| players.is_none_or(|players| players == *it);
                let players = Players::from_count(named + 1).filter(fits);
                let players = players.ok_or_else(|| language.say("ring-opponents"))?;
                let seats = RingSeats::of(players, self.preferences.player(), &opponents);
                RingSession::agreed(RingAgreement { seats, first: ring::Seat::FIRST }, rules)
            }
        };
        self.ring.begin(session.named_after(&self.preferences.profile().people()));
        self.is_in_ring = true;
        Ok(true)
    }

    pub(super) fn play_in_ring(
        &mut self,
        mv: Move,
        out: &mut impl Write,
    ) -> io::Result<Result<(), IllegalMove>> {
        let (mover, seats) = (self.played().turn(), self.ring.session().seats());
        match self.ring.play(mv) {
            Ok(steps) => self.tell_move(mover, mv, remarks(&steps, mover, seats), out).map(Ok),
            Err(cause) => Ok(Err(cause)),
        }
    }

    pub(super) fn let_ring_computers_move(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.save();
        while let Some(Effect::Think(request)) = self.requests.want(self.ring.question()).pop() {
            let reply = self.engine.answer(&request, &Cancel::default());
            if let Some(Answer::Move(mv)) = reply.and_then(|reply| self.requests.accept(&reply)) {
                self.play_in_ring(mv, out)?.map_err(io::Error::other)?;
            }
        }
        Ok(())
    }

    fn give_ring_hint(&mut self, out: &mut impl Write) -> io::Result<()> {
        let (session, language) = (self.ring.session(), self.language);
        self.hint.ask();
        if let Some(Effect::Think(request)) =
            self.requests.want(hint_question(&self.hint, session)).pop()
            && let Some(reply) = self.engine.answer(&request, &Cancel::default())
            && let Some(answer) = self.requests.accept(&reply)
        {
            self.hint.take(answer);
        }
        let shown = self.hint.mv().filter(|_| self.hint.asked() > 1);
        if let Some(mv) = shown {
            let pit = PitIndex::lifted(mv, AnySession::Ring(session).turn());
            write_board(out, session, Some(pit), language)?;
        }
        match shown.filter(|_| self.hint.asked() == MOST_HINTS) {
            Some(mv) => {
                writeln!(out, "{} ({})", language.say("hint-pit"), picture::as_typed(mv, language))
            }
            None => {
                writeln!(out, "{}", hint_words(&self.hint, session, language).unwrap_or_default())
            }
        }
    }
}

/// A line for each seat, so that sowing to the right runs as one reads. `marked` is the pit that a hint
/// points at.
pub(super) fn write_board(
    out: &mut impl Write,
    session: &RingSession,
    marked: Option<PitIndex>,
    language: Language,
) -> io::Result<()> {
    // The stage, not the position, so that a finished game shows its rows gathered.
    let (timeline, played) = (Timeline::of_ring(session), AnySession::Ring(session));
    let stage = timeline.counted();
    let [left, right] = [Direction::Left, Direction::Right].map(|it| picture::letter(it, language));
    writeln!(out, "\n← {left} 1     2     3     4     5    {right} →")?;
    writeln!(out, "╭─────┬─────┬─────┬─────┬─────┬─────╮")?;
    for place in played.places() {
        let pits = PitIndex::row(place).into_iter().chain([PitIndex::numbered(None, place)]);
        let cells: Vec<String> = pits.map(|pit| picture::cell(stage, pit, marked)).collect();
        let pointer = if timeline.moment().turn == Some(place) { "▶" } else { " " };
        writeln!(
            out,
            "│{}│ {pointer} {}",
            cells.join("│"),
            picture::plate(played, stage, place, language)
        )?;
    }
    writeln!(out, "╰─────┴─────┴─────┴─────┴─────┴─────╯")?;
    let Some(ranking) = session.ranking() else {
        return writeln!(out, "{}\n", language.say("ring-terminal-board"));
    };
    let ranking =
        ranking.into_iter().filter_map(|(_, seat)| session.place_in_words(seat, language));
    let lines =
        session.ending(language).into_iter().chain(ranking).chain(session.headline(language));
    writeln!(out, "\n{}\n", lines.collect::<Vec<_>>().join("\n"))
}
