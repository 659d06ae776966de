//! The tags that say how a game was agreed and how it ended.
//!
//! They are read only on request, so a record opens whatever they hold.

use alloc::string::ToString;

use super::Record;
use super::tag::Tag;
use crate::excerpt::excerpt;
use crate::{Termination, Terms, TermsError};

const SWAP: &str = "Swap";
const HEAD_START: &str = "HeadStart";
const TERMINATION: &str = "Termination";

impl Record {
    /// The terms in the tags `Swap` and `HeadStart`.
    ///
    /// ```
    /// use oanquan_rules::{Record, Side};
    ///
    /// let record: Record = "[swap \"Yes\"] [HeadStart \"North  10\"] 1R".parse()?;
    /// let terms = record.terms()?;
    /// assert_eq!((terms.swap, terms.bonus(Side::North)), (true, 10));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A tag holds something else, or is given twice with different meanings.
    pub fn terms(&self) -> Result<Terms, TermsError> {
        terms_in(&self.sheet.tags)
    }

    /// Writes the tags `Swap` and `HeadStart`, and removes those that do not apply.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let mut record = Record::new(Game::new(Rules::STANDARD));
    /// record.set_terms(Terms { swap: true, head_start: None });
    /// assert_eq!(record.tag("Swap"), Some("yes"));
    /// ```
    pub fn set_terms(&mut self, terms: Terms) {
        self.write_tag(SWAP, terms.swap.then_some("yes"));
        self.write_tag(HEAD_START, terms.head_start);
    }

    /// How the game was ended early, by the tag `Termination`.
    ///
    /// ```
    /// use oanquan_rules::{Record, Termination};
    ///
    /// let mut record: Record = "3R 1R".parse()?;
    /// record.set_termination(Some(Termination::Agreed));
    /// assert_eq!(record.tag("Termination"), Some("agreed"));
    /// assert_eq!(record.termination(), Ok(Some(Termination::Agreed)));
    /// # Ok::<(), oanquan_rules::RecordError>(())
    /// ```
    ///
    /// # Errors
    /// The tag holds something else, or is given twice with different meanings.
    pub fn termination(&self) -> Result<Option<Termination>, TermsError> {
        termination_in(&self.sheet.tags)
    }

    /// Writes or removes the tag `Termination`.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let mut record = Record::new(Game::new(Rules::STANDARD));
    /// record.set_termination(Some(Termination::Resigned(Side::South)));
    /// assert_eq!(record.tag("Termination"), Some("south-resigned"));
    /// ```
    pub fn set_termination(&mut self, termination: Option<Termination>) {
        self.write_tag(TERMINATION, termination);
    }

    fn write_tag(&mut self, name: &str, value: Option<impl ToString>) {
        let place = self.sheet.tags.iter().position(|tag| tag.is_called(name));
        self.remove_tag(name);
        if let Some(value) = value {
            let tag = Tag { name: name.into(), value: value.to_string() };
            self.sheet.tags.insert(place.unwrap_or(self.sheet.tags.len()), tag);
        }
    }
}

pub(super) fn terms_in(tags: &[Tag]) -> Result<Terms, TermsError> {
    Ok(Terms {
        swap: read_tag(tags, SWAP, parse_swap)?.unwrap_or(false),
        head_start: read_tag(tags, HEAD_START, str::parse)?,
    })
}

pub(super) fn termination_in(tags: &[Tag]) -> Result<Option<Termination>, TermsError> {
    read_tag(tags, TERMINATION, str::parse)
}

/// A tag that is left blank counts as missing.
fn read_tag<T: PartialEq>(
    tags: &[Tag],
    name: &'static str,
    parse: impl Fn(&str) -> Result<T, TermsError>,
) -> Result<Option<T>, TermsError> {
    let mut found = None;
    for tag in tags.iter().filter(|tag| tag.is_called(name) && !tag.value.trim().is_empty()) {
        let value = parse(&tag.value)?;
        if found.as_ref().is_some_and(|earlier| *earlier != value) {
            return Err(TermsError::ConflictingTag(name));
        }
        found = Some(value);
    }
    Ok(found)
}

fn parse_swap(text: &str) -> Result<bool, TermsError> {
    match text.trim().to_ascii_lowercase().as_str() {
        "yes" | "on" | "true" => Ok(true),
        "no" | "off" | "false" => Ok(false),
        _ => Err(TermsError::Swap(excerpt(text))),
    }
}
