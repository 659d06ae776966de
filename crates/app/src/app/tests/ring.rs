//! Games for three and four: setting one up, playing it, keeping it, and looking back on it.

use oanquan_engine::Level;
use oanquan_render::{Figurine, Layout};
use oanquan_rules::Direction;
use oanquan_rules::ring::Players;

use super::tour::Look;
use super::*;
use crate::play::{AnySession, RingSession, Seat, SeatIndex};
use crate::screens::game_rules::GameRules;
use crate::screens::menu::Menu;
use crate::screens::new_game::NewGame;
use crate::screens::past_games::PastGames;
use crate::screens::ring::RingMoves;
use crate::screens::rules::RulesSheet;
use crate::screens::under_way::UnderWay;
use crate::screens::{Command, RingAction};
use crate::table::BoardAction;

/// Two people and two animals, the people in seats 1 and 3.
pub(super) const FOUR: &str = "[Rules \"players=4\"] [Computer2 cat] [Computer4 dog]";
pub(super) const THREE: &str = "[Rules \"players=3\"] [Computer2 hard] [Computer3 hard]";
/// With these, the seats of [`FOUR`] end on 13, 30, 32 and 48.
const WHOLE_GAME: &str = "3L 5L 5L 1R 1R 3R 5L 1L 1R 3R 4L 5L 3R 5R 5L 4L 2R 4L 5R 3R 5R 1R 4L 1R";
/// Seat 2 has just had to borrow from seat 3.
const IN_DEBT: &str = "[Rules \"players=3\"] [Computer3 dog]
    [Position \"1,0,1,0,0/0/0,0,0,0,0/0Q/0,0,0,0,1/0 1 10Q 2 60Q 0,0,0\"] 1R";

pub(super) fn ring(record: &str) -> RingSession {
    RingSession::from_record(record.parse().unwrap()).unwrap()
}

impl Table {
    pub(super) fn begin_ring(&mut self, record: &str) {
        let game = ring(record);
        self.act(RingAction::begin(move |_| game.clone()));
    }

    fn in_ring(record: &str, disk: &Memory) -> Self {
        let mut table = Self::on_disk(disk);
        table.begin_ring(record);
        table
    }

    fn ring(&self) -> &RingSession {
        self.app.ring_session().expect("a game for three or four")
    }

    fn ring_moves(&self) -> String {
        let moves: Vec<_> = self.ring().game().moves().iter().map(Move::to_string).collect();
        moves.join(" ")
    }

    #[track_caller]
    fn play_round_the_table(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            match self.ring().computer_to_move() {
                Some(_) => self.reply(mv.parse().unwrap()),
                None => self.play(mv),
            }
        }
    }
}

/// Each screen of these games, and each of its states.
pub(super) fn every_screen(table: &mut Table, look: Look<'_>) {
    table.app.preferences.set_usual_rules("refill=lose".parse().unwrap());
    table.act(Action::open(NewGame::new));
    for control in
        [("players", 4_usize).into(), ("seated", oanquan_rules::ring::Seat::FIRST).into()]
    {
        table.app.activate(control);
        table.send(Input::Tick(Duration::ZERO));
        look(table);
    }
    table.act(RulesSheet::choose_for_ring());
    look(table);
    table.app.preferences.set_usual_rules(Default::default());
    for record in
        [THREE.into(), IN_DEBT.into(), format!("{FOUR} 3L 5L 5L"), format!("{FOUR} {WHOLE_GAME}")]
    {
        table.begin_ring(&record);
        look(table);
        table.act(RingMoves::of_the_game());
        look(table);
        table.act(Action::Leave);
    }
    table.act(Command::Undo);
    table.act(Command::Hint);
    table.reply("4L".parse().unwrap());
    look(table);
    table.archive = [format!("{FOUR} {WHOLE_GAME}"), format!("{THREE} 3R")].into();
    let lists = [Action::open(|_| UnderWay), Action::open(|_| PastGames::default())];
    table.visit([Action::open(|_| Menu), GameRules::open()].into_iter().chain(lists), look);
    table.act(Action::GoHome);
}

