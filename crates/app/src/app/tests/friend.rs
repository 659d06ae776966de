//! A game with a friend far away, by messages.

use data_encoding::BASE32_DNSSEC;
use oanquan_rules::{Rules, Termination};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::play::post::{Letter, Receipt};
use crate::play::{Agreement, PersonId, Referee, Seats, link};
use crate::shell::Failure;

/// What a friend would send back, if it is their turn.
pub(super) fn answer(ours: &Session) -> Option<String> {
    let (Receipt::Invitation(theirs) | Receipt::OtherGame(theirs)) =
        Letter::of(ours)?.received_by(PersonId::First)
    else {
        panic!("our own letter cannot be read: {ours}");
    };
    let mut friend = Referee::new(Some(theirs), &[], ours.agreement(), 0);
    friend.next_round();
    friend.session().awaits_person().then_some(())?;
    match friend.session().offer() {
        Some(_) => _ = friend.terminate(Termination::Agreed),
        None if friend.swap() => {}
        None => _ = friend.play(friend.session().game().legal_moves().last()?),
    }
    Some(Letter::of(friend.session())?.code())
}

impl Table {
    fn sent(&mut self) -> String {
        self.click("Send");
        self.clipboard.clone()
    }

    fn receive(&mut self, message: &str) {
        self.send(Input::Opened(message.into()));
    }

    /// The message is explained in these words, and changes no game.
    #[track_caller]
    fn assert_refuses(&mut self, message: &str, words: &str) {
        let (saved, game) = (self.saved.clone(), self.app.session().to_string());
        self.receive(message);
        self.assert_shows(words);
        self.keys([Key::Escape]);
        assert_eq!((&self.saved, self.app.session().to_string()), (&saved, game), "{message}");
    }
}

/// Lan has invited Minh with these choices and moved, and Minh has accepted.
fn pair<const N: usize>(choices: [&str; N], first_move: &str) -> [Table; 2] {
    let [mut lan, mut minh] = [(); 2].map(|()| Table::on(Screen::Home, ""));
    lan.name_oneself("Lan");
    minh.name_oneself("Minh");
    lan.clicks(["New game", "A friend far away"]);
    lan.clicks(choices);
    lan.click("Play");
    lan.play(first_move);
    minh.receive(&lan.sent());
    minh.assert_shows("Lan invites you to play.");
    minh.click("Play");
    [lan, minh]
}

#[test]
fn a_whole_match_goes_between_a_page_and_a_desktop_with_a_restart_for_each_message() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut sender = Table::in_folder(folders[0].path());
    sender.clicks(["New game", "A friend far away", "Short match", "Your friend", "Play"]);
    let mut recaps = 0;
    for turn in 1.. {
        sender.app.address = (turn % 2 == 1).then(|| "https://example.org/game/".into());
        let message = sender.sent();
        assert_eq!(message.starts_with("https://example.org/game/#play=oaq1"), turn % 2 == 1);
        let mut receiver = Table::in_folder(folders[turn % 2].path());
        receiver.receive(&message);
        if turn == 1 {
            receiver.click("Play");
        }
        assert_eq!(receiver.app.session().game(), &sender.app.session().game().turned());
        if receiver.app.session().is_finished() {
            assert_eq!(
                receiver.app.session().winner(),
                sender.app.session().winner().map(Side::opponent)
            );
            assert!(receiver.app.locate("Send").is_none() && recaps > 0);
            return;
        }
        recaps += usize::from(receiver.shown() != receiver.app.session().game());
        while !receiver.app.session().has_news_for_friend() || receiver.shows("Next round") {
            match receiver.shows("Next round") {
                true => receiver.click("Next round"),
                false => {
                    let moves: Vec<Move> = receiver.shown().legal_moves().collect();
                    receiver.play(&moves[turn * 7 % moves.len()].to_string());
                }
            }
        }
        sender = receiver;
    }
}

