//! What belongs to the player: the profile, and the settings and progress that are kept in it.

mod preferences;
mod profile;
mod progress;
pub(crate) mod settings;

pub(crate) use preferences::Preferences;
pub use profile::{Profile, ProfileError};
pub(crate) use progress::Progress;
pub(crate) use settings::Setting;
pub use settings::Speed;
