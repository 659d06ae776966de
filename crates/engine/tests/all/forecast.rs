//! What quick self-play says of a rule set.

use oanquan_engine::{Cancel, Favoured, Forecast};
use oanquan_rules::{Preset, Rules, Switch};

fn forecast(rules: Rules) -> Forecast {
    Forecast::of(rules, &Cancel::default()).expect("it was not cancelled")
}

#[test]
fn no_preset_drags() {
    for preset in Preset::ALL {
        let forecast = forecast(preset.rules());
        assert!((10..40).contains(&forecast.typical_moves()), "{forecast:?}");
        assert_eq!((forecast.drags(), forecast.remedy()), (false, None));
    }
}

#[test]
fn rules_that_drag_get_the_nearest_that_do_not() {
    for (text, changes) in [
        ("ending=pits-empty", 1),
        ("folk,young-quan=always,sold=n2", 1),
        ("bac-bo,direction=free,young-quan=bare", 1),
        ("bac-bo,dan=4,quan=5,quan-form=pile,gap=small,chains=off,young-quan=bare", 2),
    ] {
        let rules: Rules = text.parse().unwrap();
        let dragging = forecast(rules);
        let remedy = dragging.remedy().expect(text);
        let changed = Switch::ALL.iter().filter(|&&it| rules.value(it) != remedy.value(it));
        assert!(dragging.drags() && !forecast(remedy).drags(), "{text}");
        assert_eq!(changed.count(), changes, "{text}: {remedy}");
        assert_eq!(remedy.value(Switch::Sold), rules.value(Switch::Sold));
    }
}

#[test]
fn a_side_is_favoured_only_by_a_clear_lead() {
    let favours = |text: &str| forecast(text.parse().unwrap()).favours();
    assert_eq!(favours("direction=ccw"), Some(Favoured::Starter));
    assert_eq!(favours("bac-bo"), Some(Favoured::Second));
    assert_eq!(favours("standard"), None);
}

#[test]
fn a_forecast_repeats_is_stored_and_can_be_cancelled() {
    let rules = "ending=pits-empty".parse().unwrap();
    let stored = serde_json::to_string(&forecast(rules)).unwrap();
    assert_eq!(serde_json::from_str::<Forecast>(&stored).unwrap(), forecast(rules));
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(Forecast::of(rules, &cancel), None);
}
