#![no_main]

use oanquan_rules::Rules;
use oanquan_rules::ring::{self, AnyRules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let two = text.parse::<Rules>().map(AnyRules::Two);
    let more = text.parse::<ring::Rules>().map(AnyRules::Ring);
    assert_eq!(text.parse(), two.or(more));
    if let Ok(rules) = text.parse::<AnyRules>() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
});
