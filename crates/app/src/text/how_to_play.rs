//! How to play, in the words that fit the rules in force.

use oanquan_rules::{
    Chains, Directions, Ending, FirstMove, Gap, QuanForm, QuanPits, Refill, Rows, Rules, YoungQuan,
};

use super::{Language, paragraph_of};

/// Each topic's title, and its sentences.
fn topics(rules: Rules) -> [(&'static str, Vec<Option<&'static str>>); 6] {
    let switches = rules.switches();
    let either =
        |first: bool, [one, other]: [&'static str; 2]| Some(if first { one } else { other });
    let stone = matches!(switches.quan_form, QuanForm::Stone | QuanForm::StoneLift);
    let lifts_one = matches!(switches.quan_form, QuanForm::Heap | QuanForm::StoneLift);
    let relay = Some(match switches.quan_form {
        QuanForm::Heap => "rules-relay-heap",
        QuanForm::StoneLift => "rules-relay-stone-lift",
        _ => "rules-relay-stone",
    });
    let sow = Some(match switches.direction {
        Directions::CounterClockwise => "rules-sow-right",
        Directions::Clockwise => "rules-sow-left",
        _ => "rules-sow-either",
    });
    let young = match switches.young_quan {
        YoungQuan::Bare if stone => Some("rules-young-bare"),
        YoungQuan::WithQuan if stone => Some("rules-young-with-quan"),
        // A heap counts as having lost its quan.
        YoungQuan::Bare | YoungQuan::Always => Some("rules-young-always"),
        _ => None,
    };
    let capture = vec![
        either(switches.gap == Gap::Any, ["rules-capture-any", "rules-capture-small"]),
        (switches.chains == Chains::On).then_some("rules-chain"),
        young,
        (switches.first_move == FirstMove::NoQuan).then_some("switch-first-move-no-quan"),
    ];
    let short = Some(match switches.refill {
        Refill::End => "rules-short-end",
        Refill::Lose => "rules-short-lose",
        _ => "rules-short-borrow",
    });
    let end = vec![
        either(switches.ending == Ending::QuanTaken, ["rules-end-taken", "rules-end-empty"]),
        either(switches.rows == Rows::Owner, ["rules-rows-owner", "rules-rows-split"]),
        (rules != rules.with_lead(0)).then_some("count-sold"),
        (switches.quan_pits == QuanPits::Owner).then_some("rules-quan-pits-owner"),
        either(stone, ["rules-win-stone", "rules-win-heap"]),
    ];
    let safeguards = vec![
        Some("rules-repetition"),
        (switches.refill == Refill::Borrow).then_some("rules-debt-ceiling"),
        lifts_one.then_some("rules-drop-limit"),
    ];
    [
        ("rules-board", vec![either(stone, ["rules-board-stone", "rules-board-heap"])]),
        ("rules-sow", vec![sow, relay]),
        ("rules-capture", capture),
        ("rules-refill", vec![Some("rules-refill-text"), short]),
        ("rules-end", end),
        ("rules-safeguards", safeguards),
    ]
}

/// Each topic's title and text.
pub(crate) fn how_to_play(rules: Rules, language: Language) -> [(String, String); 6] {
    let (worth, dan) = (rules.switches().quan.get(), rules.switches().dan.get());
    let say =
        |sentence| language.say_with(sentence, [("worth", worth.into()), ("dan", dan.into())]);
    topics(rules).map(|(title, sentences)| {
        (language.say(title), paragraph_of(sentences.into_iter().flatten().map(say)))
    })
}