#[test]
fn the_friend_sees_the_last_turn_played_under_the_same_terms() {
    let [mut lan, mut minh] =
        pair(["Folk", "Make it fair", "Your friend", "Swap sides: On", "Done"], "4R");
    assert_eq!(
        (minh.app.session().terms().bonus(Side::South), minh.shown().rules()),
        (10, lan.shown().rules())
    );
    minh.click("Swap");
    lan.app.preferences.speed = Speed::Normal;
    lan.receive(&minh.sent());
    let mut seen = [false; 2];
    lan.watch(|table| {
        seen[0] |= table.shows("Sowing");
        seen[1] |= table.shows("Minh turned the board round.");
    });
    assert_eq!((seen, lan.shown()), ([true; 2], &minh.shown().turned()));
    assert_eq!(lan.app.session().terms().bonus(Side::North), 10, "it stays with Minh");
}

#[test]
fn forty_moves_each_take_under_120_characters_that_survive_a_chat() {
    let rules: Rules =
        "ending=pits-empty,dan=6,quan=5,chains=off,first-move=no-quan".parse().unwrap();
    let seats = Seats([crate::play::Seat::Person(PersonId::First), crate::play::Seat::Friend]);
    let agreement = Agreement::new(seats, Side::South, rules);
    let mut referee = Referee::new(None, &[], agreement, 7);
    referee.begin(Session::agreed(agreement));
    let mut random = Pcg32::seed_from_u64(40);
    while referee.session().game().moves().len() < 80 {
        match referee.session().game().legal_moves().choose(&mut random) {
            Some(mv) => drop(referee.play(mv)),
            None => referee.begin(Session::agreed(agreement)),
        }
    }
    let letter = Letter::of(referee.session()).unwrap();
    let code = letter.code();
    assert!(code.len() < 120 && code.chars().all(|c| c.is_ascii_alphanumeric()), "{code}");
    let (head, tail) = code.split_at(31);
    for chat in [
        format!("[29/12, 21:04] Lan: đến lượt cậu {code} nhé 😀"),
        format!("\u{feff}“{}.”\r\n", code.to_uppercase()),
        format!("{head}\n{tail}"),
        format!("{head}\u{200b}{tail}"),
        format!("{}\n{code}\nok", &code[..50]),
        format!("<https://example.org/?fbclid=x#play={code}>"),
        letter.code_in_groups(),
    ] {
        assert_eq!(Letter::find(&chat), Some(Ok(letter.clone())), "{chat}");
    }
}

#[test]
fn only_a_public_address_makes_a_link() {
    for address in [
        "file:///home/lan/oanquan.html",
        "http://localhost:8080/",
        "http://192.168.1.4/",
        "http://seat/",
        "http://[::1]/",
        "https://nas.local/",
    ] {
        assert_eq!(link::to_letter(Some(address), "oaq1"), "oaq1", "{address}");
    }
    assert_eq!(
        link::to_letter(Some("https://a.example:444/b"), "oaq1"),
        "https://a.example:444/b#play=oaq1"
    );
}

#[test]
fn a_message_that_is_cut_or_changed_anywhere_is_noticed() {
    let [mut lan, mut minh] = pair([], "4R");
    minh.play("2R");
    let code = minh.sent();
    for end in 0..code.len() {
        lan.assert_refuses(
            &format!("https://example.org/#play={}", &code[..end]),
            "The end of this message is missing",
        );
    }
    for place in 4..code.len() {
        let other = if code[place..].starts_with('7') { "8" } else { "7" };
        for changed in [other, "", "77"] {
            lan.assert_refuses(
                &format!("{}{changed}{}", &code[..place], &code[place + 1..]),
                "Nothing has changed",
            );
        }
    }
    lan.assert_refuses(&code.replacen("oaq1", "oaq2", 1), "newer version");
    lan.receive(&code);
    assert_eq!(lan.moves(), ["4R", "2R"]);
}

