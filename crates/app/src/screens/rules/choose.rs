//! The presets and the switches.

use oanquan_rules::{Preset, Rules, Switch};

use super::WIDTH;
use crate::screens::common::{
    Action, Context, Widget, chevron, entry, grid, note, prose, subheading,
};
use crate::screens::switch::SwitchSheet;
use crate::ui::theme::{CREAM, GAP};
use crate::ui::{Backing, icons};

pub(super) fn view(context: Context<'_>) -> Widget {
    let (language, rules) = (context.language, context.usual_terms.rules);
    let kept = context.referee.is_under_way().then(|| {
        let name = language.rules(context.referee.session().game().rules());
        let words = note(language.say_with("rules-kept", [("rules", name.into())]));
        Widget::column(0.0, [words]).padded(GAP, GAP - 2.0).on(Backing::Patch(CREAM))
    });
    let presets = Preset::ALL.iter().map(|preset| preset.rules()).map(|preset| {
        Widget::option(
            ("preset", preset),
            language.rules(preset),
            None,
            preset == rules,
            Action::SetRules(preset),
        )
    });
    let presets = grid(context.columns(WIDTH, 140.0).clamp(2, 5), GAP - 2.0, presets);
    let about = [
        Some(prose(context.say(&format!("about-{}", rules.preset().map_or("own", Preset::name))))),
        rules.preset().map(|preset| note(context.say(&format!("origin-{}", preset.name())))),
        (rules == Rules::STANDARD).then(|| note(context.say("rules-solved"))),
    ];
    let switches = Switch::ALL.iter().map(|&switch| {
        let words =
            (language.switch(switch), Some(language.switch_value(switch, rules.value(switch))));
        entry(("switch", switch.name()), None, words, Some(chevron()), SwitchSheet::open(switch))
    });
    let reset = context.button("rules-reset", Some(icons::UNDO), Action::SetRules(Rules::STANDARD));
    let parts = [
        presets,
        Widget::column(GAP / 2.0, about.into_iter().flatten()),
        subheading(context.say("rules-switches")),
        grid(context.columns(WIDTH, 300.0), GAP - 2.0, switches.chain([reset])),
    ];
    Widget::column(context.gap(), kept.into_iter().chain(parts))
}
