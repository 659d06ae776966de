use std::fmt;

use chrono::{Datelike, NaiveDate};

/// A date where the player is. Its text is as in `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(NaiveDate);

impl Day {
    /// The day with this year, month and day of the month, if there is one.
    pub fn new(year: i32, month: u32, day: u32) -> Option<Self> {
        NaiveDate::from_ymd_opt(year, month, day).map(Self)
    }

    /// It rises by one each day.
    pub(crate) fn number(self) -> i32 {
        self.0.num_days_from_ce()
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    pub(crate) fn before(self) -> Option<Self> {
        self.0.pred_opt().map(Self)
    }

    /// By the system's clock and time zone.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn today() -> Self {
        Self(chrono::Local::now().date_naive())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
