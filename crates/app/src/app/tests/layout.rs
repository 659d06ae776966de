//! Every screen fits every window, in every language.

use std::cell::RefCell;
use std::collections::BTreeMap;

use oanquan_render::Rect;

use super::tour::{every_screen, every_text};
use super::*;
use crate::table::{BoardAction, Shot};
use crate::text::Language;
use crate::ui::{Backing, Piece};

const SIZES: [[u32; 2]; 7] =
    [[360, 640], [390, 844], [844, 390], [768, 1024], [1024, 600], [1366, 768], [2560, 1080]];

/// The least windows of each format. The board need not be large in these, but all must fit.
const EDGE_SIZES: [[u32; 2]; 4] = [[720, 380], [900, 560], [720, 719], [900, 661]];

fn each_table(record: &str, check: impl Fn(&mut Table)) {
    at_sizes(&[&SIZES[..], &EDGE_SIZES].concat(), record, check);
}

/// In every language, and at the normal and the largest text size.
fn at_sizes(sizes: &[[u32; 2]], record: &str, check: impl Fn(&mut Table)) {
    for (language, text_size) in Language::all().into_iter().flat_map(|it| [(it, 100), (it, 150)]) {
        for &size in sizes {
            let profile = format!(r#"{{"version": 1, "text-size": "{text_size}"}}"#);
            let launch = Launch {
                profile: Profile::from_bytes(profile.as_bytes()).unwrap(),
                start: Start::Opened(session(record)),
                language: Some(language),
                today: Day::new(2026, 12, 25),
                address: Some("https://example.org/".into()),
                ..Launch::default()
            };
            check(&mut Table::launched(launch, size));
        }
    }
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.contains(inner.min) && outer.contains(inner.max)
}

/// What is wrong with some pieces that move together, and must stay in `room`.
fn faults_among<'a>(pieces: impl Iterator<Item = &'a (Rect, Piece)>, room: Rect) -> Vec<String> {
    let (mut faults, mut texts, mut backings) = (Vec::new(), Vec::<Rect>::new(), vec![room]);
    for &(rect, ref piece) in pieces {
        let mut check = |is_fine: bool, fault: String| faults.extend((!is_fine).then_some(fault));
        match piece {
            Piece::Text { shaped, words, .. } if !words.is_empty() => {
                let inked = Rect::at(rect.min, shaped.size().with_x(rect.size().x));
                let backing =
                    backings.iter().rfind(|it| it.contains(inked.centre())).unwrap_or(&room);
                check(shaped.size().x <= rect.size().x + 1.0, format!("{words}: too wide"));
                check(holds(backing.grown(1.0), inked), format!("{words}: spills over"));
                let overlaps = texts.iter().any(|text| text.overlaps(inked.grown(-1.0)));
                check(!overlaps, format!("{words}: overlaps"));
                check(!shaped.has_missing_glyph(), format!("{words}: lacks a glyph"));
                check(
                    !shaped.breaks_a_word() || words.contains("WWW"),
                    format!("{words}: breaks a word"),
                );
                texts.push(inked);
            }
            Piece::Backing(backing, _) if !matches!(backing, Backing::Line(_)) => {
                backings.push(rect)
            }
            _ => {}
        }
        check(holds(room, rect), format!("something at {} is out of its room", rect.min.round()));
    }
    faults
}

fn faults_of_text(table: &Table) -> Vec<String> {
    let page = table.app.navigator.top_page();
    let scrolled = page.scroll.as_ref().map_or(0..0, |scroll| scroll.pieces.clone());
    let fixed = page.pieces[..scrolled.start].iter().chain(&page.pieces[scrolled.end..]);
    let mut faults = faults_among(fixed, Rect::at(Vec2::ZERO, table.app.viewport.size).grown(0.01));
    if let Some(scroll) = &page.scroll {
        faults.extend(faults_among(page.pieces[scrolled].iter(), scroll.content().grown(0.6)));
        let is_covered = page
            .targets
            .iter()
            .any(|it| it.window.is_none() && it.rect.overlaps(scroll.window.grown(-3.0)));
        faults.extend(is_covered.then(|| "a button lies over the list".into()));
    }
    // Only a name from a record may be cut short.
    let is_name = |words: &&String| words.contains("WWW") || words.contains("Nguyễn Thị");
    faults.extend(
        page.cut.iter().filter(|words| !is_name(words)).map(|words| format!("{words}: cut short")),
    );
    faults
}

