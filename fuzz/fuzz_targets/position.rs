#![no_main]

use oanquan_rules::{Position, Preset, ring};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for position in Preset::ALL.iter().flat_map(|it| Position::parse(text, it.rules())) {
        for (_, next) in position.successors() {
            assert_eq!(Position::parse(&next.to_string(), next.rules()), Ok(next));
        }
    }
    let for_more = |it: &Preset| ring::Players::ALL.map(|more| ring::Rules::new(it.rules(), more));
    for rules in Preset::ALL.iter().flat_map(for_more).flatten() {
        let Ok(position) = ring::Position::parse(text, rules) else { continue };
        for next in position.successors().map(|(_, next)| next).chain([position.passed()]) {
            assert_eq!(ring::Position::parse(&next.to_string(), rules), Ok(next));
            if let Some(outcome) = next.status().outcome() {
                outcome.steps();
            }
        }
    }
});