#[test]
fn a_message_that_is_old_repeated_ours_or_from_another_game_is_explained() {
    let [mut lan, mut minh] = pair([], "4R");
    let mut cheat = minh.reopened(Screen::Game);
    minh.play("2R");
    let first = minh.sent();
    lan.receive(&first);
    lan.assert_refuses(&first, "already opened");
    lan.play("1R");
    let own = lan.sent();
    lan.assert_refuses(&own, "your own message");
    lan.assert_refuses(&first, "is old");
    cheat.play("1L");
    lan.assert_refuses(&cheat.sent(), "do not match the game");

    let end = "[NorthPlayer friend] [NoHelp yes] [ByMessage";
    let (id, north) = (
        lan.app.session().post().unwrap().game,
        "[Position \"5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0\"]",
    );
    for (record, words) in [
        (format!("{end} \"{id} guest\"] {north} 4R 2R 1R 1R 2R 2R"), "not made on this device"),
        (
            format!("{end} \"{id} guest\"] {north} [HeadStart \"south 5\"] 4R 2R 1R 1R"),
            "do not match",
        ),
        (format!("{end} \"{id} guest\"] {north} [Termination agreed] 4R 2R 1R"), "do not match"),
        (format!("{end} \"0000000001 guest\"] {north} 4R 2R"), "from another game"),
    ] {
        lan.assert_refuses(&Letter::of(&session(&record)).unwrap().code(), words);
    }

    minh.receive(&own);
    minh.clicks(["Menu", "Give up", "Yes, I give up"]);
    let last = minh.sent();
    lan.receive(&last);
    assert!(lan.shows("Lan wins!") && lan.shows("Minh gave up."));
    lan.click("Play again");
    assert!(lan.shows("Your friend begins") && lan.archive.len() == 1);
    lan.assert_refuses(&last, "a game that is over");
}

#[test]
fn an_answer_finds_its_game_while_another_is_at_the_table() {
    let [mut lan, mut minh] = pair([], "4R");
    lan.clicks(["Menu", "New game", "Two players", "Play"]);
    lan.play("1L");
    minh.play("2R");
    lan.clicks(["Menu", "Settings"]);
    lan.receive(&minh.sent());
    assert!(lan.moves() == ["4R", "2R"] && lan.shows("Your turn"));
    lan.clicks(["Menu", "Games under way", "Two players · Standard"]);
    assert_eq!(lan.moves(), ["1L"]);
}

#[test]
fn there_is_no_hint_undo_or_review_until_it_is_over() {
    let [mut lan, mut minh] = pair(["Short match"], "5R");
    minh.keys(['h', 'u'].map(Key::Character));
    minh.play("3R");
    minh.keys([Key::Character('u')]);
    minh.clicks(["Rounds", "Round 1 of 6"]);
    assert!(minh.requests.is_empty() && minh.moves().len() == 2 && !minh.shows("Review"));
    minh.clicks(["Close", "Back"]);
    lan.receive(&minh.sent());
    minh.click("Next round");
    minh.play("4R");
    lan.receive(&minh.sent());
    lan.clicks(["Menu", "Give up", "Yes, I give up", "Rounds", "Round 1 of 6"]);
    assert!(lan.shows("Review") && !lan.requests.is_empty());
}

#[test]
fn counting_now_takes_an_offer_and_its_acceptance() {
    let [mut lan, mut minh] = pair([], "3R");
    lan.clicks(["Menu", "Count now", "Ask my friend"]);
    minh.receive(&lan.sent());
    minh.assert_shows("Lan asks to end the game");
    let mut declining = minh.reopened(Screen::Game);
    declining.click("Play on");
    declining.play("1R");
    assert!(declining.app.session().offer().is_none());
    minh.click("Count now");
    lan.receive(&minh.sent());
    assert!(lan.shows("A draw") && lan.shows("agreed to count now"));
}

#[test]
fn with_no_clipboard_the_code_is_shown() {
    let [mut lan, _] = pair([], "4R");
    let code = lan.sent();
    lan.send(Input::Failed(Failure::NoClipboard));
    assert!(lan.texts().iter().any(|text| text.replace(' ', "").ends_with(&code)));
}

