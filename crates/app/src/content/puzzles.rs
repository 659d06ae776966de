//! The puzzle packs, and the same puzzles gathered by theme.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use oanquan_engine::{Pack, Puzzle, PuzzleId, Theme};
use oanquan_rules::Rules;

use super::built_in;
use crate::text::Language;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/puzzles");

/// The daily puzzle is neither a single move nor an evening's work.
const DAILY_SOLUTIONS: RangeInclusive<usize> = 3..=7;
/// The packs that it comes from. Another would change every day's puzzle for everyone.
const DAILY_PACKS: [&str; 6] =
    ["standard-1", "standard-2", "standard-3", "standard-4", "standard-5", "standard-6"];

/// Those under the standard rules first.
pub(crate) static PACKS: LazyLock<Vec<Book>> = LazyLock::new(|| {
    let files = FILES
        .files()
        .filter(|file| file.path().extension().is_some_and(|it| it == Pack::EXTENSION));
    let books = files.filter_map(|file| {
        let id = file.path().file_stem()?.to_str()?;
        let pack = built_in(id, Pack::from_bytes(file.contents()));
        Some(Book { title: Title::Shipped(id), puzzles: pack.puzzles().into() })
    });
    let mut books: Vec<Book> = books.collect();
    books.sort_by_key(|book| book.rules() != Rules::STANDARD);
    books
});

pub(crate) static THEMES: LazyLock<Vec<Book>> = LazyLock::new(|| {
    let books = Theme::ALL.iter().map(|&theme| {
        let mut puzzles: Vec<_> =
            standard().filter(|it| it.themes().any(|it| it == theme)).cloned().collect();
        puzzles.sort_by_key(Puzzle::rating);
        Book { title: Title::Theme(theme), puzzles: puzzles.into() }
    });
    books.filter(|book| !book.puzzles.is_empty()).collect()
});

/// Tells packs apart by their puzzles, whatever their files are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PackId(u32);

impl PackId {
    pub(crate) fn of(pack: &Pack) -> Self {
        let ids: String = pack.puzzles().iter().map(|puzzle| puzzle.id().to_string()).collect();
        Self(crc32fast::hash(ids.as_bytes()))
    }
}

impl fmt::Display for PackId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Title {
    /// A pack that comes with the game, by its file's name.
    Shipped(&'static str),
    Theme(Theme),
    /// A pack that the player opened, and its name.
    Own(PackId, String),
}

/// At least one puzzle, all under one rule set, the easiest first.
#[derive(Clone, Debug)]
pub(crate) struct Book {
    pub(crate) title: Title,
    pub(crate) puzzles: Arc<[Puzzle]>,
}

impl Book {
    pub(crate) fn name(&self, language: Language) -> String {
        match &self.title {
            &Title::Shipped(id) => language
                .try_say(&format!("pack-{}", id.to_lowercase()))
                .unwrap_or_else(|| id.into()),
            Title::Theme(theme) => language.say(&format!("theme-{}", theme.name())),
            Title::Own(_, name) => name.clone(),
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.puzzles[0].position().rules()
    }
}

/// Every shipped puzzle under the standard rules.
pub(crate) fn standard() -> impl Iterator<Item = &'static Puzzle> + Clone {
    PACKS.iter().filter(|book| book.rules() == Rules::STANDARD).flat_map(|book| book.puzzles.iter())
}

/// The shipped pack that holds a puzzle, and its place there.
pub(crate) fn find(id: PuzzleId) -> Option<(&'static Book, usize)> {
    PACKS.iter().find_map(|book| Some((book, book.puzzles.iter().position(|it| it.id() == id)?)))
}

/// The same for everyone. The order of ids mixes easy and hard, and none comes again until all have.
pub(crate) fn daily(day_number: i32) -> &'static Puzzle {
    let books = PACKS.iter().filter(|book| DAILY_PACKS.map(Title::Shipped).contains(&book.title));
    let mut pool: Vec<_> = books
        .flat_map(|book| book.puzzles.iter())
        .filter(|it| DAILY_SOLUTIONS.contains(&it.solution().len()))
        .collect();
    pool.sort_by_key(|puzzle| puzzle.id());
    pool[day_number.rem_euclid(pool.len() as i32) as usize]
}
