use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::excerpt::excerpt;
use crate::ring::{AnyRules, Players};
use crate::{
    Direction, Directions, Ending, Gap, Pit, QuanForm, QuanPits, Rows, Side, Sold, Stones, Switch,
    Switches, YoungQuan,
};

/// This is written like a switch, but is no [`Switch`]: it decides which types play the game.
const PLAYERS: &str = "players";

/// A valid combination of the [`Switches`].
///
/// The text is a preset, then changes, with commas. With no preset, `standard` is meant. These are
/// rules for two: `players=2` is read, and [`ring::Rules`](crate::ring::Rules) takes 3 and 4.
///
/// ```
/// use oanquan_rules::{Preset, Rules};
///
/// let rules: Rules = "young-quan=off, ending=pits-empty, quan=5".parse()?;
/// assert_eq!(rules.to_string(), "folk,quan=5");
/// assert_eq!("folk".parse(), Ok(Preset::Folk.rules()));
/// # Ok::<(), oanquan_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules(
    // Packed, as every position carries its rules through a search.
    u32,
);

impl Rules {
    /// The default rules.
    pub const STANDARD: Self = Self(Switches::STANDARD.pack());

    /// Checks a combination of switches.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let mut switches = Rules::STANDARD.switches();
    /// switches.quan_form = QuanForm::Heap;
    /// assert_eq!(Rules::new(switches), Err(RulesError::HeapWithQuanTaken));
    /// ```
    ///
    /// # Errors
    /// `quan-form=heap` or `pile` with `ending=quan-taken`, as there is then no quan to take.
    pub const fn new(switches: Switches) -> Result<Self, RulesError> {
        match (switches.quan_form, switches.ending) {
            (QuanForm::Heap, Ending::QuanTaken) => Err(RulesError::HeapWithQuanTaken),
            (QuanForm::Pile, Ending::QuanTaken) => Err(RulesError::PileWithQuanTaken),
            _ => Ok(Self(switches.pack())),
        }
    }

    /// The value of each switch.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Preset::Folk.rules().switches().ending, Ending::PitsEmpty);
    /// ```
    #[inline]
    pub const fn switches(self) -> Switches {
        Switches::unpack(self.0)
    }

