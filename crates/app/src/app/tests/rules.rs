//! The Rules screen.

use std::collections::HashSet;

use super::*;
use crate::content::switches;
use crate::screens::switch::SwitchSheet;
use crate::text::{Language, how_to_play};
use crate::ui::{Drawing, Piece};

fn choosing(fields: &str) -> Table {
    let mut table = Table::on(Screen::Rules, fields);
    table.click("Choose the rules");
    table
}

fn in_force(table: &Table) -> String {
    table.app.preferences.usual().rules.to_string()
}

#[test]
fn every_value_of_every_switch_is_offered() {
    let mut table = choosing("");
    for switch in switches::offered() {
        // By its id, as "Quan non" is also the name of a preset.
        table.app.activate(("switch", switch.name()).into());
        table.send(Input::Tick(Duration::ZERO));
        for value in switch.values() {
            table.assert_shows(&Language::default().switch_value(switch, value));
        }
        table.click("Back");
    }
    assert!(table.app.action_of(("switch", "sold").into()).is_none(), "a match sets it");
}

#[test]
fn each_value_has_an_example_and_an_account_unlike_the_others() {
    for switch in switches::offered() {
        let mut table = choosing(r#""rules": "folk","#);
        table.act(SwitchSheet::open(switch));
        let diagrams = |table: &Table| -> HashSet<String> {
            let pieces = table.app.navigator.top_page().pieces.iter();
            pieces
                .filter_map(|(_, piece)| match piece {
                    Piece::Drawing(Drawing::Diagram(diagram)) => Some(format!("{diagram:?}")),
                    _ => None,
                })
                .collect()
        };
        let before = diagrams(&table);
        (0..100).for_each(|_| table.send(Input::Tick(Duration::from_secs(1))));
        assert!(!table.app.is_animating(), "they come to rest");
        assert!(
            diagrams(&table).len() == switch.values().len()
                && diagrams(&table).is_disjoint(&before),
            "{}",
            switch.name()
        );

        let rules = switch
            .values()
            .iter()
            .map(|value| oanquan_rules::Preset::Folk.rules().with(switch, value).unwrap());
        let accounts: HashSet<_> =
            rules.map(|rules| how_to_play(rules, Language::default())).collect();
        assert_eq!(accounts.len(), switch.values().len(), "{}", switch.name());
    }
}

#[test]
fn the_invalid_combination_is_prevented_and_explained_from_both_sides() {
    let mut table = choosing("");
    table.assert_shows("can always force a win");
    table.click("Stone or heap");
    table.assert_shows("the game will end when both quan pits are empty");
    table.click("The quan is a heap of dân, and gives up one to sow on with.");
    let chosen = in_force(&table);
    assert!(
        chosen.contains("heap")
            && table.app.preferences.usual().rules.switches().ending
                == oanquan_rules::Ending::PitsEmpty
    );
    for name in ["Back", "The end", "The game ends when both quan are taken."] {
        table.click(name);
    }
    table.assert_shows("Choose big stones first");
    assert_eq!(in_force(&table.reopened(Screen::Home)), chosen);
    for name in ["OK", "Back", "Back to the standard rules"] {
        table.click(name);
    }
    assert_eq!(in_force(&table), "standard");
}

#[test]
fn with_heaps_how_to_play_speaks_of_no_big_stone() {
    for young in ["bare", "with-quan", "always"] {
        let rules = format!("bac-bo,young-quan={young}").parse().unwrap();
        let text = how_to_play(rules, Language::default()).map(|(_, text)| text).concat();
        assert!(!text.contains("big stone") && text.contains("is safe") == (young != "with-quan"));
    }
}

#[test]
fn a_game_under_way_keeps_and_shows_its_rules() {
    let mut table = Table::at("[Rules \"chains=off\"] 3R", WIDE);
    for name in ["Menu", "New game", "Folk", "Your own"] {
        table.click(name);
    }
    table.assert_shows("keeps its rules");
    for name in
        ["A quan’s worth", "A quan is worth five dân.", "Back", "Back", "Back", "How to play"]
    {
        table.click(name);
    }
    assert!(
        table.shows("one capture at most") && table.shows("a quan 10") && !table.shows("and so on")
    );
    for name in ["Back", "New game", "Play"] {
        table.click(name);
    }
    assert_eq!(table.shown().rules().to_string(), "folk,quan=5");
}
