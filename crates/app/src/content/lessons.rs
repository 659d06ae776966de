//! The lessons and the turtle's studies: positions, what to point at, and what the learner must do.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use oanquan_engine::Level;
use oanquan_rules::{
    Move, ParseMoveError, Pit, Position, PositionError, Rules, Side, StopReason, Turn,
};
use serde::Deserialize;

use super::{Parsed, read_all};

static LESSON_FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/lessons");
static STUDY_FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/studies");

pub(crate) static ALL: LazyLock<Vec<Lesson>> =
    LazyLock::new(|| read(&LESSON_FILES, Course::Lessons));
pub(crate) static STUDIES: LazyLock<Vec<Lesson>> =
    LazyLock::new(|| read(&STUDY_FILES, Course::Studies));

fn read(files: &Dir<'static>, course: Course) -> Vec<Lesson> {
    let parse = |id, text: &str| toml::from_str(text).map(|lesson| Lesson { id, course, ..lesson });
    read_all(files, parse).into_iter().map(|(_, lesson)| lesson).collect()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Course {
    #[default]
    Lessons,
    Studies,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Lesson {
    #[serde(skip)]
    pub(crate) id: &'static str,
    #[serde(skip)]
    pub(crate) course: Course,
    #[serde(rename = "step")]
    pub(crate) steps: Vec<Step>,
    /// Its words say left and right, which an upright board shows as up and down.
    #[serde(default)]
    pub(crate) names_sides: bool,
    /// The lesson ends with a whole game against this level.
    pub(crate) coached_game: Option<Level>,
}

impl Lesson {
    fn course(&self) -> (&'static str, &'static [Self]) {
        match self.course {
            Course::Lessons => ("lesson", &ALL),
            Course::Studies => ("study", &STUDIES),
        }
    }

    pub(crate) fn number(&self) -> usize {
        self.course().1.iter().take_while(|lesson| lesson.id != self.id).count() + 1
    }

    pub(crate) fn next(&self) -> Option<&'static Self> {
        self.course().1.get(self.number())
    }

    /// The id of its title, or with these parts after it, of a step's words.
    pub(crate) fn message(&self, parts: &[&str]) -> String {
        [&[self.course().0, self.id], parts].concat().join("-")
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    pub(crate) id: String,
    /// With none, the board stays as the step before left it.
    pub(crate) position: Option<Parsed<Standard>>,
    #[serde(default)]
    pub(crate) point: Vec<Parsed<NamedPit>>,
    /// With none, there is only something to read or watch.
    pub(crate) goal: Option<Goal>,
    /// North's move, once the goal is met.
    pub(crate) reply: Option<Parsed<Move>>,
    /// What its words claim, for the tests to check: South's final margin after these moves, and
    /// other numbers that are on the board.
    #[serde(default)]
    pub(crate) margins: BTreeMap<String, i32>,
    #[serde(default)]
    pub(crate) counts: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Goal {
    /// This very move, which is pointed out.
    Move(Parsed<Move>),
    /// The last dân falls here.
    Lands(Parsed<NamedPit>),
    /// At least so many relays.
    Relays(u32),
    /// The turn stops at two empty pits.
    TwoEmpty,
    /// At least so many points are captured.
    Captures(i32),
    /// At least so many captures.
    Chain(u32),
    /// A quan is taken.
    Quan,
    /// The opponent must refill.
    Starve,
    /// The game ends, and is won.
    Win,
    /// No reply takes a quan.
    Safe,
    /// Just these moves force a win.
    Wins(Parsed<Answers>),
    /// Just these moves reach the best margin.
    Best(Parsed<Answers>),
}

impl Goal {
    pub(crate) fn is_met_by(self, turn: &Turn) -> bool {
        match self {
            Self::Move(Parsed(mv)) => turn.mv() == mv,
            Self::Lands(Parsed(NamedPit(pit))) => turn.landing() == Some(pit),
            Self::Relays(least) => turn.relays() >= least,
            Self::TwoEmpty => matches!(turn.stop(), Some(StopReason::TwoEmpty(..))),
            Self::Captures(least) => turn.points() >= least,
            Self::Chain(least) => turn.captures() >= least,
            Self::Quan => turn.taken().quan > 0,
            Self::Starve => turn.forces_refill(),
            Self::Win => turn.wins(),
            Self::Safe => reply_taking_a_quan(turn).is_none(),
            Self::Wins(Parsed(answers)) | Self::Best(Parsed(answers)) => {
                answers.0.contains(&Some(turn.mv()))
            }
        }
    }

    /// Whether it takes the engine to say why another move fails.
    pub(crate) const fn is_deep(self) -> bool {
        matches!(self, Self::Wins(_) | Self::Best(_))
    }
}

/// The opponent's largest capture of a quan in reply to a turn.
pub(crate) fn reply_taking_a_quan(turn: &Turn) -> Option<Turn> {
    Turn::all(&turn.after()).filter(|reply| reply.taken().quan > 0).max_by_key(Turn::points)
}

/// Some moves, with spaces between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Answers([Option<Move>; 10]);

impl FromStr for Answers {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let moves = text.split(' ').map(str::parse).collect::<Result<Vec<_>, _>>()?;
        Ok(Self(std::array::from_fn(|place| moves.get(place).copied())))
    }
}

/// A position under the standard rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standard(pub(crate) Position);

impl FromStr for Standard {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Position::parse(text, Rules::STANDARD).map(Self)
    }
}

/// `S1` to `S5`, `N1` to `N5`, `E` or `W`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NamedPit(pub(crate) Pit);

impl FromStr for NamedPit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = |pit: Pit| match (pit.side(), pit.number()) {
            (Side::South, Some(number)) => format!("S{number}"),
            (Side::North, Some(number)) => format!("N{number}"),
            (side, None) => ["E", "W"][side].into(),
        };
        let found = Pit::ALL.into_iter().find(|&pit| name(pit) == text);
        found.map(Self).ok_or_else(|| format!("no pit is called {text:?}"))
    }
}
