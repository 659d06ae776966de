//! What the game knows of a record besides its moves is in the record's tags.

use std::fmt::Display;
use std::str::FromStr;

/// A tag that cannot be read is taken to be somebody else's, and is kept but not used.
pub(crate) trait Tagged {
    fn tag(&self, name: &str) -> Option<&str>;
    /// With no value, the tag is removed.
    fn write_tag(&mut self, name: &str, value: Option<&str>);

    fn parsed_tag<T: FromStr>(&self, name: &str) -> Option<T> {
        self.tag(name)?.trim().parse().ok()
    }

    fn set_tag(&mut self, name: &str, value: Option<impl Display>) {
        self.write_tag(name, value.map(|value| value.to_string()).as_deref());
    }

    fn remove_tag(&mut self, name: &str) {
        self.write_tag(name, None);
    }

    /// For a tag that is either `yes` or absent.
    fn has_flag(&self, name: &str) -> bool {
        self.tag(name) == Some("yes")
    }

    fn set_flag(&mut self, name: &str, is_set: bool) {
        if is_set != self.has_flag(name) {
            self.set_tag(name, is_set.then_some("yes"));
        }
    }
}