    /// One switch's value, as the rules notation writes it.
    ///
    /// ```
    /// use oanquan_rules::{Preset, Switch};
    ///
    /// assert_eq!(Preset::BacBo.rules().value(Switch::Direction), "ccw");
    /// ```
    pub const fn value(self, switch: Switch) -> &'static str {
        switch.values()[self.switches().value_index(switch)]
    }

    /// These rules with a switch set to one of its [`values`](Switch::values), in any letter case.
    ///
    /// ```
    /// use oanquan_rules::{Rules, Switch};
    ///
    /// assert_eq!(Rules::STANDARD.with(Switch::Quan, "5")?.to_string(), "standard,quan=5");
    /// assert!(Rules::STANDARD.with(Switch::Quan, "7").is_err());
    /// # Ok::<(), oanquan_rules::RulesError>(())
    /// ```
    ///
    /// # Errors
    /// The switch has no such value, or [`Self::new`] refuses the combination.
    pub fn with(self, switch: Switch, value: &str) -> Result<Self, RulesError> {
        let mut switches = self.switches();
        switches.set_value_index(switch, find_value(switch, value)?);
        Self::new(switches)
    }

    /// These rules for a round in which South leads by so many half fields: `sold` is set for the
    /// side that is behind. A lead of more than five counts as five.
    ///
    /// ```
    /// use oanquan_rules::Rules;
    ///
    /// assert_eq!(Rules::STANDARD.with_lead(3).to_string(), "standard,sold=n3");
    /// assert_eq!(Rules::STANDARD.with_lead(-1).with_lead(0), Rules::STANDARD);
    /// ```
    #[must_use]
    pub const fn with_lead(self, south_lead: i32) -> Self {
        Self(Switches { sold: Sold::for_lead(south_lead), ..self.switches() }.pack())
    }

    /// How many halves of a pit its owner has sold: 0, 1 or 2.
    ///
    /// ```
    /// use oanquan_rules::{Pit, Rules, Side};
    ///
    /// let rules: Rules = "sold=n3".parse()?;
    /// assert_eq!(Pit::row(Side::North).map(|pit| rules.sold_halves(pit)), [2, 1, 0, 0, 0]);
    /// # Ok::<(), oanquan_rules::RulesError>(())
    /// ```
    #[inline]
    pub const fn sold_halves(self, pit: Pit) -> u8 {
        let Some(number) = pit.number() else { return 0 };
        let lead = self.switches().sold.south_lead();
        let sold = if matches!(pit.side(), Side::South) { -lead } else { lead };
        match sold - 2 * (number as i32 - 1) {
            ..=0 => 0,
            1 => 1,
            _ => 2,
        }
    }

    /// The same rules with South and North exchanged.
    pub(crate) const fn turned(self) -> Self {
        self.with_lead(-self.switches().sold.south_lead())
    }

    /// The preset that these rules are, if any.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!("folk".parse::<Rules>()?.preset(), Some(Preset::Folk));
    /// assert_eq!("folk,quan=5".parse::<Rules>()?.preset(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.rules() == self)
    }

    /// Whether one may sow in this direction.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert!(!Preset::BacBo.rules().allows(Direction::Left));
    /// ```
    #[inline]
    pub const fn allows(self, direction: Direction) -> bool {
        !matches!(
            (self.switches().direction, direction),
            (Directions::Clockwise, Direction::Right)
                | (Directions::CounterClockwise, Direction::Left)
        )
    }

    /// Whether every position plays just as its mirror image does.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert!(Rules::STANDARD.is_symmetric() && !Preset::BacBo.rules().is_symmetric());
    /// ```
    pub const fn is_symmetric(self) -> bool {
        // Every switch is named, so a new one does not compile until its symmetry is decided here.
        let Switches {
            direction,
            quan_pits,
            sold,
            dan: _,
            quan: _,
            quan_form: _,
            gap: _,
            chains: _,
            young_quan: _,
            refill: _,
            ending: _,
            rows: _,
            first_move: _,
        } = self.switches();
        matches!((direction, quan_pits, sold), (Directions::Free, QuanPits::Uncounted, Sold::None))
    }

    /// Every stone in the game.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Rules::STANDARD.all_stones(), Stones { dan: 50, quan: 2 });
    /// ```
    #[inline]
    pub const fn all_stones(self) -> Stones {
        let quan_pit = self.quan_pit_at_start();
        Stones { dan: 10 * self.switches().dan.get() + 2 * quan_pit.dan, quan: 2 * quan_pit.quan }
    }

    /// What some stones are worth.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Rules::STANDARD.points(Stones { dan: 3, quan: 1 }), 13);
    /// ```
    #[inline]
    pub const fn points(self, stones: Stones) -> i32 {
        stones.dan as i32 + stones.quan as i32 * self.switches().quan.get() as i32
    }

    /// Whether a quan pit that holds these stones is safe from capture.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert!(Rules::STANDARD.protects(Stones::dan(4)));
    /// assert!(!Rules::STANDARD.protects(Stones::dan(5)));
    /// ```
    #[inline]
    pub const fn protects(self, quan_pit: Stones) -> bool {
        quan_pit.dan < Self::GROWN_QUAN_PIT_DAN
            && match self.switches().young_quan {
                YoungQuan::Bare => quan_pit.quan == 0,
                YoungQuan::Off => false,
                YoungQuan::WithQuan => quan_pit.quan > 0,
                YoungQuan::Always => true,
            }
    }

    #[inline]
    pub(crate) const fn quan_pit_at_start(self) -> Stones {
        match self.switches().quan_form {
            QuanForm::Stone | QuanForm::StoneLift => Stones { dan: 0, quan: 1 },
            QuanForm::Heap | QuanForm::Pile => Stones::dan(self.switches().quan.get()),
        }
    }

    fn changes_from(self, preset: Preset) -> impl Iterator<Item = Switch> {
        let (own, base) = (self.switches(), preset.rules().switches());
        let switches = Switch::ALL.iter().copied();
        switches.filter(move |&switch| own.value_index(switch) != base.value_index(switch))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let presets = Preset::ALL.iter().copied();
        let nearest = presets.min_by_key(|&preset| self.changes_from(preset).count());
        let nearest = nearest.unwrap_or(Preset::Standard);
        f.write_str(nearest.name())?;
        for switch in self.changes_from(nearest) {
            write!(f, ",{}={}", switch.name(), self.value(switch))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        text.parse::<AnyRules>()?.for_two()
    }
}

/// Reads the rules notation: the switches, and the players if they are more than two.
pub(crate) fn parse(text: &str) -> Result<(Rules, Option<Players>), RulesError> {
    let (mut switches, mut players) = (Switches::STANDARD, None);
    let is_players = |name: &str| name.eq_ignore_ascii_case(PLAYERS);
    let parts = text.split(',').map(str::trim).filter(|part| !part.is_empty());
    for (place, part) in parts.enumerate() {
        let (name, value) = match part.split_once('=') {
            Some((name, value)) => (name.trim(), value.trim()),
            None if is_players(part) || find_switch(part).is_ok() => (part, ""),
            None => {
                let preset = find_preset(part)?;
                if place > 0 {
                    return Err(RulesError::PresetNotFirst(preset));
                }
                switches = preset.rules().switches();
                continue;
            }
        };
        if is_players(name) {
            players = Players::from_count(2 + find_among(PLAYERS, &["2", "3", "4"], value)?);
        } else {
            let switch = find_switch(name)?;
            switches.set_value_index(switch, find_value(switch, value)?);
        }
    }
    Ok((Rules::new(switches)?, players))
}