fn faults_of_targets(table: &mut Table) -> Vec<String> {
    let (viewport, mut faults) = (table.app.viewport, Vec::new());
    let on_board = table.app.targets.len() - table.app.navigator.top_page().targets.len();
    let mut seen: Vec<_> =
        table.app.targets[..on_board].iter().map(|it| (it.name.clone(), it.seen())).collect();
    let page = table.app.navigator.top_page_mut();
    for place in 0..page.targets.len() {
        page.reveal(&page.targets[place].clone());
        seen.push((page.targets[place].name.clone(), page.targets[place].seen()));
    }
    for (name, rect) in seen {
        let rect =
            rect.filter(|&rect| holds(Rect::at(Vec2::ZERO, viewport.size).grown(0.01), rect));
        let side = rect.map_or(0.0, |rect| rect.size().min_element()) * viewport.pixels_per_point;
        faults.extend(
            (side < 43.99).then(|| format!("{name}: only {side:.1} points of it can be pressed")),
        );
    }
    faults
}

fn outline(table: &Table) -> Vec<Vec2> {
    let layout = table.app.navigator.table().tabletop().timeline.counted().layout();
    layout.outline().map(|point| table.app.camera.current().project(point)).collect()
}

fn is_board_hidden(table: &Table) -> bool {
    let (page, outline) = (&table.app.navigator.page, outline(table));
    let scrolled = page.scroll.as_ref().map_or(0..0, |scroll| scroll.pieces.clone());
    let covers = page.pieces.iter().enumerate().filter(|(place, _)| !scrolled.contains(place));
    let covers: Vec<Rect> = covers.map(|(_, (rect, _))| *rect).collect();
    let window = Rect::at(Vec2::ZERO, table.app.viewport.size);
    outline
        .iter()
        .any(|&point| !window.contains(point) || covers.iter().any(|it| it.contains(point)))
}

thread_local! {
    /// All are gathered, as one long word can be at fault in many places.
    static FAULTS: RefCell<BTreeMap<String, String>> = RefCell::default();
}

fn check_fit(table: &mut Table) {
    table.app.camera.finish();
    table.send(Input::Tick(Duration::ZERO));
    let mut faults = [faults_of_text(table), faults_of_targets(table)].concat();
    let has_board = !table.app.navigator.has_sheet() && table.app.navigator.shot() != Shot::Yard;
    faults.extend(
        (has_board && is_board_hidden(table)).then(|| "the board is not all in view".into()),
    );
    let App { preferences, viewport, .. } = &table.app;
    let place = format!(
        "{} {} x{} {:?}",
        preferences.language,
        viewport.size.round(),
        preferences.text_scale(),
        &table.texts()[..2]
    );
    FAULTS
        .with_borrow_mut(|all| all.extend(faults.into_iter().map(|fault| (fault, place.clone()))));
}

