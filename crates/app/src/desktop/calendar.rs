//! Notices midnight in a window that nobody touches.

use std::time::Duration;

use chrono::{Local, Timelike};

use crate::play::Day;

/// Tells of each new day, from a thread of its own. It looks at the clock as each minute begins,
/// because one long sleep would miss a change of time zone, or a night with the lid closed.
pub(super) fn watch(known: Option<Day>, tell: impl Fn(Day) + Send + 'static) {
    let days = std::iter::repeat_with(|| {
        std::thread::sleep(Duration::from_secs(60 - u64::from(Local::now().second())));
        Day::today()
    });
    std::thread::spawn(move || changes(known, days).for_each(tell));
}

fn changes(mut known: Option<Day>, days: impl Iterator<Item = Day>) -> impl Iterator<Item = Day> {
    days.filter(move |&day| known.replace(day) != Some(day))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_change_of_day_is_told_once_even_backwards() {
        let day = |number| Day::new(2027, 1, number).unwrap();
        let seen = [1, 1, 2, 2, 2, 1, 5].map(day);
        let told: Vec<Day> = changes(Some(day(1)), seen.into_iter()).collect();
        assert_eq!(told, [2, 1, 5].map(day));
    }
}
