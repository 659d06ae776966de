//! The player's own rules from before, which were never given a name.

use oanquan_rules::Rules;

use crate::content::switches;
use crate::screens::common::{Action, CLOSE, Context, Sheet, View, Widget, page, prose};
use crate::ui::Tone;
use crate::ui::theme::{GAP, TIGHT};

pub(crate) struct EarlierRules;

/// It is told by how it differs from the standard rules.
fn card(rules: Rules, context: Context<'_>) -> Widget {
    let language = context.language;
    let changed = switches::offered().filter(|&it| rules.value(it) != Rules::STANDARD.value(it));
    let changes: Vec<String> =
        changed.map(|it| language.switch_value(it, rules.value(it))).collect();
    let (name, choose) = (changes.join(" · "), Action::SetRules(rules).after_closing());
    let card = Widget::column(TIGHT, changes.into_iter().map(prose)).padded(GAP, GAP);
    card.control(("earlier", rules), name, Tone::Plain, choose).aligned(taffy::AlignItems::STRETCH)
}

impl Sheet for EarlierRules {
    fn view(&self, context: Context<'_>) -> View {
        let cards = context.preferences.earlier_rules().into_iter().map(|it| card(it, context));
        let body = Widget::scrolling("earlier", Widget::column(GAP, cards));
        View {
            root: page(context, 560.0, context.say("rules-earlier"), [body]),
            first_focus: CLOSE,
        }
    }
}