#[test]
fn two_people_and_two_animals_finish_a_game_with_a_reload_on_the_way() {
    let disk = Memory::default();
    let mut table = Table::on_disk(&disk);
    table.clicks(["New game", "How many play? 4", "Duck", "A guest", "Play"]);
    let seats: Vec<_> = table.ring().seats().iter().map(|(_, who)| who).collect();
    let [chick, pig] = [Level::Chick, Level::Pig].map(Seat::Computer);
    assert_eq!(seats[1..], [chick, Seat::Guest, pig]);
    assert_eq!(table.app.frame().scene.layout, Layout::SQUARE);

    let (first, rest) = WHOLE_GAME.split_at(20);
    table.play_round_the_table(first);
    let mut table = Table::on_disk(&disk);
    table.click("Continue");
    assert_eq!(table.ring_moves(), first);
    table.play_round_the_table(rest.trim());

    table.assert_shows("Pig wins!");
    table.assert_shows("17 dân left on the board count for nobody");
    let texts = table.texts();
    let order = ["Pig", "48", "Player 2", "32", "Chick", "30", "Player 1", "13"];
    let places = order.map(|word| texts.iter().position(|&text| text == word).expect(word));
    assert!(places.is_sorted(), "{texts:?}");

    let mut table = Table::on_disk(&disk);
    assert!(table.app.ring_session().is_none() && !table.shows("Continue"));
    table.clicks(["Past games", "Fourth place: Player 1, 13 · Chick, Player 2, Pig", "Next move"]);
    table.assert_shows("Move 2 · Chick: 5L");
    assert!(table.requests.is_empty(), "no move is judged");
}

#[test]
fn the_game_for_two_is_left_as_it_was_and_the_later_game_is_continued() {
    let disk = Memory::default();
    let mut table = Table::on_disk(&disk);
    table.begin("[Computer easy] 4R 2R");
    let saved = table.saved.clone();
    table.begin_ring(FOUR);
    table.play("3L");
    assert_eq!((&table.saved, table.archive.len(), table.moves().len()), (&saved, 0, 2));

    let mut table = Table::on_disk(&disk);
    table.click("Continue");
    assert!(table.app.navigator.table().played().ring().is_some());
    table.clicks(["Menu", "Games under way", "Easy · Standard"]);
    table.play("1R");
    let mut table = Table::on_disk(&disk);
    table.assert_shows("Games under way: 2");
    table.click("Continue");
    assert!(table.app.navigator.table().played().for_two().is_some());
    assert_eq!(table.app.frame().scene.layout, Layout::TWO_ROWS);
}

#[test]
fn the_starter_rotates_and_the_table_is_remembered() {
    let disk = Memory::default();
    let mut table = Table::on_disk(&disk);
    table.clicks(["New game", "How many play? 3", "Chick", "Sarus crane", "Play"]);
    let agreement = table.ring().agreement();
    assert_eq!(agreement.first.number(), 1);
    let mut table = Table::on_disk(&disk);
    table.clicks(["New game", "Play"]);
    assert_eq!(
        (table.ring().seats(), table.ring().agreement().first.number()),
        (agreement.seats, 2)
    );
    assert_eq!(table.app.navigator.ring.referee.games_of(Default::default()).count(), 1);
    assert_eq!(disk.files.borrow().keys().filter(|it| it.starts_with("waiting/")).count(), 1);

    table.begin_ring(&format!("{FOUR} {WHOLE_GAME}"));
    table.click("Play again");
    assert_eq!(
        (table.ring().agreement().first.number(), table.ring().players()),
        (2, Players::Four)
    );
    table.clicks(["Menu", "New game", "How many play? 2", "Play", "Menu", "New game"]);
    table.assert_shows("Opponent");
}

