use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use oanquan_engine::{Pack, PackError};
use oanquan_render::{Board, Quality, TimeOfDay};
use oanquan_rules::ring::{self, AnyRecord, AnyRules};
use oanquan_rules::{Position, PositionError, Record, Rules};

use super::exchange::name_of;
use crate::play::saved;
use crate::play::{Day, Opponent, RingSession, Seat, Session, StoredGame};
use crate::player::Speed;
use crate::player::settings::{BOARDS, QUALITIES, TIMES, Values, named};
use crate::shell::store::read_up_to;
use crate::shell::{Launch, Screen, Start};
use crate::text::{Cause, Language, Name};

pub(super) const DEFAULT_SIZE: [u32; 2] = [1280, 720];
pub(super) const LARGEST_SIDE: u32 = 8192;

/// Ô Ăn Quan, the Vietnamese sowing game.
///
/// In a game, 1 to 5 pick a pit and an arrow key sows the way it points. Space skips the animation,
/// H hints, U undoes, R redoes, L lists the moves, V changes the view, M mutes,
/// F11 fills the screen, and Esc cancels or opens the menu.
#[derive(clap::Parser)]
#[command(name = "oanquan", version, args_override_self = true)]
pub(super) struct Arguments {
    /// Open a record (.oaq), to play on or, with --screen review, to review; or a puzzle pack (.oaqz)
    #[arg(conflicts_with_all = ["rules", "position"])]
    file: Option<PathBuf>,

    /// Start a game at once, as South, against easy, medium, hard, master, an animal (such as chick) or human.
    /// With players=3 or players=4 in the rules, give it once for each other seat
    #[arg(long, value_name = "NAME")]
    opponent: Vec<Opponent>,

    /// That game's rules: a preset and any changes, such as folk,quan=5 or standard,players=4
    #[arg(long, value_name = "TEXT")]
    rules: Option<AnyRules>,

    /// That game's first position, such as "5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0"
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,

    /// The person who plays in this run, by name; one who is new here is added
    #[arg(long, value_name = "NAME", value_parser = name)]
    player: Option<Name>,

    /// The language for this run, such as vi or en
    #[arg(long, value_name = "CODE", value_parser = language)]
    lang: Option<Language>,

    /// The board for this run
    #[arg(long, value_parser = one_of(BOARDS), ignore_case = true)]
    board: Option<Board>,

    /// The time of day for this run
    #[arg(long, value_parser = one_of(TIMES), ignore_case = true)]
    time: Option<TimeOfDay>,

    /// The quality of the picture for this run
    #[arg(long, value_parser = one_of(&QUALITIES[1..]).try_map(|tier| tier.ok_or("no tier")), ignore_case = true)]
    quality: Option<Quality>,

    /// The speed of the animation for this run
    #[arg(long, ignore_case = true)]
    speed: Option<Speed>,

    /// The window's size for this run
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub(super) size: Option<[u32; 2]>,

    /// Where game.oaq, games/ and profile.json are kept
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// The screen to open on
    #[arg(long, value_name = "NAME", ignore_case = true)]
    screen: Option<Screen>,

    /// Vary the computer's choices by this number, not at random
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Play in the terminal, typing moves
    #[arg(long, conflicts_with = "screenshot")]
    pub(super) text: bool,

    /// Draw the screen to a PNG file, with no display, and exit
    #[arg(long, value_name = "FILE")]
    pub(super) screenshot: Option<PathBuf>,
}

/// The game that the command line asks for.
pub(super) enum AskedGame {
    None,
    New(Position, Option<Opponent>),
    NewRing(ring::Position, Vec<Opponent>),
    File(StoredGame),
    /// With its file's name.
    Pack(Pack, String),
}

impl AskedGame {
    pub(super) fn add_to(self, launch: &mut Launch) {
        match self {
            Self::None => {}
            Self::New(position, opponent) => {
                let usual = launch.preferences().usual().seats.opponent();
                launch.start = Start::New(Session::new(position, opponent.unwrap_or(usual)));
            }
            Self::NewRing(position, mut opponents) => {
                if opponents.is_empty() {
                    let usual = launch.preferences().usual_ring(position.players()).seats;
                    let opponent = |(_, who): (_, Seat)| {
                        who.level().map_or(Opponent::Human, Opponent::Computer)
                    };
                    opponents = usual.iter().skip(1).map(opponent).collect();
                }
                launch.start = Start::NewRing(RingSession::new(position, &opponents));
            }
            Self::File(StoredGame::Two(session)) => launch.start = Start::Opened(session),
            Self::File(StoredGame::Ring(session)) => launch.start = Start::OpenedRing(session),
            Self::Pack(pack, name) => (launch.pack, launch.pack_file_name) = (Some(pack), name),
        }
    }
}

