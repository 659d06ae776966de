//! What the page's shell asks of the game, and tells it.

use super::*;
use crate::player::Setting;
use crate::screens::openings::Openings;
use crate::shell::Failure;

fn page_at(address: &str) -> Table {
    let (address, speed) = (Some(address.into()), Some(Speed::Instant));
    let mut table = Table::launched(Launch { address, speed, ..Launch::default() }, WIDE);
    table.send(Input::Opened("3R 1R".into()));
    table
}

#[test]
fn a_link_from_a_file_does_not_say_where_the_file_is() {
    for address in ["file:///home/lan/oanquan.html", "content://downloads/lan/7"] {
        let mut table = page_at(address);
        table.click("Copy a link");
        assert!(table.clipboard.starts_with("#game="), "{}", table.clipboard);
        let mut friend = Table::on(Screen::Home, "");
        friend.send(Input::Opened(table.clipboard.into()));
        assert_eq!(
            friend.app.navigator.table().record().for_two().unwrap().game().moves().len(),
            2
        );
    }
}

#[test]
fn with_no_clipboard_what_was_to_be_copied_is_shown() {
    let copiers: [fn(&mut Table); 2] = [|it| it.click("Copy a link"), |it| it.keys([Key::Copy])];
    for copy in copiers {
        let mut table = page_at("http://192.168.1.2/");
        copy(&mut table);
        table.send(Input::Failed(Failure::NoClipboard));
        table.assert_shows(table.clipboard.trim_end());
        let nodes = table.app.accessibility().nodes;
        let text = nodes.iter().find(|(_, node)| node.is_read_only());
        assert_eq!(text.and_then(|(_, node)| node.value()), Some(table.clipboard.as_str()));

        table.keys([Key::Escape, Key::Paste]);
        table.send(Input::Failed(Failure::NoClipboard));
        table.assert_shows("Copying and pasting did not work");
    }
}

#[test]
fn the_systems_wish_for_little_motion_holds_until_the_player_chooses() {
    let mut table = Table::on(Screen::Settings, "");
    for is_on in [true, false, true] {
        table.send(Input::PrefersReducedMotion(is_on));
        assert_eq!(table.app.preferences.reduced_motion, is_on);
    }
    assert_eq!(table.profile, None, "it is not stored as a choice");
    table.act(Action::Adjust(Setting::ReducedMotion, 1));
    let mut table = table.reopened(Screen::Home);
    table.send(Input::PrefersReducedMotion(true));
    assert!(!table.app.preferences.reduced_motion);
}

#[test]
fn the_depth_is_the_number_of_backs_to_the_home_screen() {
    let mut table = Table::on(Screen::Home, "");
    table.begin("3R");
    table.click("Menu");
    table.act(Openings::open());
    table.play_all("3R 1R");
    table.send(Input::Opened("3R 1R".into()));
    table.send(Input::Failed(Failure::NoFileChooser));
    assert_eq!(table.app.depth(), 7);
    for depth in (0..7).rev() {
        table.send(Input::Back);
        assert_eq!(table.app.depth(), depth);
    }
    table.assert_shows("The Vietnamese game");
}