#[test]
fn undo_goes_back_to_a_persons_turn_and_redo_outlives_a_reload() {
    let disk = Memory::default();
    let mut table = Table::in_ring(FOUR, &disk);
    table.play_round_the_table("3L 5L 5L 1R");
    table.click("Undo");
    assert_eq!(table.ring_moves(), "3L 5L");
    table.click("Undo");
    assert_eq!(table.ring_moves(), "");
    let mut table = Table::on_disk(&disk);
    table.clicks(["Continue", "Redo"]);
    assert_eq!(table.ring_moves(), "3L 5L");
    table.clicks(["Moves", "Next move", "Next move", "Play from here"]);
    assert_eq!(table.ring_moves(), "3L 5L 5L 1R");
}

#[test]
fn an_answer_to_a_position_that_was_undone_or_left_is_not_played() {
    let mut table = Table::in_ring(FOUR, &Memory::default());
    table.play("3L");
    table.click("Undo");
    table.answer();
    assert_eq!(table.ring_moves(), "");
    table.play("3L");
    table.begin("");
    table.answer();
    assert_eq!((table.ring_moves().as_str(), table.moves().len()), ("3L", 0));
}

#[test]
fn a_hint_gives_the_idea_the_pit_and_the_way_and_plays_nothing() {
    let mut table = Table::in_ring(&format!("{FOUR} 3L 5L"), &Memory::default());
    table.click("Hint");
    table.reply("5L".parse().unwrap());
    assert!(table.app.board().guidance().pits.is_empty());
    table.clicks(["Hint", "Hint"]);
    table.assert_shows("gold arrow");
    let pit = PitIndex::numbered(Some(5), SeatIndex(2));
    assert_eq!(table.app.board().guidance().way, Some((pit, Direction::Left)));
    assert_eq!(table.ring_moves(), "3L 5L");
}

#[test]
fn every_seats_arrows_and_keys_run_along_its_own_row() {
    let keys = [Key::Left, Key::Right, Key::Up, Key::Down];
    for (players, size) in
        [3, 4].into_iter().flat_map(|it| [WIDE, UPRIGHT, [844, 390]].map(|size| (it, size)))
    {
        let mut table = Table::launched(another_run(), size);
        table.begin_ring(&format!("[Rules \"players={players}\"]"));
        for played in 0..players {
            let mv = table.ring().game().legal_moves().nth(4 + played % 2).unwrap();
            let (seat, board) = (table.app.navigator.table().played().turn(), table.app.board());
            let [from, to] = [3, 4 - 2 * mv.direction() as u8]
                .map(|it| board.ring(PitIndex::numbered(Some(it), seat))[0]);
            let along = |key: &Key| key.heading().unwrap().dot(to - from);
            let key = keys.into_iter().max_by(|a, b| along(a).total_cmp(&along(b))).unwrap();
            table.keys([Key::Character(char::from(b'0' + mv.number())), key]);
            assert_eq!(table.ring().game().moves().get(played), Some(&mv), "{players} {size:?}");
        }
    }
}

#[test]
fn either_key_nearest_to_a_slanting_arrow_sows() {
    let ways = [(Key::Up, "3L"), (Key::Right, "3L"), (Key::Down, "3R"), (Key::Left, "3R")];
    for (size, (key, mv)) in [WIDE, UPRIGHT].into_iter().flat_map(|it| ways.map(|way| (it, way))) {
        let mut table = Table::launched(another_run(), size);
        table.begin_ring("[Rules \"players=3\"] 4R");
        table.keys([Key::Character('3'), key]);
        assert_eq!(table.ring_moves(), format!("4R {mv}"), "{key:?} {size:?}");
    }
}

#[test]
fn either_key_moves_the_cursor_along_a_slanting_row() {
    for key in [Key::Up, Key::Right] {
        let mut table = Table::in_ring("[Rules \"players=3\"] 4R", &Memory::default());
        table.keys([Key::Character('3'), Key::Escape, key, Key::Enter, key]);
        assert_eq!(table.ring_moves(), "4R 2L", "{key:?}");
    }
}

