//! What belongs to the players: the profile, and the people, settings and progress that are kept in it.

mod backup;
mod board;
mod fields;
mod household;
mod merging;
mod packs;
mod people;
mod practice;
mod preferences;
mod profile;
mod progress;
pub(crate) mod settings;
mod usual;
mod usual_ring;

pub(crate) use backup::Backup;
pub(crate) use household::{MOST_NAMED_RULES, PersonEdit};
pub use packs::KeptPack;
pub(crate) use packs::KeptPacks;
pub(crate) use people::Change;
pub(crate) use preferences::{Overrides, Preferences};
pub use profile::{Profile, ProfileError};
pub(crate) use progress::Progress;
pub(crate) use settings::Setting;
pub use settings::Speed;
