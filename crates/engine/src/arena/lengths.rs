//! How long some games lasted.

use std::fmt;

/// The plies of each game, the shortest first. The text gives the median and the longest.
pub(crate) struct Lengths(Vec<usize>);

impl FromIterator<usize> for Lengths {
    fn from_iter<I: IntoIterator<Item = usize>>(plies: I) -> Self {
        let mut plies: Vec<_> = plies.into_iter().collect();
        plies.sort_unstable();
        Self(plies)
    }
}

impl fmt::Display for Lengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, longest] =
            [self.0.get(self.0.len() / 2), self.0.last()].map(|plies| plies.unwrap_or(&0));
        write!(f, "plies: median {median}, longest {longest}")
    }
}
