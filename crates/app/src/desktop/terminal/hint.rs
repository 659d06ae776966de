//! The window's hint, in the same three steps: the idea, the pit, the direction.

use std::io::{self, Write};

use oanquan_engine::Cancel;

use super::{Terminal, picture};
use crate::play::Query;
use crate::play::coach::{MOST_HINTS, Teller};
use crate::shell::Effect;
use crate::text::Orientation;

impl Terminal<'_> {
    /// Gives the next step. False if the game allows no hint now.
    pub(super) fn give_hint(&mut self, out: &mut impl Write) -> io::Result<bool> {
        if !self.referee.session().awaits_person() || self.referee.session().is_strict() {
            return Ok(false);
        }
        self.referee.note_help();
        self.save();
        self.hint.ask();
        self.think_of_hint();

        let (session, language) = (self.referee.session(), self.language);
        let position = session.game().position();
        let shown = self.hint.mv().filter(|_| self.hint.asked() > 1);
        if let Some(mv) = shown {
            picture::write(out, session, Some(mv.pit(position.turn())), language)?;
        }
        let teller = Teller { session, language, orientation: Orientation::Right };
        write!(out, "{}", self.hint.words(position, teller).unwrap_or_default())?;
        if let Some(mv) = shown.filter(|_| self.hint.asked() == MOST_HINTS) {
            write!(out, " ({})", picture::as_typed(mv, language))?;
        }
        writeln!(out).map(|()| true)
    }

    fn think_of_hint(&mut self) {
        let session = self.referee.session();
        while let Some(Effect::Think(request)) = self
            .requests
            .want(self.hint.question().map(|it| Query::Two(session.game(), it, session.stakes())))
            .pop()
        {
            let reply = self.engine.answer(&request, &Cancel::default());
            if let Some(answer) = reply.and_then(|reply| self.requests.accept(&reply)) {
                self.hint.take(answer);
            }
        }
    }
}
