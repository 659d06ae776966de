//! Every screen fits every window, in every language.

use oanquan_render::{Rect, board_outline};
use oanquan_rules::Preset;

use super::*;
use crate::action::Action;
use crate::screens::{Sheet, game};
use crate::session::Terms;
use crate::ui::{Backing, Piece};
use crate::{Language, Opponent};

const SIZES: [[u32; 2]; 8] = [
    [360, 640],
    [390, 844],
    [844, 390],
    [768, 1024],
    [1024, 600],
    [1280, 720],
    [1366, 768],
    [2560, 1080],
];

/// The least windows of each format. The board need not be large in these, but all must fit.
const EDGE_SIZES: [[u32; 2]; 4] = [[720, 380], [900, 560], [720, 719], [900, 661]];

fn each_table(record: &str, check: impl Fn(&mut Table)) {
    at_sizes(&[&SIZES[..], &EDGE_SIZES].concat(), record, check);
}

fn at_sizes(sizes: &[[u32; 2]], record: &str, check: impl Fn(&mut Table)) {
    for (size, language) in
        sizes.iter().flat_map(|&size| Language::all().into_iter().map(move |l| (size, l)))
    {
        let launch = Launch {
            start: Start::Opened(session(record)),
            language: Some(language),
            ..Launch::default()
        };
        check(&mut Table::launched(launch, size));
    }
}

#[track_caller]
fn assert_fits(table: &mut Table) {
    table.send(Input::Tick(Duration::ZERO));
    let App { viewport, targets, .. } = &table.app;
    let window = Rect::at(Vec2::ZERO, viewport.size).grown(0.01);
    let holds = |outer: Rect, inner: Rect| outer.contains(inner.min) && outer.contains(inner.max);
    let place = format!("at {} showing {:?}", viewport.size, table.texts());
    let (mut texts, mut backings) = (Vec::<Rect>::new(), vec![window]);
    for &(rect, ref piece) in &table.app.top_page().pieces {
        assert!(holds(window, rect), "something is off the screen {place}");
        match piece {
            Piece::Text { shaped, words, .. } if !words.is_empty() => {
                let inked = Rect::at(rect.min, shaped.size().with_x(rect.size().x));
                let backing =
                    backings.iter().rfind(|backing| backing.contains(inked.centre())).unwrap();
                assert!(shaped.size().x <= rect.size().x + 1.0, "{words} is too wide {place}");
                assert!(holds(backing.grown(1.0), inked), "{words} spills over {place}");
                assert!(
                    !texts.iter().any(|text| text.overlaps(inked.grown(-1.0))),
                    "{words} overlaps {place}"
                );
                assert!(!shaped.has_missing_glyph(), "{words} lacks a glyph");
                texts.push(inked);
            }
            Piece::Backing(backing, _) if !matches!(backing, Backing::Line(_)) => {
                backings.push(rect)
            }
            _ => {}
        }
    }
    for target in targets {
        assert!(holds(window, target.rect), "{} is off the screen {place}", target.name);
        let side = target.rect.size().min_element() * viewport.pixels_per_point;
        assert!(side >= 43.99, "{} is {side} {place}", target.name);
    }
}

#[test]
fn the_home_screen_and_every_sheet_fit() {
    each_table(
        "[Computer \"master\"] [Rules \"english,young-quan=always,rows=split,refill=lose\"] 3R",
        |table| {
            let new_games = Preset::ALL.iter().map(|preset| {
                Sheet::NewGame(Terms {
                    opponent: Opponent::Human,
                    first: Side::North,
                    rules: preset.rules(),
                })
            });
            for sheet in
                new_games.chain([Sheet::Menu, Sheet::Rules, Sheet::Settings, Sheet::Animals])
            {
                table.app.act(Action::Open(sheet));
                assert_fits(table);
            }
            table.app.act(Action::GoHome);
            assert_fits(table);
        },
    );
}

#[test]
fn the_longest_count_and_the_longest_names_fit() {
    let names =
        "[South \"Nguyễn Thị Mười Một Ở Bên Kia Sông\"] [North \"WWWWWWWWWWWWWWWW\\nWWWWWWWWWW\"]";
    each_table(
        &format!(
            "{names} [Rules \"english,rows=split\"] [Position \"0,0,8,1,1/2/8,8,0,9,0/0 s 1Q 12Q 12\"]"
        ),
        assert_fits,
    );
    each_table(&format!("{names} [Position \"1,30,0,2,0/9Q/0,1,0,0,0/0 s 0 7Q 44\"]"), assert_fits);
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
                assert_fits(table);
            }
        },
    );
}

#[test]
fn the_board_is_whole_large_and_uncovered() {
    for record in ["", "[Position \"5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0\"]"] {
        at_sizes(&SIZES, record, |table| {
            let size = table.app.viewport.size;
            let outline: Vec<Vec2> =
                board_outline().map(|point| table.app.glide.camera().project(point)).collect();
            let span = (Rect::bounding(outline.clone()).size() / size).max_element();
            assert!(span >= 0.7, "the board spans {span} of {size}");
            assert!(outline.iter().all(|&point| Rect::at(Vec2::ZERO, size).contains(point)));
            for (rect, _) in &table.app.screen_page.pieces {
                assert!(!outline.iter().any(|&point| rect.contains(point)), "covered at {size}");
            }
            for number in 1..=5 {
                table.app.act(game::Action::Pick(number).into());
                assert_fits(table);
                let arrows = &table.app.targets[..2];
                let covered = |pit| {
                    hollow(pit).outline().any(|point| {
                        arrows.iter().any(|arrow| {
                            arrow.rect.contains(table.app.glide.camera().project(point))
                        })
                    })
                };
                assert!(!Pit::ALL.into_iter().any(covered), "an arrow covers a pit at {size}");
            }
        });
    }
}
