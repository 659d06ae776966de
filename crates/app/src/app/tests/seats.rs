//! Any seat can be a person or a computer.

use super::ladder::WIN;
use super::*;

#[test]
fn a_person_plays_north_against_a_computer_in_the_south() {
    let mut table = Table::at("[SouthComputer chick]", WIDE);
    table.assert_shows("Chick");
    assert!(table.app.frame().scene.figure.is_some());
    table.reply("5R".parse().unwrap());
    table.settle();
    table.play("3R");
    table.settle();
    table.assert_shows("You win!");
    assert_eq!(table.stars()[0], 3, "a win, with no help, moving second");

    let mut table = table.reopened(Screen::Home);
    table.click("Past games");
    table.assert_shows("Chick: you won 46–22");
    table.send(Input::Back);
    table.act(Action::Resume);
    table.click("Undo");
    assert_eq!(table.moves(), ["5R"], "only the person's own move is taken back");
    table.act(Action::restart());
    assert!(table.app.session().computer_to_move().is_some() && table.moves().is_empty());
}

#[test]
fn two_computers_play_each_other_and_earn_nothing() {
    let mut table = Table::at("[SouthComputer pig] [Computer chick]", WIDE);
    assert_eq!(table.app.frame().scene.actors.len(), 1, "beside the first figure");
    for mv in WIN.split(' ') {
        table.keys([Key::Character('u'), Key::Character('h'), Key::Character('1')]);
        assert!(table.app.picked().is_none());
        table.reply(mv.parse().unwrap());
    }
    table.settle();
    table.assert_shows("Pig wins!");
    assert_eq!((table.stars(), table.archive.len()), (vec![0; 12], 1));
}
