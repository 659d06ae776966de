//! The words for pits, moves, rules and the count.

use oanquan_engine::Level;
use oanquan_rules::{Direction, Move, Outcome, Pit, Preset, Rules, Side, Switch, Verdict};

use super::Language;

impl Language {
    /// A pit's name, for the player on this side.
    pub(crate) fn pit(self, pit: Pit, player: Side) -> String {
        self.pit_numbered(pit.number(), pit.side() == player)
    }

    /// The name of a pit of the player's own, or of another's. A quan pit has no number.
    pub(crate) fn pit_numbered(self, number: Option<u8>, is_own: bool) -> String {
        match number {
            Some(number) if is_own => self.say_with("pit-name", [("number", number.into())]),
            Some(number) => self.say_with("pit-across", [("number", number.into())]),
            None => self.say(if is_own { "pit-right-quan" } else { "pit-left-quan" }),
        }
    }

    /// An animal's home, story, habit or remark.
    pub(crate) fn of_animal(self, animal: Level, part: &str) -> String {
        self.say(&format!("animal-{}", [animal.name(), part].join("-")))
    }

    /// A move in short, such as `3R`.
    pub(crate) fn notation(self, mv: Move) -> String {
        let message = if mv.direction() == Direction::Right { "move-right" } else { "move-left" };
        self.say_with(message, [("pit", mv.number().into())])
    }

    pub(crate) fn rules(self, rules: Rules) -> String {
        self.say(&format!("preset-{}", rules.preset().map_or("own", Preset::name)))
    }

    /// For someone who does not know the rules: the nearest preset, and a line for each difference.
    pub(crate) fn rules_spelt_out(self, rules: Rules) -> String {
        let rules = rules.with_lead(0);
        let changes =
            |from: Rules| Switch::ALL.iter().filter(move |&&it| rules.value(it) != from.value(it));
        let presets = Preset::ALL.iter().map(|preset| preset.rules());
        let nearest = presets.min_by_key(|&preset| changes(preset).count()).unwrap_or_default();
        let name = self.say_with("rules-shown", [("rules", self.rules(nearest).into())]);
        changes(nearest)
            .fold(name, |all, &it| format!("{all}\n• {}", self.switch_value(it, rules.value(it))))
    }

    pub(crate) fn ending(self, outcome: &Outcome) -> String {
        self.say(&format!("ending-{}", outcome.reason()))
    }

    /// The parts of the count, each with both sides' points. One that plays no part is left out.
    pub(crate) fn count(self, verdict: &Verdict) -> Vec<(String, [i32; 2])> {
        let [south, north] = Side::ALL.map(|side| verdict.tally(side));
        let parts = [
            ("count-dan", [south.dan, north.dan]),
            ("count-quan", [south.quan, north.quan]),
            ("count-row", [south.row, north.row]),
            ("count-bought", [south.bought, north.bought]),
            ("count-quan-pit", [south.quan_pit, north.quan_pit]),
            ("count-debt", [south.due, north.due]),
            ("count-forfeit", [south.forfeit, north.forfeit]),
            ("head-start", Side::ALL.map(|side| verdict.total(side) - verdict.tally(side).total())),
        ];
        let shown =
            parts.into_iter().filter(|&(part, points)| part == "count-dan" || points != [0; 2]);
        shown.map(|(part, points)| (self.say(part), points)).collect()
    }

    /// A place in a ranking, from 1 to 4.
    pub(crate) fn place(self, place: u8) -> String {
        let places = ["ring-first", "ring-second", "ring-third", "ring-fourth"];
        self.say(places[usize::from(place.clamp(1, 4)) - 1])
    }

    /// Names or the like, with this language's comma between them.
    pub(crate) fn list(self, items: impl Iterator<Item = String>) -> String {
        items.collect::<Vec<_>>().join(&self.say("ring-comma"))
    }

    pub(crate) fn switch(self, switch: Switch) -> String {
        self.say(&format!("switch-{}", switch.name()))
    }

    /// A switch's value, in a whole sentence.
    pub(crate) fn switch_value(self, switch: Switch, value: &str) -> String {
        self.say(&format!("switch-{}", [switch.name(), value].join("-")))
    }
}