fn find_preset(name: &str) -> Result<Preset, RulesError> {
    let found = Preset::ALL.iter().find(|preset| preset.name().eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| RulesError::UnknownPreset(excerpt(name)))
}

fn find_switch(name: &str) -> Result<Switch, RulesError> {
    let found = Switch::ALL.iter().copied().find(|switch| switch.name().eq_ignore_ascii_case(name));
    found.ok_or_else(|| RulesError::UnknownSwitch(excerpt(name)))
}

fn find_value(switch: Switch, value: &str) -> Result<usize, RulesError> {
    find_among(switch.name(), switch.values(), value)
}

fn find_among(
    switch: &'static str,
    allowed: &'static [&'static str],
    value: &str,
) -> Result<usize, RulesError> {
    let found = allowed.iter().position(|known| known.eq_ignore_ascii_case(value));
    found.ok_or_else(|| RulesError::UnknownValue { switch, value: excerpt(value), allowed })
}

/// A named rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// This game's own rules.
    Standard,
    /// The game as most Vietnamese descriptions and programs have it.
    Folk,
    /// `Folk`, with the common house rule that spares a young quan.
    QuanNon,
    /// Put together from English-language descriptions.
    English,
    /// After an account from northern Vietnam, 1940–41 (Digital Ludeme Project, evidence 2281).
    BacBo,
}

impl Preset {
    /// Every preset, the standard one first.
    pub const ALL: &[Self] =
        &[Self::Standard, Self::Folk, Self::QuanNon, Self::English, Self::BacBo];

    /// The preset's name in the rules notation.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Preset::QuanNon.name(), "quan-non");
    /// ```
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Folk => "folk",
            Self::QuanNon => "quan-non",
            Self::English => "english",
            Self::BacBo => "bac-bo",
        }
    }

    /// The rules that the preset stands for.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Preset::Standard.rules(), Rules::STANDARD);
    /// ```
    pub const fn rules(self) -> Rules {
        let standard = Switches::STANDARD;
        let folk = Switches { young_quan: YoungQuan::Off, ending: Ending::PitsEmpty, ..standard };
        let switches = match self {
            Self::Standard => standard,
            Self::Folk => folk,
            Self::QuanNon => Switches { young_quan: YoungQuan::WithQuan, ..folk },
            Self::English => Switches {
                gap: Gap::Small,
                young_quan: YoungQuan::Off,
                quan_pits: QuanPits::Owner,
                ..standard
            },
            Self::BacBo => Switches {
                quan_form: QuanForm::Heap,
                direction: Directions::CounterClockwise,
                rows: Rows::Split,
                ..folk
            },
        };
        Rules(switches.pack())
    }
}

/// Why some text or some switches are not a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No preset has this name.
    #[error("no preset is called \"{0}\"; the presets are {names}", names = list(Preset::ALL.iter().map(|preset| preset.name())))]
    UnknownPreset(String),
    /// A preset follows another preset or a change.
    #[error("the preset \"{}\" must come first, and only one can be named", .0.name())]
    PresetNotFirst(Preset),
    /// No switch has this name.
    #[error("no switch is called \"{0}\"; the switches are {names}", names = list(Switch::ALL.iter().map(|switch| switch.name()).chain([PLAYERS])))]
    UnknownSwitch(String),
    /// The switch has no such value.
    #[error("{switch} cannot be \"{value}\"; its values are {}", list(.allowed.iter().copied()))]
    UnknownValue {
        /// The switch's name.
        switch: &'static str,
        /// The value that was asked for.
        value: String,
        /// The values that it has.
        allowed: &'static [&'static str],
    },
    /// `quan-form=heap` with `ending=quan-taken`.
    #[error(
        "quan-form=heap needs ending=pits-empty: with ending=quan-taken there is no quan to take"
    )]
    HeapWithQuanTaken,
    /// `quan-form=pile` with `ending=quan-taken`.
    #[error(
        "quan-form=pile needs ending=pits-empty: with ending=quan-taken there is no quan to take"
    )]
    PileWithQuanTaken,
    /// `players=3` or `players=4`, where a game for two is wanted.
    #[error("players={} is not a game for two; it needs ring::Rules, ring::Position and ring::Record", .0.count())]
    MorePlayers(Players),
    /// Rules for two, where a game for three or four is wanted.
    #[error("these rules are for two players; add players=3 or players=4")]
    TwoPlayers,
    /// `refill=lose` or `sold`, with three or four players.
    #[error("{}={value} needs two players", .switch.name())]
    NeedsTwoPlayers {
        /// The switch.
        switch: Switch,
        /// Its value.
        value: &'static str,
    },
}

fn list(names: impl Iterator<Item = &'static str>) -> String {
    names.collect::<Vec<_>>().join(", ")
}