impl Arguments {
    /// What the command line and the system say, before anything stored is added.
    pub(super) fn launch(&self) -> Launch {
        Launch {
            screen: self.screen,
            player: self.player.as_ref().map(Name::to_string),
            system_language: sys_locale::get_locales()
                .find_map(|locale| Language::matching(&locale))
                .unwrap_or_default(),
            language: self.lang,
            speed: self.speed,
            board: self.board,
            time: self.time,
            quality: self.quality,
            seed: self.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
            today: Some(Day::today()),
            ..Launch::default()
        }
    }

    pub(super) fn game(&self, language: Language) -> anyhow::Result<AskedGame> {
        if let Some(file) = &self.file {
            return self
                .open(file, language)
                .map_err(|cause| anyhow!("{}: {cause}", file.display()));
        }
        if self.opponent.is_empty() && self.rules.is_none() && self.position.is_none() {
            return Ok(AskedGame::None);
        }
        let text = self.position.as_deref().unwrap_or("start");
        let refused = |cause: PositionError| anyhow!("--position: {}", cause.in_words(language));
        Ok(match self.rules.unwrap_or(AnyRules::Two(Rules::STANDARD)) {
            AnyRules::Two(rules) => AskedGame::New(
                Position::parse(text, rules).map_err(refused)?,
                self.opponent.last().copied(),
            ),
            AnyRules::Ring(rules) => {
                self.check_opponents(rules, language).map_err(|cause| anyhow!(cause))?;
                let position = ring::Position::parse(text, rules).map_err(refused)?;
                AskedGame::NewRing(position, self.opponent.clone())
            }
        })
    }

    /// For three or four, there is one for each other seat, or none at all.
    fn check_opponents(&self, rules: ring::Rules, language: Language) -> Result<(), String> {
        let fits = [0, rules.players().count() - 1].contains(&self.opponent.len());
        fits.then_some(()).ok_or_else(|| format!("--opponent: {}", language.say("ring-opponents")))
    }

    fn open(&self, file: &Path, language: Language) -> Result<AskedGame, String> {
        let bytes = read_up_to(file, Record::MAX_BYTES.max(Pack::MAX_BYTES));
        let bytes = bytes.map_err(|cause| cause.in_words(language))?;
        let pack = Pack::from_bytes(&bytes);
        let is_named_as_pack =
            file.extension().is_some_and(|it| it.eq_ignore_ascii_case(Pack::EXTENSION));
        if is_named_as_pack || !matches!(pack, Err(PackError::NotAPack | PackError::TooLarge)) {
            let pack = pack.map_err(|cause| cause.in_words(language))?;
            return match self.text {
                true => Err(language.say("terminal-no-puzzles")),
                false => Ok(AskedGame::Pack(pack, name_of(file))),
            };
        }
        let record = saved::read(&bytes).map_err(|cause| cause.in_words(language))?;
        Ok(AskedGame::File(match (record, self.opponent.last()) {
            (AnyRecord::Two(record), Some(&last)) => {
                StoredGame::Two(Session::against(record, last))
            }
            (AnyRecord::Ring(record), Some(_)) => {
                self.check_opponents(record.game().rules(), language)?;
                StoredGame::Ring(RingSession::against(record, &self.opponent))
            }
            (record, None) => {
                StoredGame::from_record(record).map_err(|cause| cause.in_words(language))?
            }
        }))
    }

    pub(super) fn data_dir(&self) -> anyhow::Result<PathBuf> {
        let usual =
            || Some(directories::ProjectDirs::from("", "", "oanquan")?.data_dir().to_owned());
        self.data_dir
            .clone()
            .or_else(usual)
            .context("there is no home folder; name one with --data-dir")
    }
}

fn one_of<T: Copy + Send + Sync>(values: Values<T>) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(values.iter().map(|&(_, name)| name));
    names.try_map(move |name| named(values, &name).ok_or("no such value"))
}

fn language(code: &str) -> Result<Language, String> {
    Language::matching(code).ok_or_else(|| {
        let codes: Vec<String> = Language::all().iter().map(Language::to_string).collect();
        format!("the languages are {}", codes.join(", "))
    })
}

fn name(text: &str) -> Result<Name, &'static str> {
    Name::new(text).ok_or("a name needs at least one letter")
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
    let sides = text.split_once(['x', 'X', '×']);
    sides.and_then(|(width, height)| Some([side(width)?, side(height)?])).ok_or_else(|| {
        format!("a size is a width and a height from 1 to {LARGEST_SIDE}, as in 1280x720")
    })
}