#[test]
fn the_first_format_of_a_message_opens_whole() {
    let stored = include_str!("../../../tests/fixtures/v1/message.txt");
    let mut table = Table::on(Screen::Home, "");
    table.receive(stored);
    table.assert_shows(
        "Short match · No hints or undo\nRules: Standard\n• A quan, the big stone, is worth five dân.",
    );
    table.click("Play");
    let game = table.app.session();
    assert_eq!(
        (game.recorded_name(Side::North), game.face(Side::North)),
        (Some("Hà"), Some(oanquan_engine::Level::Toad))
    );
    assert_eq!(
        (game.game().rules().to_string(), game.round_number()),
        ("standard,quan=5,sold=n2".into(), 2)
    );
    assert_eq!(game.termination(), Some(Termination::Resigned(Side::South)));
    assert!(stored.trim().ends_with(&Letter::find(stored).unwrap().unwrap().code()));
}

#[test]
fn the_end_can_be_sent_after_a_restart_and_once_more_from_the_past_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut lan = Table::on(Screen::NewGame, "");
    lan.clicks(["A friend far away", "Play"]);
    lan.play("5R");
    let mut minh = Table::in_folder(folder.path());
    minh.receive(&lan.sent());
    minh.click("Play");
    minh.play("3R");
    minh.click("Play again");

    let mut minh = Table::in_folder(folder.path());
    minh.click("Games under way: 2");
    minh.assert_shows("· Send");
    minh.keys([Key::Down, Key::Enter]);
    let end = minh.sent();
    let mut minh = Table::in_folder(folder.path());
    assert!(!minh.shows("Games under way"));
    minh.clicks(["Past games", "Your friend: you won 46–22", "Send"]);
    assert_eq!(
        (minh.sent(), std::fs::read_dir(folder.path().join("games")).unwrap().count()),
        (end.clone(), 1)
    );
    lan.receive(&end);
    lan.assert_shows("Your friend wins!");
}

#[test]
fn a_game_that_is_put_away_takes_no_message_until_it_is_continued() {
    let [mut lan, mut minh] = pair([], "4R");
    let own = lan.sent();
    minh.play("2R");
    lan.clicks(["Menu", "Games under way", "Put away: Your friend · Standard", "Put away"]);
    for message in [own, minh.sent()] {
        lan.assert_refuses(&message, "was put away");
    }
    lan.clicks(["Past games", "Your friend: unfinished", "Continue"]);
    lan.receive(&minh.sent());
    assert_eq!(lan.moves(), ["4R", "2R"]);
}

#[test]
fn a_game_that_one_person_sets_up_for_another_takes_its_answers() {
    let mut table = Table::on(Screen::Home, "");
    table.add_person("Minh");
    table.clicks([
        "New game",
        "A friend far away",
        "Someone else…",
        "On your side",
        "Minh",
        "Play",
    ]);
    table.play("4R");
    table.receive(&answer(table.app.session()).unwrap());
    assert!(
        table.moves().len() == 2
            && table.shows("Minh")
            && table.app.session().host() == PersonId::First
    );
}

#[test]
fn no_message_with_a_sound_checksum_makes_a_panic_or_a_game_that_cannot_be_read_back() {
    let code = include_str!("../../../tests/fixtures/v1/message.txt").trim().rsplit("oaq1").next();
    let sound = BASE32_DNSSEC.decode(code.unwrap().as_bytes()).unwrap();
    let (mut random, mut taken) = (Pcg32::seed_from_u64(16), 0);
    for _ in 0..20_000 {
        let mut bytes = sound[..sound.len() - 4 - random.random_range(0..4)].to_vec();
        bytes.extend((0..random.random_range(0..4)).map(|_| random.random::<u8>()));
        let place = random.random_range(0..bytes.len());
        bytes[place] ^= 1 << random.random_range(0..8);
        bytes[1] = bytes.len() as u8 + 4;
        bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
        let letter = Letter::find(&format!("oaq1{}", BASE32_DNSSEC.encode(&bytes))).unwrap();
        if let Ok(Receipt::Invitation(game) | Receipt::OtherGame(game)) =
            letter.map(|it| it.received_by(PersonId::First))
        {
            let read = session(&game.to_string());
            assert_eq!(
                (read.agreement(), read.standing(), read.verdict()),
                (game.agreement(), game.standing(), game.verdict())
            );
            answer(&read);
            taken += 1;
        }
    }
    assert!(taken > 1000, "{taken}");
}
