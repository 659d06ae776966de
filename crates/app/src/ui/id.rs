//! What a control is known by.

use std::hash::{DefaultHasher, Hash, Hasher};

/// Identifies a control on its page, whatever it shows or does at the moment. The pointer, the focus
/// and screen readers all go by it.
///
/// Make one from a name, or from a name and a key where there are several of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Id {
    name: &'static str,
    key: u64,
}

impl Id {
    pub(crate) const fn new(name: &'static str) -> Self {
        Self { name, key: 0 }
    }

    /// The id as one number, for a system that has ids of its own.
    pub(crate) fn number(self) -> u64 {
        hashed(self)
    }
}

fn hashed(key: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    hasher.finish()
}

impl From<&'static str> for Id {
    fn from(name: &'static str) -> Self {
        Self::new(name)
    }
}

impl<K: Hash> From<(&'static str, K)> for Id {
    fn from((name, key): (&'static str, K)) -> Self {
        Self { name, key: hashed(key) }
    }
}
