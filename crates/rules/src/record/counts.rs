//! The token that is a score for three or four: `39-54-5`.

use super::numeric::{digits, ends_number, is_day_and_month, time};

/// Three or four numbers. A minus sign is lost among the dashes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Counts {
    values: [u32; 4],
    len: usize,
}

impl Counts {
    pub(super) fn values(&self) -> &[u32] {
        &self.values[..self.len]
    }

    /// `25-12-26`.
    pub(super) fn may_be_date(&self) -> bool {
        matches!(*self.values(), [a, b, 10..100] if is_day_and_month(a, b))
    }

    fn may_be_time(&self) -> bool {
        matches!(self.values(), [0..24, 0..60, 0..60])
    }

    /// `0-1-0`, in the manner of chess's `0-1`.
    pub(super) fn marks_winners(&self, players: usize) -> bool {
        self.len == players && self.values().iter().max() == Some(&1)
    }
}

/// The counts that folded text begins with, and the rest. After a label such as "Result", spaces
/// or commas may part them, and they are never a date or a time.
pub(super) fn counts(text: &str, is_labelled: bool) -> Option<(Counts, &str)> {
    let (first, mut rest) = digits(text, 1, 3)?;
    let mark = rest.trim_start_matches(' ').chars().next()?;
    if !is_labelled && !"-/:".contains(mark) {
        return None;
    }
    let is_gap =
        |c| c == ' ' || c == '-' || if is_labelled { ",/:".contains(c) } else { c == mark };
    let mut counts = Counts { values: [first, 0, 0, 0], len: 1 };
    while counts.len < counts.values.len() {
        let next = rest.trim_start_matches(is_gap);
        let is_parted = is_labelled || rest[..rest.len() - next.len()].contains(mark);
        let number = digits(next, 1, 3).filter(|(_, after)| ends_number(after).is_some());
        let Some((value, after)) = number.filter(|_| is_parted) else { break };
        counts.values[counts.len] = value;
        (counts.len, rest) = (counts.len + 1, after);
    }
    let is_stamp = match mark {
        _ if is_labelled => false,
        ':' => counts.may_be_time(),
        '/' => counts.may_be_date(),
        _ => counts.may_be_date() && time(rest.trim_start_matches([' ', ','])).is_some(),
    };
    (counts.len >= 3 && !is_stamp).then_some((counts, rest))
}
