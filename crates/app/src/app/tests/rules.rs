//! The Rules screen.

use std::collections::HashSet;

use super::*;
use crate::content::switches;
use crate::screens::switch::SwitchSheet;
use crate::text::{HowToPlay, Language};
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
fn it_says_who_is_proved_to_win_and_claims_nothing_else() {
    for (rules, words) in [
        ("standard", "the first player wins by 12 points. A computer proved it"),
        ("folk", "the first player wins by 14 points"),
        ("chains=off", "the first player wins by 8 points"),
        ("dan=6", "the second player wins by 4 points"),
        ("ending=pits-empty", "no proof of who wins"),
        ("dan=6,chains=off", "no proof of who wins"),
    ] {
        let table = choosing(&format!(r#""rules": "{rules}","#));
        table.assert_shows(words);
        let claims_proof = table.texts().iter().any(|text| text.contains("proved it"));
        assert_eq!(claims_proof, words.contains("wins by"), "{rules}");
    }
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
                && diagrams(&table).is_disjoint(&before) != (switch == oanquan_rules::Switch::Dan),
            "{}",
            switch.name()
        );

        let rules = switch
            .values()
            .iter()
            .map(|value| oanquan_rules::Preset::Folk.rules().with(switch, value).unwrap());
        let accounts: HashSet<_> =
            rules.map(|rules| HowToPlay::of(rules, Language::default())).collect();
        assert_eq!(accounts.len(), switch.values().len(), "{}", switch.name());
    }
}

#[test]
fn the_invalid_combination_is_prevented_and_explained_from_both_sides() {
    let mut table = choosing("");
    table.assert_shows("wins by 12 points");
    table.click("Stone or heap");
    table.assert_shows("the game will end when both quan pits are empty");
    table.click("Each quan pit starts with a heap of dân. If your last dân falls just before a heap, take one dân from the heap and keep sowing.");
    let chosen = in_force(&table);
    assert!(
        chosen.contains("heap")
            && table.app.preferences.usual().rules.switches().ending
                == oanquan_rules::Ending::PitsEmpty
    );
    for name in ["Back", "The end", "The game ends when both quan are taken."] {
        table.click(name);
    }
    table.assert_shows("first choose a big stone");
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
        let text = format!("{:?}", HowToPlay::of(rules, Language::default()));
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
    for name in [
        "A quan’s worth",
        "A quan, the big stone, is worth five dân.",
        "Back",
        "Back",
        "Back",
        "How to play",
    ] {
        table.click(name);
    }
    assert!(
        table.shows("beyond it. Then your turn ends")
            && table.shows("each quan 10")
            && !table.shows("Capture again")
    );
    for name in ["Back", "New game", "Play"] {
        table.click(name);
    }
    assert_eq!(table.shown().rules().to_string(), "folk,quan=5");
}

#[test]
fn how_to_play_is_pictures_that_play_come_to_rest_and_play_again_on_a_tap() {
    let mut table = Table::on(Screen::Rules, "");
    let diagrams = |table: &Table| -> Vec<String> {
        let pieces = table.app.navigator.top_page().pieces.iter();
        let diagrams = pieces.filter_map(|(_, piece)| match piece {
            Piece::Drawing(Drawing::Diagram(diagram)) => Some(format!("{diagram:?}")),
            _ => None,
        });
        diagrams.collect()
    };
    let changed = |from: &[String], table: &Table| -> Vec<bool> {
        from.iter().zip(diagrams(table)).map(|(before, now)| *before != now).collect()
    };
    let before = diagrams(&table);
    (0..100).for_each(|_| table.send(Input::Tick(Duration::from_secs(1))));
    assert!(!table.app.is_animating());
    assert_eq!(changed(&before, &table), [false, true, true, true, true, true, true]);
    let after = diagrams(&table);
    table.click("Keep sowing");
    assert_eq!(changed(&after, &table), [false, false, true, false, false, false, false]);
    assert!(!table.shows("a third time"));
    table.click("More rules");
    table.assert_shows("a third time");
}
