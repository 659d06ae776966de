//! Each animal plays at home, and a place that has been reached can be chosen.

use super::*;
use crate::content::ladder::RUNGS;
use crate::content::lessons;
use crate::content::places::home_of;
use crate::screens::lesson::LessonScreen;

impl Table {
    /// The number of the rung whose place is shown.
    fn place(&self) -> usize {
        let shown = self.app.scene().place.expect("a place");
        RUNGS.iter().position(|&rung| home_of(Some(rung)).place == shown).expect("a home")
    }
}

#[test]
fn each_animal_has_a_place_and_a_sound_of_its_own() {
    let mut sounds = Vec::new();
    for (number, rung) in RUNGS.iter().enumerate() {
        let mut table = Table::at(&format!("[Computer {}]", rung.id()), WIDE);
        assert_eq!(table.place(), number);
        table.keys([Key::Left]);
        assert!(matches!(table.heard[..], [Noise::Yard(..)]) && !sounds.contains(&table.heard[0]));
        sounds.push(table.heard[0]);
        table.act(Action::GoHome);
        assert_eq!(table.place(), 0, "home is in the village");
    }
    let mut table = Table::at("[Computer master]", WIDE);
    assert_eq!(table.place(), 0);
    table.act(LessonScreen::start(&lessons::ALL[0]));
    assert_eq!(table.place(), 0);
}

#[test]
fn a_place_that_has_been_reached_can_be_chosen_for_any_game() {
    let mut table = Table::on(Screen::Settings, r#""ladder": {"chick": 1},"#);
    table.click("Place");
    assert!(table.shows("Win on the ladder") && !table.shows("Đông Hồ"));
    table.click("The Mekong delta");
    assert_eq!(table.place(), 1);
    let mut table = table.reopened(Screen::Home);
    for game in ["3R", "[Computer chick]"] {
        table.begin(game);
        assert_eq!(table.place(), 1, "{game}");
    }
    table.act(Action::SetPlace(None));
    assert_eq!(table.place(), 0);
}

#[test]
fn a_stored_place_that_is_unknown_or_not_reached_is_passed_over() {
    for stored in ["atlantis", "turtle"] {
        let mut table = Table::on(Screen::Home, &format!(r#""place": "{stored}","#));
        table.begin("[Computer pig]");
        assert_eq!(table.place(), 2, "{stored}");
    }
}
