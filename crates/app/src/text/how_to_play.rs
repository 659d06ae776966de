//! How to play, in the words that fit the rules in force.

use oanquan_rules::{
    Chains, Directions, Ending, FirstMove, Gap, QuanForm, QuanPits, Refill, Rows, Rules, YoungQuan,
};

use super::{Language, paragraph_of};

/// The rules as a newcomer needs them, and then the small print.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct HowToPlay {
    pub(crate) topics: [Topic; 7],
    pub(crate) details: Vec<String>,
}

/// What one small picture shows.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Topic {
    pub(crate) title: String,
    pub(crate) words: String,
}

const fn either(first: bool, [one, other]: [&'static str; 2]) -> &'static str {
    if first { one } else { other }
}

const fn has_big_stones(rules: Rules) -> bool {
    matches!(rules.switches().quan_form, QuanForm::Stone | QuanForm::StoneLift)
}

/// One for each of [`HowToPlay::TOPICS`].
fn sentences(rules: Rules) -> [&'static str; 7] {
    let switches = rules.switches();
    [
        either(has_big_stones(rules), ["howto-board-stone", "howto-board-heap"]),
        match switches.direction {
            Directions::CounterClockwise => "howto-sow-right",
            Directions::Clockwise => "howto-sow-left",
            _ => "howto-sow-either",
        },
        "howto-relay-words",
        match switches.quan_form {
            QuanForm::Heap => "howto-stop-heap",
            QuanForm::StoneLift => "howto-stop-stone-lift",
            _ => "howto-stop-stone",
        },
        either(switches.chains == Chains::On, ["howto-capture-chain", "howto-capture-once"]),
        "howto-refill-words",
        match switches.ending {
            Ending::QuanTaken => "howto-end-taken",
            _ => either(has_big_stones(rules), ["howto-end-empty", "howto-end-heap"]),
        },
    ]
}

fn details(rules: Rules) -> impl Iterator<Item = &'static str> {
    let (switches, stone) = (rules.switches(), has_big_stones(rules));
    let young = match switches.young_quan {
        YoungQuan::Bare if stone => Some("detail-young-bare"),
        YoungQuan::WithQuan if stone => Some("detail-young-with-quan"),
        // A heap counts as having lost its quan.
        YoungQuan::Bare | YoungQuan::Always => Some("detail-young-always"),
        _ => None,
    };
    let short = match switches.refill {
        Refill::End => "detail-short-end",
        Refill::Lose => "detail-short-lose",
        _ => "detail-short-borrow",
    };
    let lifts_one = matches!(switches.quan_form, QuanForm::Heap | QuanForm::StoneLift);
    let details = [
        young,
        (switches.gap != Gap::Any).then_some("detail-gap-small"),
        (switches.first_move == FirstMove::NoQuan).then_some("switch-first-move-no-quan"),
        Some(short),
        (rules != rules.with_lead(0)).then_some("count-sold"),
        (switches.quan_pits == QuanPits::Owner).then_some("detail-quan-pits-owner"),
        Some("detail-repetition"),
        (switches.refill == Refill::Borrow).then_some("detail-debt-ceiling"),
        lifts_one.then_some("detail-drop-limit"),
    ];
    details.into_iter().flatten()
}

fn for_ring(message: &str) -> &str {
    match message {
        "howto-board-stone" => "ring-howto-board-stone",
        "howto-board-heap" => "ring-howto-board-heap",
        "howto-end-taken" => "ring-howto-end-taken",
        "howto-end-empty" => "ring-howto-end-empty",
        "howto-end-heap" => "ring-howto-end-heap",
        "detail-short-borrow" => "ring-detail-borrow",
        "detail-debt-ceiling" => "ring-detail-ceiling",
        message => message,
    }
}

impl HowToPlay {
    /// The names of the topics, in order.
    pub(crate) const TOPICS: [&str; 7] =
        ["board", "sow", "relay", "stop", "capture", "refill", "end"];

    pub(crate) fn of(rules: Rules, language: Language) -> Self {
        Self::worded(rules, language, |message| message)
    }

    /// For three or four players.
    pub(crate) fn in_ring(rules: Rules, language: Language) -> Self {
        Self::worded(rules, language, for_ring)
    }

    /// How a game for three or four ends.
    pub(crate) fn end_in_ring(rules: Rules, language: Language) -> String {
        let [.., end] = sentences(rules);
        language.say_with(for_ring(end), [("worth", rules.switches().quan.get().into())])
    }

    fn worded(rules: Rules, language: Language, reword: fn(&str) -> &str) -> Self {
        let (worth, dan) = (rules.switches().quan.get(), rules.switches().dan.get());
        let say = |message| {
            language.say_with(reword(message), [("worth", worth.into()), ("dan", dan.into())])
        };
        let sentences = sentences(rules);
        let mut topics: [Topic; 7] = std::array::from_fn(|place| Topic {
            title: language.say(&format!("howto-{}", Self::TOPICS[place])),
            words: say(sentences[place]),
        });
        let rows =
            either(rules.switches().rows == Rows::Owner, ["howto-rows-owner", "howto-rows-split"]);
        let [.., end] = &mut topics;
        end.words = paragraph_of([end.words.clone(), say(rows)]);
        Self { topics, details: details(rules).map(say).collect() }
    }
}
