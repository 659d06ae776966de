//! Records as people type and paste them: nothing in one is misread.

use oanquan_rules::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Each row's text, unescaped, and its other fields.
pub(crate) fn rows(file: &str) -> impl Iterator<Item = (String, Vec<&str>)> {
    let rows = file.lines().filter(|line| line.contains(" | ")).skip(1);
    rows.map(|row| {
        let mut fields = row.split(" | ");
        let escaped = fields.next().expect("a text").replace("\\n", "\n");
        let mut parts = escaped.split("\\u");
        let mut text = String::from(parts.next().expect("a first part"));
        for part in parts {
            text.extend(char::from_u32(u32::from_str_radix(&part[..4], 16).expect("hex")));
            text.push_str(&part[4..]);
        }
        (text, fields.collect())
    })
}

fn moves_of(record: &Record) -> String {
    record.game().moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn typed_records_give_their_game_or_name_the_fault() {
    let files =
        [include_str!("../vectors/records.txt"), include_str!("../vectors/typed-records.txt")];
    let mut wrong = Vec::new();
    for (text, fields) in files.into_iter().flat_map(rows) {
        let read = text.parse::<Record>();
        assert_eq!(text.parse(), read.clone().map(ring::AnyRecord::Two), "{text:?}");
        let is_right = match (&read, &fields[..]) {
            (Err(error), ["refused"]) => error.word().is_some(),
            (Err(error), ["refused", message]) => error.to_string().contains(message),
            (Ok(record), [rules, moves, ..]) => {
                assert_eq!(record.to_string().parse().as_ref(), Ok(record), "{text:?}");
                record.game().rules().to_string() == *rules && moves_of(record) == *moves
            }
            _ => false,
        };
        if !is_right {
            let read = read.map(|record| record.to_string()).map_err(|error| error.to_string());
            wrong.push(format!("{text:?} gives {read:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn prose_variations_and_results_that_the_moves_do_not_show_are_kept() {
    let text = "**Ván #1**\n[10:32] Lan: xin chào\n1. 4R (1. 5R {?} 3R) 5R 1–0\nTrâu: hay quá";
    let written = "**Ván #1**\n[Rules \"standard\"]\n\n{[10:32] Lan: xin chào}\n\
                   1. 4R {(1. 5R (?) 3R)} 5R {1–0} {Trâu: hay quá}\n";
    assert_eq!(text.parse::<Record>().unwrap().to_string(), written);
}

#[test]
fn several_games_are_read_each_with_its_own_title_and_rules() {
    let text = "Ván 1\n1. 5R 3R 0-1\n\nVán 2\nLuật: folk\n1. 4R\n[Rules english]\n3R 1R\n";
    let records = Record::all_from_bytes(text.as_bytes()).unwrap();
    let written = [
        "Ván 1\n[Rules \"standard\"]\n\n1. 5R 3R\n",
        "Ván 2\nLuật: folk\n[Rules \"folk\"]\n\n1. 4R\n",
        "[Rules \"english\"]\n\n1. 3R 1R\n",
    ];
    assert_eq!(records.iter().map(Record::to_string).collect::<Vec<_>>(), written);
    assert_eq!(Record::all_from_bytes(written.concat().as_bytes()), Ok(records));
    assert_eq!(Record::all_from_bytes(b" {a comment}\n"), Ok(vec![]));
    assert_eq!(Record::all_from_bytes(b"1. 3R\n1. 3R 1R\n2. 9R").unwrap_err().line(), Some(3));
}

/// The first moves of a game.
fn any_opening() -> impl Strategy<Value = Game> {
    (select(Preset::ALL), prop::collection::vec(any::<Index>(), 0..7)).prop_map(
        |(preset, picks)| {
            let mut game = Game::new(preset.rules());
            for pick in picks {
                let moves: Vec<Move> = game.legal_moves().collect();
                if !moves.is_empty() {
                    game.play(*pick.get(&moves)).expect("a listed move is legal");
                }
            }
            game
        },
    )
}

/// A way to spell moves.
#[derive(Clone, Debug)]
struct Spelling {
    zero: char,
    gap: &'static str,
    ways: [&'static str; 2],
}

impl Spelling {
    fn of(&self, mv: Move) -> String {
        let pit = char::from_u32(u32::from(self.zero) + u32::from(mv.number())).expect("a digit");
        format!("{pit}{}{}", self.gap, self.ways[mv.direction() as usize])
    }
}

fn any_spelling() -> impl Strategy<Value = Spelling> {
    let gaps = &["", " ", "-", "\u{a0}", "\u{200b}", " sang ", "\u{2069} – "][..];
    let ways = &[
        ["R", "L"],
        ["p", "t"],
        ["Ｒ", "Ｌ"],
        [">", "<"],
        ["→", "←"],
        ["➡\u{fe0f}", "⬅\u{fe0f}"],
        ["phải", "trái"],
        ["PHA\u{309}I", "TRA\u{301}I"],
        ["Right", "Left"],
    ][..];
    (select(&['0', '０'][..]), select(gaps), select(ways)).prop_map(|(zero, gap, ways)| Spelling {
        zero,
        gap,
        ways,
    })
}

/// Here and below, `@` stands for the thing itself.
const PLAIN_FRAMES: &[&str] = &[
    "@ ",
    "@, ",
    "@\n",
    "**@** ",
    "- @\r\n",
    "> ô @!?\n",
    "`@`; ",
    "\u{2068}@\u{2069} $1 ",
    "@ 10:32\n",
];
const DOUBTFUL_FRAMES: &[&str] = &[
    "(@)\n",
    "(@) ",
    "{@} ",
    "[@]\n",
    "Lan: @\n",
    "Trâu:@\n",
    "Lan đi @\n",
    "Ván hay @ quá\n",
    "~@~ ",
    "@:\n",
    "@\n[South \"Lan\"]\n",
    "@\nChung kết\n",
    "[Ghi chú @]\n",
    "\"@\"]\n",
    "@ ( ",
];
const CHOICES: &[&str] = &["[Rules \"@\"]", "[Luật “@”]", "[ruels @]", "Rules: @", "luật chơi = @"];
const DOUBTFUL_CHOICES: &[&str] = &["@", "[Mode \"@\"]", "we use the @ rules", "Lan vs Trâu, @"];
const TITLES: &[&str] = &["", "Ván #1\n", "25/12/2026 10:32\n", "# Lan – Trâu, bàn 2\n\n", "```\n"];

fn any_frame() -> impl Strategy<Value = &'static str> {
    prop_oneof![3 => select(PLAIN_FRAMES), 1 => select(DOUBTFUL_FRAMES)]
}

fn hostile_text() -> impl Strategy<Value = String> {
    let pieces = &[
        "3R",
        "3 phải",
        "**5L**",
        "1.",
        "1...",
        "1-0",
        "22–46",
        "Rules: english",
        "[Rules \"folk\"]",
        "[Luật \"folk\"]",
        "Lan:",
        "Ván 2",
        "[",
        "]",
        "(",
        ")",
        "{",
        "}",
        "｝",
        "［",
        "\"",
        "”",
        "\\",
        " ",
        "\n",
        "\0",
        "\u{2028}",
        "\u{2068}",
        "\u{200b}",
        "\u{301}",
        "⑴",
        "½",
        "10:32",
        "é",
        "*",
    ][..];
    prop::collection::vec(select(pieces), 0..6).prop_map(|pieces| pieces.concat())
}

/// A line that the first release took for part of a title, and so may have written.
fn hostile_title_line() -> impl Strategy<Value = String> {
    let first =
        select(&["x", "\u{2068}", "\0", "**3R** ", "3 R ", "(", "Lan: ", "３Ｒ ", "1-0 4→"][..]);
    (first, hostile_text(), select(&["x", "\u{2069}", ")", "3R"][..]))
        .prop_map(|(first, text, last)| format!("{first}{}{last}\n", text.replace('\n', " ")))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1940),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1500)
    })]

    #[test]
    fn every_plain_spelling_is_read(
        game in any_opening(),
        title in select(TITLES),
        choice in select(CHOICES),
        styles in prop::collection::vec((any_spelling(), select(PLAIN_FRAMES)), 7),
    ) {
        prop_assume!(!game.moves().is_empty());
        let mut text = format!("{title}{}\n", choice.replace('@', &game.rules().to_string()));
        for (&mv, (spelling, frame)) in game.moves().iter().zip(styles) {
            text += &frame.replace('@', &spelling.of(mv));
        }
        let read = text.parse::<Record>();
        prop_assert_eq!(read.as_ref().map(Record::game), Ok(&game), "{:?}", text);
    }

    /// The test knows what it put into the text, so it needs no reader to say what must come out.
    #[test]
    fn every_move_result_and_choice_of_rules_is_used_or_kept_or_the_record_is_refused(
        game in any_opening(),
        title in select(TITLES),
        choice in prop_oneof![select(CHOICES), select(DOUBTFUL_CHOICES)],
        choice_frame in select(&["@\n", "`@`\n", "Lan: @ 10:32\n", "(@)\n", "> **@**\n"][..]),
        styles in prop::collection::vec((any_spelling(), any_frame()), 7),
        result in prop::option::of((select(&[(1, 0), (0, 1), (22, 46), (35, 35)][..]), select(&["-", "–", " — "][..]), any_frame())),
    ) {
        let choice = choice.replace('@', &game.rules().to_string());
        let mut text = format!("{title}{}", choice_frame.replace('@', &choice));
        let mut moves = Vec::new();
        for (&mv, (spelling, frame)) in game.moves().iter().zip(styles) {
            text += &frame.replace('@', &spelling.of(mv));
            moves.push((mv, spelling.of(mv)));
        }
        let result = result.map(|((south, north), dash, frame)| {
            let typed = format!("{south}{dash}{north}");
            text += &frame.replace('@', &typed);
            (south, north, typed)
        });

        let record = match text.parse::<Record>() {
            Ok(record) => record,
            Err(error) => {
                let line = text.lines().nth(error.line().unwrap() - 1).unwrap();
                let word = error.word().unwrap().split(['…', '\u{fffd}']).next().unwrap();
                prop_assert!(word == "Rules" || line.contains(word), "{:?}: {}", text, error);
                return Ok(());
            }
        };
        prop_assert_eq!(record.game().rules(), game.rules(), "{:?}", text);
        let mut played = 0;
        let mut comments: Vec<_> = record.comments().map(|(at, it)| (at, it.to_owned())).collect();
        for (mv, typed) in moves {
            match comments.iter_mut().find(|(at, it)| *at == played && it.contains(&typed)) {
                Some((_, comment)) => *comment = comment.replacen(&typed, "", 1),
                None => {
                    prop_assert_eq!(record.game().moves().get(played), Some(&mv), "{:?}", text);
                    played += 1;
                }
            }
        }
        prop_assert_eq!(played, record.game().moves().len(), "{:?}", text);
        if let Some((south, north, typed)) = result {
            let is_true = record.game().status().outcome().is_some_and(|outcome| {
                Side::ALL.map(|side| outcome.tally(side).total()) == [south, north]
                    || south + north == 1 && outcome.margin(Side::South).signum() == south - north
            });
            prop_assert!(is_true || record.to_string().contains(&typed), "{:?}", text);
        }
    }

    #[test]
    fn a_written_record_opens_whatever_its_title_tags_and_comments_hold(
        game in any_opening(),
        title in prop::collection::vec(hostile_title_line(), 0..3),
        name in select(&["Result", "Variant", "Luật", "Rule", "Moves", "Postion", "3R", "10/12", "Ｒules", "a］"][..]),
        value in prop_oneof![hostile_text(), Just("english".into()), Just("1/2-1/2".into())],
        comment in prop::option::of(hostile_text()),
    ) {
        let escaped = value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
        let comment = comment.map(|text| format!("{{{}}}", text.replace('}', "")));
        let mut text = format!("{}[Rules \"{}\"]\n[{name} \"{escaped}\"]\n", title.concat(), game.rules());
        text.extend(comment.iter().map(|comment| format!("\n{comment}")));
        for (number, pair) in (1..).zip(game.moves().chunks(2)) {
            text += &format!("\n{number}.");
            for mv in pair {
                text += &format!(" {mv}");
                text.extend(comment.iter().map(|comment| format!(" {comment}")));
            }
        }
        text.push('\n');
        let read = Record::from_bytes(text.as_bytes());
        prop_assert_eq!(read.as_ref().map(Record::game), Ok(&game), "{:?}", text);
        prop_assert_eq!(read?.to_string(), text);
    }

    #[test]
    fn whatever_is_read_from_hostile_text_is_written_back_whole(parts in prop::collection::vec(hostile_text(), 1..3)) {
        if let Ok(record) = parts.join("\n").parse::<Record>() {
            prop_assert_eq!(Record::from_bytes(record.to_string().as_bytes()), Ok(record));
        }
    }
}
