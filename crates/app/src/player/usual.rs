//! What a new game is set up with until the player chooses otherwise.

use oanquan_engine::Level;
use oanquan_rules::{Rules, Side, Switch};

use super::Preferences;
use super::fields::Fields;
use super::usual_ring::PLAYERS;
use crate::play::{Agreement, Opponent, SIDE_NAMES, Seat, Seats, side_named};

/// The last rules that were no preset, so that trying a preset does not lose them.
const OWN_RULES: &str = "own-rules";
/// Own rules that were left for others, each with a number that is higher for later ones.
pub(super) const EARLIER_RULES: &str = "earlier-rules";
const MOST_EARLIER_SHOWN: usize = 20;
/// Who the `opponent` is, where that is `human`: a person's id, or `guest`.
const PARTNER: &str = "partner";

impl Fields {
    fn keep_earlier(&mut self, rules: Rules) {
        let latest = self.keys(EARLIER_RULES).map(|key| self.number(EARLIER_RULES, key)).max();
        self.raise(EARLIER_RULES, &rules.to_string(), latest.unwrap_or(0).saturating_add(1));
    }

    /// The two fields in which own rules can be.
    pub(super) fn own_rules(&self) -> [Option<Rules>; 2] {
        ["rules", OWN_RULES].map(|field| self.parsed(field))
    }

    /// Keeps another copy's own rules among the earlier ones, unless they are known here.
    pub(super) fn take_own_rules(&mut self, other: &Self) {
        self.take_larger(other, EARLIER_RULES);
        for rules in other.own_rules().into_iter().flatten().filter(|it| it.preset().is_none()) {
            if !self.own_rules().contains(&Some(rules))
                && self.number(EARLIER_RULES, &rules.to_string()) == 0
            {
                self.keep_earlier(rules);
            }
        }
    }
}

impl Preferences {
    /// The last choices on the new-game sheet, with the rules in force for new games.
    pub(crate) fn usual(&self) -> Agreement {
        let (player, fields) = (self.player(), self.profile().of(self.player()));
        let opponent = fields.parsed("opponent").unwrap_or(Opponent::Computer(Level::Easy));
        let partner = fields.parsed(PARTNER).filter(|&id| id != player && self.is_here(id));
        let seats = match (opponent, partner) {
            (Opponent::Human, Some(partner)) => Seats([player, partner].map(Seat::Person)),
            _ => Seats::of(player, opponent),
        };
        let first = fields.text("first").and_then(side_named).unwrap_or(Side::South);
        Agreement::new(
            seats,
            first,
            fields.parsed::<Rules>("rules").unwrap_or_default().with_lead(0),
        )
    }

    /// Terms and a friend far away are chosen anew each time, so that none comes as a surprise.
    pub(crate) fn set_usual(&mut self, agreement: Agreement) {
        self.set_usual_rules(agreement.rules);
        let player = self.player();
        if self.usual_players().is_some() {
            self.profile_mut().of_mut(player).set(PLAYERS, "2");
        }
        let Some(own) = agreement.seats.side_of(player) else { return };
        let (fields, opponent) =
            (self.profile_mut().of_mut(player), agreement.seats[own.opponent()]);
        fields.set("first", SIDE_NAMES[usize::from(agreement.first != own)]);
        match opponent {
            Seat::Computer(level) => fields.set("opponent", level.name()),
            Seat::Friend => {}
            Seat::Person(_) | Seat::Guest => {
                fields.set("opponent", Opponent::Human.name());
                fields.set(PARTNER, opponent.person().map_or("guest".into(), |id| id.to_string()));
            }
        }
    }

    pub(crate) fn set_usual_rules(&mut self, rules: Rules) {
        let (player, before) = (self.player(), self.usual().rules);
        let is_left = before != rules && !self.has_name(before) && self.has_name(rules);
        // Changing one switch of one's own rules is editing them, and anything else replaces them.
        let changes = Switch::ALL.iter().filter(|&&it| before.value(it) != rules.value(it)).count();
        let is_edit = changes <= 1
            && !self.earlier_rules().contains(&rules)
            && !self.has_name(before)
            && !self.has_name(rules);
        let replaced = self.own_rules().filter(|_| !is_edit);
        let fields = self.profile_mut().of_mut(player);
        if let Some(own) = replaced {
            fields.keep_earlier(own);
        }
        if is_left {
            fields.set(OWN_RULES, before.to_string());
        }
        fields.set("rules", rules.to_string());
    }

    /// The player's latest rules that are neither a preset nor named.
    pub(crate) fn own_rules(&self) -> Option<Rules> {
        let earlier = self.profile().of(self.player()).parsed(OWN_RULES);
        [Some(self.usual().rules), earlier].into_iter().flatten().find(|&it| !self.has_name(it))
    }

    /// The player's other own rules that have no name, the latest first.
    pub(crate) fn earlier_rules(&self) -> Vec<Rules> {
        let fields = self.profile().of(self.player());
        let mut texts: Vec<&String> = fields.keys(EARLIER_RULES).collect();
        texts.sort_by_key(|text| std::cmp::Reverse(fields.number(EARLIER_RULES, text)));
        let rules = texts.into_iter().filter_map(|text| text.parse::<Rules>().ok());
        let others = rules.filter(|&it| Some(it) != self.own_rules() && !self.has_name(it));
        others.take(MOST_EARLIER_SHOWN).collect()
    }

    fn has_name(&self, rules: Rules) -> bool {
        rules.preset().is_some() || self.name_of(rules).is_some()
    }
}
