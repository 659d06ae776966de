//! A record's one clean form.

use alloc::string::ToString;
use core::fmt;

use super::recorded::Recorded;
use super::sheet::Sheet;
use super::tag::{POSITION, RULES, write_tag};

impl<G: Recorded> fmt::Display for Sheet<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.title {
            writeln!(f, "{line}")?;
        }
        write_tag(f, RULES, &self.game.rules().to_string())?;
        if !self.game.has_usual_start() {
            write_tag(f, POSITION, &self.game.history().start().to_string())?;
        }
        for (name, value) in self.tags() {
            write_tag(f, name, value)?;
        }

        let mut comments = self.comments().peekable();
        while let Some((_, comment)) = comments.next_if(|&(moves, _)| moves == 0) {
            write!(f, "\n{{{comment}}}")?;
        }
        let players = self.game.players();
        for (index, mv) in self.game.moves().iter().enumerate() {
            if index % players == 0 {
                write!(f, "\n{}.", index / players + 1)?;
            }
            write!(f, " {mv}")?;
            while let Some((_, comment)) = comments.next_if(|&(moves, _)| moves == index + 1) {
                write!(f, " {{{comment}}}")?;
            }
        }
        writeln!(f)
    }
}
