//! The tags for the swap, the head start and an early end, and the verdict that they give.

use oanquan_rules::*;

fn record(text: &str) -> Record {
    text.parse().expect("a record")
}

fn verdict(text: &str) -> Option<Verdict> {
    let record = record(text);
    Verdict::of(record.game(), record.terms().expect("terms"), record.termination().expect("tag"))
}

#[test]
fn tags_are_read_as_people_type_them_and_written_cleanly() {
    let mut typed =
        record("[termination “South Resigned”] [A \"b\"] [SWAP Yes] [headstart NORTH  5]");
    let head_start = Some(HeadStart { side: Side::North, points: 5 });
    assert_eq!(typed.terms(), Ok(Terms { swap: true, head_start }));
    assert_eq!(typed.termination(), Ok(Some(Termination::Resigned(Side::South))));

    typed.set_terms(typed.terms().unwrap());
    typed.set_termination(typed.termination().unwrap());
    let clean =
        [("Termination", "south-resigned"), ("A", "b"), ("Swap", "yes"), ("HeadStart", "north 5")];
    assert!(typed.tags().eq(clean));

    typed.set_terms(Terms::default());
    typed.set_termination(None);
    assert!(typed.tags().eq([("A", "b")]));
    assert_eq!(record("[Swap \"no\"] [HeadStart \" \"]").terms(), Ok(Terms::default()));
}

#[test]
fn a_record_opens_whatever_the_tags_hold_and_asking_names_the_fault() {
    for (tags, fault) in [
        ("[Swap maybe]", "Swap is \"yes\" or \"no\", not \"maybe\""),
        ("[HeadStart north 256]", "up to 255 points"),
        ("[HeadStart north -3]", "not \"north -3\""),
        ("[HeadStart nortđ 3]", "not \"nortđ 3\""),
        ("[HeadStart 10]", "as in \"north 10\""),
        ("[HeadStart north 1] [HeadStart south 1]", "HeadStart is given twice"),
        ("[Termination time forfeit]", "or \"agreed\", not \"time forfeit\""),
    ] {
        let record = record(&format!("{tags} 3R"));
        let error = record.terms().and(record.termination()).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn a_head_start_can_turn_a_loss_into_a_draw_or_a_win() {
    for (points, winner) in [(23, Some(Side::North)), (24, None), (25, Some(Side::South))] {
        let verdict = verdict(&format!("[HeadStart south {points}] 5R 3R")).unwrap();
        assert_eq!((verdict.winner(), verdict.margin(Side::South)), (winner, points - 24));
    }
}

#[test]
fn a_game_that_is_ended_early_is_counted_as_it_stands() {
    assert_eq!(verdict("[HeadStart south 5] 3R"), None);
    let agreed = verdict("[Termination agreed] 5R").unwrap();
    assert_eq!((agreed.total(Side::South), agreed.total(Side::North)), (35, 24));
    assert_eq!(agreed.winner(), Some(Side::South));
    let gathered = agreed.steps().into_iter().map(|step| match step {
        CountStep::Gather { stones, .. } => stones.dan,
        _ => panic!("nobody owes"),
    });
    assert_eq!(gathered.sum::<u8>(), 48);

    let resigned = verdict("[Termination south-resigned] 5R").unwrap();
    assert_eq!((resigned.winner(), resigned.margin(Side::South)), (Some(Side::North), 11));
}
