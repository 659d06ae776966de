//! How to play, in the words that fit the current game's rules.

use oanquan_rules::{
    Chains, Directions, Ending, Gap, QuanForm, QuanPits, Refill, Rows, Rules, YoungQuan,
};

use super::{Context, heading, paper};
use crate::Language;
use crate::ui::Widget;
use crate::ui::theme::{self, MARGIN, TIGHT};
use crate::viewport::Format;

/// Each topic's title, and its sentences.
fn topics(rules: Rules) -> [(&'static str, Vec<Option<&'static str>>); 4] {
    let switches = rules.switches();
    let either =
        |first: bool, [one, other]: [&'static str; 2]| Some(if first { one } else { other });
    let stone = switches.quan_form == QuanForm::Stone;
    let sow = Some(match switches.direction {
        Directions::CounterClockwise => "rules-sow-right",
        Directions::Clockwise => "rules-sow-left",
        _ => "rules-sow-either",
    });
    let young = match switches.young_quan {
        YoungQuan::Bare => Some("rules-young-bare"),
        YoungQuan::WithQuan => Some("rules-young-with-quan"),
        YoungQuan::Always => Some("rules-young-always"),
        _ => None,
    };
    let capture = vec![
        either(switches.gap == Gap::Any, ["rules-capture-any", "rules-capture-small"]),
        (switches.chains == Chains::On).then_some("rules-chain"),
        young,
    ];
    let short = Some(match switches.refill {
        Refill::End => "rules-short-end",
        Refill::Lose => "rules-short-lose",
        _ => "rules-short-borrow",
    });
    let end = vec![
        either(switches.ending == Ending::QuanTaken, ["rules-end-taken", "rules-end-empty"]),
        either(switches.rows == Rows::Owner, ["rules-rows-owner", "rules-rows-split"]),
        (switches.quan_pits == QuanPits::Owner).then_some("rules-quan-pits-owner"),
        either(stone, ["rules-win-stone", "rules-win-heap"]),
    ];
    [
        ("rules-sow", vec![sow, either(stone, ["rules-relay-stone", "rules-relay-heap"])]),
        ("rules-capture", capture),
        ("rules-refill", vec![Some("rules-refill-text"), short]),
        ("rules-end", end),
    ]
}

/// Each topic's title and text.
pub(crate) fn paragraphs(rules: Rules, language: Language) -> [(String, String); 4] {
    let say =
        |sentence| language.say_with(sentence, [("worth", rules.switches().quan.get().into())]);
    topics(rules).map(|(title, sentences)| {
        let sentences: Vec<String> = sentences.into_iter().flatten().map(say).collect();
        (language.say(title), sentences.join(" "))
    })
}

pub(super) fn view(context: Context<'_>) -> Widget {
    let body = if context.format == Format::Wide || context.height > 800.0 {
        theme::BODY
    } else {
        theme::SMALL
    };
    let paragraphs = paragraphs(context.session.game().rules(), context.language);
    let [sow, capture, refill, end] = paragraphs.map(|(title, text)| {
        let title = Widget::text(title, theme::STRONG, theme::RED);
        Widget::column(TIGHT / 2.0, [title, Widget::text(text, body, theme::INK)])
    });
    let (width, topics) = match context.format {
        Format::Upright => (480.0, vec![sow, capture, refill, end]),
        _ => (
            760.0,
            [[sow, capture], [refill, end]].map(|two| Widget::shared_row(MARGIN, two)).into(),
        ),
    };
    let parts = [heading(context.say("how-to-play"))].into_iter().chain(topics);
    paper(context, width, parts.chain([context.closes("done")]))
}
