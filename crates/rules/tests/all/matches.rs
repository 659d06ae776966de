//! The standing of a match for fields.

use oanquan_rules::*;

fn after(length: MatchLength, south_margins: &[i32]) -> Standing {
    let play = |standing: Standing, &margin| standing.after_margin(Side::South, margin);
    south_margins.iter().fold(Standing::new(length), play)
}

#[test]
fn a_match_ends_at_its_winning_lead_or_after_its_last_round() {
    use MatchLength::{Long, Short};
    for (length, margins, lead, is_over, winner) in [
        (Short, &[10, 9][..], 3, false, None),
        (Short, &[10, 9, 1], 4, true, Some(Side::South)),
        (Short, &[-9, -30, -10], -5, true, Some(Side::North)),
        (Short, &[10, -1, 0, 0, 0, 0], 1, true, Some(Side::South)),
        (Short, &[10, -10, 3, -3, 0, 0], 0, true, None),
        (Long, &[10, 10, 1, 0, 0, 0, 0], 5, false, None),
        (Long, &[10, 10, 10], 6, true, Some(Side::South)),
        (Long, &[0; 8], 0, true, None),
    ] {
        let standing = after(length, margins);
        let found = (standing.lead(Side::South), standing.is_over(), standing.winner());
        assert_eq!(found, (lead, is_over, winner), "{margins:?}");
        assert_eq!(usize::from(standing.rounds_played()), margins.len());
        assert_eq!(standing.after_margin(Side::North, i32::MIN) == standing, is_over);
    }
}

#[test]
fn resigning_costs_a_whole_field_and_a_head_start_counts() {
    let lead = |text: &str| {
        let record: Record = text.parse().unwrap();
        let (terms, termination) = (record.terms().unwrap(), record.termination().unwrap());
        let verdict = Verdict::of(record.game(), terms, termination).unwrap();
        Standing::new(MatchLength::Short).after(&verdict).lead(Side::South)
    };
    assert_eq!(lead("[Termination south-resigned] 5R"), -2);
    assert_eq!(lead("[Termination north-resigned]"), 2);
    assert_eq!(lead("[Termination agreed]"), 0);
    assert_eq!([lead("5R 3R"), lead("[HeadStart south 15] 5R 3R")], [-2, -1]);
}

#[cfg(feature = "serde")]
#[test]
fn a_standing_is_checked_when_it_is_read_back() {
    let standing = after(MatchLength::Long, &[10, -1]);
    let text = serde_json::to_string(&standing).unwrap();
    assert_eq!(text, r#"{"length":"long","south_lead":1,"rounds_played":2}"#);
    assert_eq!(serde_json::from_str::<Standing>(&text).unwrap(), standing);
    for (lead, rounds) in [(3, 1), (-128, 6), (6, 4), (0, 7), (0, 255)] {
        let text = format!(r#"{{"length":"short","south_lead":{lead},"rounds_played":{rounds}}}"#);
        let error = serde_json::from_str::<Standing>(&text).unwrap_err().to_string();
        assert!(error.contains("no short match has"), "{error}");
    }
}
