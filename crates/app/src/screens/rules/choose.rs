//! The presets, the household's own rules, and the switches.

use oanquan_rules::{Preset, Rules};

use super::{EarlierRules, Questions, WIDTH, forecast, solution};
use crate::content::switches;
use crate::player::{Change, MOST_NAMED_RULES};
use crate::screens::common::{
    Action, Context, Widget, chevron, entry, grid, note, prose, subheading,
};
use crate::screens::naming::Naming;
use crate::screens::notice::Notice;
use crate::screens::switch::SwitchSheet;
use crate::ui::theme::{CREAM, GAP, RED};
use crate::ui::{Backing, icons};

/// The presets, the rules that have been named, and the player's own latest.
pub(in crate::screens) fn rule_options(
    chosen: Rules,
    choose: impl Fn(Rules) -> Action,
    context: Context<'_>,
) -> Vec<Widget> {
    let preferences = context.preferences;
    let named = preferences.profile().named_rules().into_iter().map(|(_, rules)| rules);
    let named = named.filter(|rules| rules.preset().is_none());
    let all =
        Preset::ALL.iter().map(|preset| preset.rules()).chain(named).chain(preferences.own_rules());
    let option = |rules| {
        Widget::option(
            ("preset", rules),
            preferences.describe_rules(rules),
            None,
            rules == chosen,
            choose(rules),
        )
    };
    all.map(option).collect()
}

/// A button that gives rules a name, or another one. A preset has its own.
pub(super) fn naming(rules: Rules, context: Context<'_>) -> Option<Widget> {
    let name = context.preferences.name_of(rules);
    let message = if name.is_some() { "people-rename" } else { "rules-name" };
    let is_full = context.preferences.profile().named_rules().len() >= MOST_NAMED_RULES;
    let action = match name {
        None if is_full => Notice(context.say("rules-full")).open(),
        name => Naming::open(context.say("rules-name-title"), name, move |name| {
            Change::NameRules(rules, Some(name)).into()
        }),
    };
    rules.preset().is_none().then(|| context.button(message, Some(icons::PENCIL), action))
}

pub(super) fn view(context: Context<'_>) -> Widget {
    let (language, rules) = (context.language, context.usual.rules);
    let kept = context.referee.is_under_way().then(|| {
        let name = context.preferences.describe_rules(context.referee.session().game().rules());
        let words = note(language.say_with("rules-kept", [("rules", name.into())]));
        Widget::column(0.0, [words]).padded(GAP, GAP - 2.0).on(Backing::Patch(CREAM))
    });
    let questions = entry(
        "questions",
        Some(Widget::icon(icons::RIDDLE, 22.0, RED)),
        (context.say("questions"), Some(context.say("questions-about"))),
        Some(chevron()),
        Questions::open(Action::Several(Vec::new())),
    );
    let options = rule_options(rules, Action::SetRules, context);
    let about = [
        Some(prose(context.say(&format!("about-{}", rules.preset().map_or("own", Preset::name))))),
        rules.preset().map(|preset| note(context.say(&format!("origin-{}", preset.name())))),
        Some(solution::view(rules, context)),
    ];
    // Without their name they are still chosen, as "Your own", and can be named again.
    let forget = context.preferences.name_of(rules).map(|_| {
        context.button("rules-forget", Some(icons::MINUS), Change::NameRules(rules, None))
    });
    let keeping = naming(rules, context).map(|name| {
        grid(context.columns(WIDTH, 300.0), GAP - 2.0, [name].into_iter().chain(forget))
    });
    let switches = switches::offered().map(|switch| {
        let words =
            (language.switch(switch), Some(language.switch_value(switch, rules.value(switch))));
        entry(("switch", switch.name()), None, words, Some(chevron()), SwitchSheet::open(switch))
    });
    let reset = context.button("rules-reset", Some(icons::UNDO), Action::SetRules(Rules::STANDARD));
    let earlier = (!context.preferences.earlier_rules().is_empty()).then(|| {
        context.button("rules-earlier", Some(icons::LIST), Action::open(|_| EarlierRules))
    });
    let parts = [
        kept,
        Some(questions),
        Some(grid(context.columns(WIDTH, 140.0).clamp(2, 5), GAP - 2.0, options)),
        Some(Widget::column(GAP / 2.0, about.into_iter().flatten())),
        Some(forecast::view(rules, Action::SetRules, context)),
        keeping,
        Some(subheading(context.say("rules-switches"))),
        Some(grid(
            context.columns(WIDTH, 300.0),
            GAP - 2.0,
            switches.chain([reset]).chain(earlier),
        )),
    ];
    Widget::column(context.gap(), parts.into_iter().flatten())
}
