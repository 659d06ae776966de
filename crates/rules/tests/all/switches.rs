//! The list of switches, and reading and setting one of them.

use oanquan_rules::{Preset, Rules, RulesError, Switch};

#[test]
fn the_released_switches_and_values_keep_their_order() {
    // Puzzle ids depend on these places, so new switches and values go last.
    let released = [
        "dan 5 3 4 6",
        "quan 10 5",
        "quan-form stone heap pile stone-lift",
        "direction free ccw cw",
        "gap any small",
        "chains on off",
        "young-quan bare off with-quan always",
        "refill borrow end lose",
        "ending quan-taken pits-empty",
        "rows owner split",
        "quan-pits uncounted owner",
        "first-move free no-quan",
        "sold none s1 s2 s3 s4 s5 n1 n2 n3 n4 n5",
    ];
    assert!(Switch::ALL.len() >= released.len());
    for (switch, released) in Switch::ALL.iter().zip(released) {
        let listed = format!("{} {}", switch.name(), switch.values().join(" "));
        assert!(listed.starts_with(released), "{listed}");
        assert_eq!(Rules::STANDARD.value(*switch), switch.values()[0]);
    }
}

#[test]
fn setting_a_switch_does_what_its_text_does() {
    for preset in Preset::ALL {
        for &switch in Switch::ALL {
            for &value in switch.values().iter().chain(&["", "seven"]) {
                let changed = preset.rules().with(switch, value);
                let text = format!("{},{}={value}", preset.name(), switch.name());
                assert_eq!(changed, text.parse(), "{text}");
                assert!(changed.ok().is_none_or(|rules| rules.value(switch) == value), "{text}");
            }
        }
    }
    let heap = Rules::STANDARD.with(Switch::QuanForm, "Heap");
    assert_eq!(heap, Err(RulesError::HeapWithQuanTaken));
}
