//! A record's one clean form.

use alloc::string::ToString;
use core::fmt;

use super::Record;
use super::tag::{POSITION, RULES, write_tag};
use crate::Position;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.title {
            writeln!(f, "{line}")?;
        }
        let (rules, start) = (self.game.rules(), self.game.start());
        write_tag(f, RULES, &rules.to_string())?;
        if *start != Position::start(rules) {
            write_tag(f, POSITION, &start.to_string())?;
        }
        for (name, value) in self.tags() {
            write_tag(f, name, value)?;
        }

        let mut comments = self.comments().peekable();
        while let Some((_, comment)) = comments.next_if(|&(moves, _)| moves == 0) {
            write!(f, "\n{{{comment}}}")?;
        }
        for (index, mv) in self.game.moves().iter().enumerate() {
            if index % 2 == 0 {
                write!(f, "\n{}.", index / 2 + 1)?;
            }
            write!(f, " {mv}")?;
            while let Some((_, comment)) = comments.next_if(|&(moves, _)| moves == index + 1) {
                write!(f, " {{{comment}}}")?;
            }
        }
        writeln!(f)
    }
}