#[test]
fn a_loan_names_the_borrower_and_the_lender() {
    let table = Table::in_ring(IN_DEBT, &Memory::default());
    table.assert_shows("Player 2 borrowed 3 dân from Ridgeback.");

    let over = "[Position \"0,0,1,0,0/0/1,0,0,0,0/0/1,0,0,0,0/0 1 32Q 20Q 20Q 4,-4,0\"]";
    let table = Table::in_ring(&format!("[Rules \"players=3\"] {over}"), &Memory::default());
    let texts = table.texts();
    let order = ["Player 1", "debt: 4", "Player 2", "lent: 4", "Player 3"];
    let places = order.map(|word| texts.iter().position(|&text| text == word).expect(word));
    assert!(places.is_sorted(), "{texts:?}");
}

#[test]
fn what_is_shown_is_the_game_after_every_turn_and_after_the_count() {
    let vectors = include_str!("../../../../rules/tests/vectors/ring-games.txt");
    let mut counted = 0;
    for line in vectors.lines().skip(1).step_by(5) {
        let [rules, moves, ..] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        // The person is in seat 2, so that the board is turned.
        let game = ring(&format!("[Rules \"{rules}\"] [Computer1 cat] {moves}"));
        let (seats, half) = (game.seats(), game.after_moves(game.game().moves().len() / 2));
        let timeline = crate::table::Timeline::of_ring(&half);
        for pit in game.players().pits() {
            let shown = timeline.counted().pit(PitIndex::in_ring(pit, seats));
            assert_eq!(shown, half.game().position().pit(pit), "{line}");
        }
        let (Some(outcome), timeline) = (game.outcome(), crate::table::Timeline::of_ring(&game))
        else {
            continue;
        };
        for seat in game.players().seats() {
            assert_eq!(
                timeline.counted().score(seats.place_of(seat)),
                outcome.tally(seat).total(),
                "{line}"
            );
        }
        counted += 1;
    }
    assert!(counted > 10);
}

#[test]
fn a_screen_reader_hears_whose_pit_it_is_and_every_turn_since_its_own() {
    let mut table = Table::in_ring(THREE, &Memory::default());
    table.play_round_the_table("4R 1L 2L");
    let heard = table.app.announcements().join("\n");
    for words in ["You: pit 4, sown to the right", "Hard 1: pit 1,", "Hard 2: pit 2,", "Score: You"]
    {
        assert!(heard.contains(words), "{words}: {heard}");
    }
    let tree = format!("{:?}", table.app.accessibility());
    assert!(tree.contains("Hard 2, pit 5: ") && tree.contains("Hard 1, quan pit: "), "{tree}");
}

#[test]
fn a_game_is_put_away_brought_back_deleted_and_carried_by_a_backup() {
    let disk = Memory::default();
    let mut table = Table::in_ring(&format!("{FOUR} {WHOLE_GAME}"), &disk);
    table.begin_ring(&format!("{THREE} 4R 1L 2L"));
    table.clicks(["Menu", "Games under way", "Put away: Hard 1, Hard 2 · Standard", "Put away"]);
    assert!(table.app.navigator.shows_home() && !table.shows("Continue"));
    table.clicks(["Past games", "Hard 1, Hard 2: unfinished", "Continue"]);
    assert_eq!(table.ring_moves(), "4R 1L 2L");
    table.act(Action::SaveBackup);

    let mut other = Table::on_disk(&Memory::default());
    for expected in ["2", "nothing"] {
        other.send(Input::Opened(table.clipboard.clone().into_bytes()));
        assert!(other.texts().concat().to_lowercase().contains(expected), "{:?}", other.texts());
        other.send(Input::Back);
    }
    other.click("Continue");
    assert_eq!(other.ring_moves(), "4R 1L 2L");
    other.clicks([
        "Menu",
        "Home",
        "Past games",
        "Delete: Fourth place: Player 1, 13 · Cat, Player 2, Ridgeback",
    ]);
    assert!(!other.shows("Fourth place") && other.shows("Deleted games"));
}

