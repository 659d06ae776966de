//! The same game, with typed moves.

mod hint;
mod picture;
mod ring;

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::str::FromStr;

use oanquan_engine::Cancel;
use oanquan_rules::{IllegalMove, Move, ParseMoveError, Side, Termination};

use super::Store;
use super::complain;
use super::engine::DesktopEngine;
use crate::play::coach::Hint;
use crate::play::{
    Agreement, Answer, AnySession, Filed, Opponent, Referee, Remark, RingReferee, SeatIndex, Seats,
    Session, narration,
};
use crate::player::Preferences;
use crate::shell::{Effect, Input, Launch, Requests, Start, take_saves};
use crate::text::{Cause, HowToPlay, Language};

const LONGEST_LINE: usize = 1024;

struct Terminal<'a> {
    referee: Referee,
    ring: RingReferee,
    /// Whether the game is the one for three or four.
    is_in_ring: bool,
    preferences: Preferences,
    requests: Requests,
    /// For the position on the board.
    hint: Hint,
    engine: DesktopEngine,
    language: Language,
    store: &'a mut Store,
    told_of_failed_save: bool,
}

/// Goes on with the saved game if it is unfinished, until `quit` or the end of input.
pub(super) fn run(launch: &Launch, store: &mut Store) -> anyhow::Result<()> {
    let preferences = launch.preferences();
    launch.notices.iter().cloned().chain(launch.welcome()).for_each(|notice| complain(&notice));
    if launch.pack.is_some() {
        complain(&preferences.language.say("terminal-no-puzzles"));
    }
    let (mut referee, ring) = launch.referees(&preferences);
    let is_in_ring =
        launch.starts_in_ring(&ring) && ring.session().belongs_to(preferences.player());
    if matches!(launch.start, Start::Saved) && !is_in_ring {
        find_a_game(&mut referee, &preferences);
    }
    let mut terminal = Terminal {
        referee,
        ring,
        is_in_ring,
        requests: Requests::new(launch.seed),
        hint: Hint::default(),
        engine: DesktopEngine::new(),
        language: preferences.language,
        preferences,
        store,
        told_of_failed_save: false,
    };
    match terminal.converse(&mut io::stdin().lock(), &mut io::stdout().lock()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Keeps the saved game if the player can go on with it here. Someone else's gives way to the player's
/// own latest, and a finished one or a game by message to a new one.
fn find_a_game(referee: &mut Referee, preferences: &Preferences) {
    let player = preferences.player();
    if !referee.session().belongs_to(player) {
        let own = referee.games_of(player).find(|game| !game.seats().has_friend());
        if let Some(id) = own.and_then(Session::id) {
            referee.take_up(id);
        }
    }
    let game = referee.session();
    if !referee.is_under_way() || !game.belongs_to(player) || game.seats().has_friend() {
        referee.set_up(Session::agreed(preferences.usual()));
    }
    referee.rename(&preferences.profile().people());
}

fn parsed<T: FromStr<Err: Cause>>(text: &str, language: Language) -> Result<T, String> {
    text.parse().map_err(|cause: T::Err| cause.in_words(language))
}

impl Terminal<'_> {
    fn converse(&mut self, input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}\n{}", self.language.say("title"), self.help())?;
        let mut changed = true;
        loop {
            if changed {
                self.hint = Hint::default();
                if self.is_in_ring {
                    self.let_ring_computers_move(out)?;
                    ring::write_board(out, self.ring.session(), None, self.language)?;
                } else {
                    self.let_computers_move(out)?;
                    picture::write(out, self.referee.session(), None, self.language)?;
                }
            }
            write!(out, "{} ", self.prompt())?;
            out.flush()?;
            let mut line = Vec::new();
            if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
                return writeln!(out);
            }
            if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
                complain(
                    &self.language.say_with("terminal-too-long", [("bytes", LONGEST_LINE.into())]),
                );
                input.skip_until(b'\n')?;
                line.clear();
            }
            let line = String::from_utf8_lossy(&line).to_lowercase();
            changed = match line.trim_start_matches('\u{feff}').trim() {
                "quit" | "exit" | "q" => return Ok(()),
                "" => false,
                line => self
                    .run_command(line, out)?
                    .inspect_err(|cause| complain(cause))
                    .unwrap_or(false),
            };
        }
    }

    /// Whether the board has changed, or why the line was refused.
    fn run_command(
        &mut self,
        line: &str,
        out: &mut impl Write,
    ) -> io::Result<Result<bool, String>> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if self.is_in_ring
            && let Some(done) = self.run_ring_command(command, out)?
        {
            return Ok(done);
        }
        Ok(match command {
            "help" | "?" => writeln!(out, "{}", self.help()).map(|()| Ok(false))?,
            "rules" => {
                let words = if self.is_in_ring { HowToPlay::in_ring } else { HowToPlay::of };
                let HowToPlay { topics, details } = words(self.played().rules(), self.language);
                for topic in topics {
                    writeln!(out, "{}: {}", topic.title, topic.words)?;
                }
                for detail in details {
                    writeln!(out, "{detail}")?;
                }
                Ok(false)
            }
            "undo" | "u" => match self.referee.session().undo_point() {
                Some(moves) => {
                    self.referee.go_back_to(moves);
                    Ok(true)
                }
                None => Err(self.language.say("terminal-nothing-to-undo")),
            },
            "redo" => self.redo(out)?.then_some(true).ok_or_else(|| self.not_now()),
            "hint" | "h" => self.give_hint(out)?.then_some(false).ok_or_else(|| self.not_now()),
            "swap" | "resign" | "next" if rest.is_empty() => {
                let resigner = self.referee.session().side_to_move().map(Termination::Resigned);
                let is_done = match command {
                    "swap" => self.referee.swap(),
                    "resign" => resigner.is_some_and(|resigned| self.referee.terminate(resigned)),
                    _ => self.referee.next_round(),
                };
                is_done.then_some(true).ok_or_else(|| self.not_now())
            }
            "new" => self.new_game(rest.trim()).map(|()| true),
            _ => match line.parse() {
                Ok(mv) => self.play(mv, out)?.map(|()| true).map_err(|cause| self.illegal(cause)),
                Err(cause) => Err(self.not_a_move(line, cause)),
            },
        })
    }

    fn new_game(&mut self, words: &str) -> Result<(), String> {
        let words = words.replace(", ", ",");
        let (opponent, rules) = words.split_once(char::is_whitespace).unwrap_or((&words, ""));
        if self.new_ring_game(opponent, rules)? {
            return Ok(());
        }
        let session = self.referee.session();
        let player = self.preferences.player();
        let seats = match opponent {
            "" => session.seats(),
            _ => Seats::of(player, parsed(opponent, self.language)?),
        };
        let rules = match rules {
            "" if self.is_in_ring => self.played().rules(),
            "" => session.agreement().rules,
            _ => parsed(rules, self.language)?,
        };
        let game = Session::agreed(Agreement::new(seats, Side::South, rules)).begun_by(player);
        self.referee.begin(game.named_after(&self.preferences.profile().people()));
        self.is_in_ring = false;
        Ok(())
    }

    fn played(&self) -> AnySession<'_> {
        match self.is_in_ring {
            true => AnySession::Ring(self.ring.session()),
            false => AnySession::Two(self.referee.session()),
        }
    }

    fn play(&mut self, mv: Move, out: &mut impl Write) -> io::Result<Result<(), IllegalMove>> {
        if self.is_in_ring {
            return self.play_in_ring(mv, out);
        }
        let mover = self.played().turn();
        match self.referee.play(mv) {
            Ok(steps) => {
                self.tell_move(mover, mv, narration::remarks(&steps, mover.side()), out).map(Ok)
            }
            Err(cause) => Ok(Err(cause)),
        }
    }

    /// Saves a move that has just been played, and says what it did.
    fn tell_move(
        &mut self,
        mover: SeatIndex,
        mv: Move,
        remarks: impl Iterator<Item = Remark>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (language, played) = (self.language, self.played());
        let (name, mv) = (played.name(mover, language), picture::as_typed(mv, language));
        let mut account = vec![
            language.say_with("terminal-played", [("name", name.into()), ("move", mv.into())]),
        ];
        account.extend(remarks.map(|it| it.text(language, played)));
        // Saved before it is told, in case nobody is reading any more.
        self.save();
        writeln!(out, "\n{}", account.join("\n  "))
    }

    /// Plays again what was taken back, up to a person's next turn. False if there is nothing.
    fn redo(&mut self, out: &mut impl Write) -> io::Result<bool> {
        let had_move = self.referee.next_undone().is_some();
        while let Some(mv) = self.referee.next_undone() {
            if self.play(mv, out)?.is_err() || self.referee.session().computer_to_move().is_none() {
                break;
            }
        }
        Ok(had_move)
    }

    fn let_computers_move(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.save();
        while let Some(Effect::Think(request)) = self.requests.want(self.referee.query()).pop() {
            let mover = self.referee.session().game().position().turn();
            let reply = self.engine.answer(&request, &Cancel::default());
            match reply.and_then(|reply| self.requests.accept(&reply)) {
                Some(Answer::Move(mv)) => self.play(mv, out)?.map_err(io::Error::other)?,
                Some(Answer::Swap) if self.referee.swap() => {
                    let words = Remark::Swapped(mover.into()).text(self.language, self.played());
                    writeln!(out, "\n{words}")?;
                }
                Some(Answer::Resignation) => {
                    self.referee.terminate(Termination::Resigned(mover));
                }
                _ => {}
            }
            self.save();
        }
        Ok(())
    }

    fn save(&mut self) {
        for effect in take_saves(&mut self.referee, &mut self.ring, &mut self.preferences) {
            if let Some(Input::SaveFailed(cause)) = self.store.keep(effect, self.language)
                && !std::mem::replace(&mut self.told_of_failed_save, true)
            {
                complain(&self.language.say_with("notice-not-saved", [("cause", cause.into())]));
            }
        }
    }

    fn help(&self) -> String {
        let opponents: Vec<&str> = Opponent::all().map(Opponent::name).collect();
        let help =
            self.language.say_with("terminal-help", [("opponents", opponents.join(", ").into())]);
        let more = ["terminal-hint", "terminal-resign", "ring-terminal-help"];
        format!("{help}\n{}", more.map(|it| self.language.say(it)).join("\n"))
    }

    fn not_now(&self) -> String {
        self.language.say("terminal-not-now")
    }

    fn prompt(&self) -> String {
        if let Some(ring) = self.played().ring() {
            let to_move = |seat| ring.say_of(seat, "terminal-to-move", self.language);
            return ring.seat_to_move().map_or_else(|| self.language.say("terminal-over"), to_move);
        }
        let session = self.referee.session();
        match session.side_to_move() {
            None if session.is_finished() => self.language.say("terminal-over"),
            None => self.language.say("terminal-round-over"),
            Some(side) if session.may_swap() => {
                session.say_of(side, "terminal-may-swap", self.language)
            }
            Some(side) => session.say_of(side, "terminal-to-move", self.language),
        }
    }

    fn illegal(&self, cause: IllegalMove) -> String {
        self.language.say(match cause {
            IllegalMove::GameOver => "terminal-over",
            IllegalMove::WrongDirection(_) => "refused-direction",
            _ => "refused-empty",
        })
    }

    fn not_a_move(&self, line: &str, cause: ParseMoveError) -> String {
        match cause {
            ParseMoveError::NoSuchPit(pit) => {
                self.language.say_with("terminal-no-such-pit", [("pit", pit.into())])
            }
            ParseMoveError::NoDirection => self.language.say("terminal-no-direction"),
            _ => {
                let word: String = line.chars().filter(|c| !c.is_control()).take(32).collect();
                self.language.say_with("terminal-not-a-move", [("word", word.into())])
            }
        }
    }
}
