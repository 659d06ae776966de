//! The twelve opponents in order.

use std::sync::LazyLock;

use oanquan_engine::Level;

use serde::Deserialize;

use super::built_in;

pub(crate) const MOST_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rung {
    #[serde(rename = "id")]
    pub(crate) level: Level,
    /// The win that earns the third star, in place of moving second.
    pub(crate) margin: Option<i32>,
}

pub(crate) static RUNGS: LazyLock<Vec<Rung>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Ladder {
        rung: Vec<Rung>,
    }
    built_in::<Ladder>("ladder", toml::from_str(include_str!("../../../../assets/ladder.toml")))
        .rung
});

impl Rung {
    pub(crate) fn of(level: Level) -> Option<Self> {
        RUNGS.iter().copied().find(|rung| rung.level == level)
    }

    pub(crate) const fn id(self) -> &'static str {
        self.level.name()
    }

    pub(crate) fn below(self) -> Option<Self> {
        RUNGS.windows(2).find(|pair| pair[1] == self).map(|pair| pair[0])
    }

    pub(crate) fn above(self) -> Option<Self> {
        RUNGS.windows(2).find(|pair| pair[0] == self).map(|pair| pair[1])
    }
}