#[track_caller]
fn assert_all_fitted() {
    let faults: Vec<_> =
        FAULTS.take().into_iter().map(|(fault, place)| format!("{place}: {fault}")).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_screen_fits_a_phone() {
    at_sizes(&SIZES[..3], "", |table| every_screen(table, &mut check_fit));
    assert_all_fitted();
}

#[test]
fn every_screen_fits_a_larger_window() {
    at_sizes(&SIZES[3..], "", |table| every_screen(table, &mut check_fit));
    assert_all_fitted();
}

#[test]
fn every_screen_fits_the_least_window_of_each_format() {
    at_sizes(&EDGE_SIZES, "", |table| every_screen(table, &mut check_fit));
    assert_all_fitted();
}

#[test]
fn every_lesson_animal_and_rule_fits_the_smallest_phone() {
    at_sizes(&[SIZES[0], SIZES[2]], "", |table| every_text(table, &mut check_fit));
    assert_all_fitted();
}

#[test]
fn the_longest_count_and_the_longest_names_fit() {
    let names =
        "[South \"Nguyễn Thị Mười Một Ở Bên Kia Sông\"] [North \"WWWWWWWWWWWWWWWW\\nWWWWWWWWWW\"]";
    each_table(
        &format!(
            "{names} [Rules \"english,rows=split\"] [Position \"0,0,8,1,1/2/8,8,0,9,0/0 s 1Q 12Q 12\"]"
        ),
        check_fit,
    );
    each_table(&format!("{names} [Position \"1,30,0,2,0/9Q/0,1,0,0,0/0 s 0 7Q 44\"]"), check_fit);
    assert_all_fitted();
}

#[test]
fn every_caption_of_a_turn_fits() {
    each_table(
        "[Computer \"master\"] [Position \"1,0,1,0,0/0Q/0,0,0,0,0/3Q s 43 2 0\"]",
        |table| {
            table.keys([Key::Character('1'), Key::Right, Key::Character('1'), Key::Up]);
            assert_eq!(table.moves(), ["1R"]);
            while table.app.is_animating() {
                table.send(Input::Tick(Duration::from_millis(250)));
                check_fit(table);
            }
        },
    );
    assert_all_fitted();
}

#[test]
fn the_board_is_whole_large_and_uncovered() {
    for record in ["", "[Position \"5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0\"]"] {
        at_sizes(&SIZES, record, |table| {
            let size = table.app.viewport.size;
            let span = (Rect::bounding(outline(table)).size() / size).max_element();
            // Large text takes a little of the board's room.
            let least = if table.app.preferences.text_scale() > 1.0 { 0.66 } else { 0.7 };
            assert!(span >= least, "the board spans {span} of {size}");
            for number in 1..=5 {
                table.app.act(BoardAction::Pick(number).into());
                check_fit(table);
                let arrows = &table.app.targets[..2];
                let covered = |pit| {
                    hollow(pit).outline().any(|point| {
                        arrows.iter().any(|arrow| {
                            arrow.rect.contains(table.app.camera.current().project(point))
                        })
                    })
                };
                assert!(!Pit::ALL.into_iter().any(covered), "an arrow covers a pit at {size}");
            }
        });
    }
    assert_all_fitted();
}

#[test]
fn so_are_the_triangle_and_the_square_whoever_is_to_move() {
    let sizes = [&SIZES[..], &EDGE_SIZES, &[[960, 600], [959, 900]]].concat();
    for (&size, players) in sizes.iter().flat_map(|size| [(size, 3), (size, 4)]) {
        let mut table = Table::launched(another_run(), size);
        table.begin_ring(&format!("[Rules \"players={players}\"]"));
        let span = (Rect::bounding(outline(&table)).size() / table.app.viewport.size).max_element();
        assert!(span >= 0.7 || !SIZES.contains(&size), "{players} span {span} of {size:?}");
        for first in 1..=players {
            let (board, piles) = (vec!["5,5,5,5,5/0Q"; players].join("/"), "0 ".repeat(players));
            let position = format!("{board} {first} {piles}{}", vec!["0"; players].join(","));
            table.begin_ring(&format!("[Rules \"players={players}\"] [Position \"{position}\"]"));
            for number in 1..=5 {
                table.app.act(BoardAction::Pick(number).into());
                check_fit(&mut table);
                let [right, left] = [0, 1].map(|place| table.app.targets[place].rect);
                assert!(!right.overlaps(left), "the arrows overlap at {size:?}");
            }
        }
    }
    assert_all_fitted();
}

#[test]
fn the_longest_names_and_debts_of_four_fit() {
    let names = "[Seat1 \"Nguyễn Thị Mười Một Ở Bên Kia Sông\"] [Seat3 WWWWWWWWWWWWWWWWWWWWWWWW] [Computer2 elephant]";
    let board = "1,0,0,0,0/0Q/1,0,0,0,0/0/1,0,0,0,0/0/1,0,0,0,0/0 1 0 90QQQ 6 0 44,-94,50,0";
    at_sizes(&SIZES[..3], "", |table| {
        table.begin_ring(&format!("[Rules \"players=4\"] {names} [Position \"{board}\"]"));
        check_fit(table);
    });
    assert_all_fitted();
}