#[test]
fn a_window_follows_another_ones_moves_and_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Table::in_folder(folder.path());
    first.begin_ring(FOUR);
    let mut second = Table::in_folder(folder.path());
    second.click("Continue");
    first.play_round_the_table("3L 5L");
    second.refresh();
    assert_eq!(second.ring_moves(), "3L 5L");
    second.play_round_the_table(&WHOLE_GAME[6..]);
    first.refresh();
    first.assert_shows("Ridgeback wins!");
}

#[test]
fn a_pasted_record_is_stepped_through_and_displaces_nothing_until_it_is_played_on() {
    let disk = Memory::default();
    let mut table = Table::in_ring(&format!("{THREE} 4R"), &disk);
    let stored = disk.files.borrow().clone();
    table.send(Input::Opened("[Rules “players=4”] [Seat1 “Lan”]\r\n1. 3t 5t 5t".into()));
    table.assert_shows("Move 1 · Lan: 3L");
    table.clicks(["Next move", "Copy the record"]);
    assert_eq!(ring(&table.clipboard).game().moves().len(), 3);
    assert_eq!(*disk.files.borrow(), stored);
    table.click("Play from here");
    assert_eq!(
        (table.ring_moves().as_str(), table.app.navigator.ring.referee.all_under_way().len()),
        ("3L", 2)
    );

    table.send(Input::Opened("[Rules \"players=3,refill=lose\"] 3R".into()));
    table.assert_shows("refill=lose needs exactly two players");
}

#[test]
fn a_table_of_computers_is_watched_turn_by_turn() {
    let launch = Launch { speed: Some(Speed::Fast), ..another_run() };
    let mut table = Table::launched(launch, WIDE);
    table.begin_ring(&format!("{THREE} [Computer1 chick]"));
    table.answer();
    assert!(table.requests.is_empty(), "the next waits for the stones");
    table.act(BoardAction::Skip);
    assert_eq!(table.requests.len(), 1);
}

#[test]
fn a_person_sows_by_hand_and_an_animal_with_its_own_but_no_arm_crosses_the_board() {
    let mut table = Table::launched(Launch::default(), WIDE);
    table.begin_ring("[Rules \"players=3\"] [Computer2 elephant]");
    table.settle();
    let seated = table.app.scene().actors.len();
    let limbs = |table: &mut Table| {
        let mut seen = Vec::new();
        table.watch(|it| seen.extend(it.app.scene().actors.drain(seated..).map(|it| it.figurine)));
        seen.dedup();
        seen
    };
    table.play("3L");
    assert_eq!(limbs(&mut table), [Figurine::usual_hand()]);
    table.reply("1L".parse().unwrap());
    assert!(matches!(&limbs(&mut table)[..], [own] if *own != Figurine::usual_hand()));
}

#[test]
fn no_two_seats_share_a_name_or_a_borrowed_face() {
    let game = ring("[Rules \"players=4\"] [Computer1 chick] [Player3 first] [Player2 guest]");
    let played = AnySession::Ring(&game);
    let names: Vec<_> =
        game.players().seats().map(|it| game.name(it, Default::default())).collect();
    assert_eq!(names, ["Chick", "Player 2", "Player 1", "Player 3"]);
    let faces: Vec<_> = played.places().map(|place| played.figurine(place).unwrap()).collect();
    assert!((1..4).all(|place| !faces[..place].contains(&faces[place])));

    let other = ring("[Rules \"players=4\"] [Computer1 pig] [Player3 first] [Player2 guest]");
    assert!(game.seats().people().all(|seat| game.figurine(seat) == other.figurine(seat)));
}

#[test]
fn the_stored_sample_opens_whole() {
    let disk = Memory::default();
    let sample = include_str!("../../../tests/fixtures/v1/ring.oaq");
    crate::shell::store::Files::write(&disk, "waiting/00000000ab.oaq", sample).unwrap();
    let mut table = Table::on_disk(&disk);
    table.clicks(["Continue", "Redo"]);
    assert_eq!(table.ring_moves(), "3L 5L 5L 1R");
    table.assert_shows("Bà Nguyệt");
}
