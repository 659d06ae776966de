#![no_main]

use oanquan_rules::ring::{self, AnyRecord};
use oanquan_rules::{MatchLength, Record, Standing, Verdict};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in
        Record::all_from_bytes(bytes).into_iter().flatten().chain(Record::from_bytes(bytes))
    {
        assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
        if let (Ok(terms), Ok(termination)) = (record.terms(), record.termination()) {
            let mut clean = Record::new(record.game().clone());
            clean.set_terms(terms);
            clean.set_termination(termination);
            assert_eq!((clean.terms(), clean.termination()), (Ok(terms), Ok(termination)));
            if let Some(verdict) = Verdict::of(record.game(), terms, termination) {
                verdict.steps();
                assert_eq!(Standing::new(MatchLength::Short).after(&verdict).rounds_played(), 1);
            }
        }
    }
    let two = Record::from_bytes(bytes).map(AnyRecord::Two);
    let more = ring::Record::from_bytes(bytes).map(AnyRecord::Ring);
    let any = AnyRecord::from_bytes(bytes);
    assert!(any == two || two.is_err() && any == more);
    if let Ok(record) = more {
        assert_eq!(any.as_ref(), Ok(&record));
        assert_eq!(record.to_string().parse(), Ok(record));
    }
});
