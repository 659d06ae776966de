//! The worksheet's HTML: the puzzles, and then the answers on a new page.

use std::collections::BTreeSet;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use oanquan_engine::{Puzzle, Theme};
use oanquan_rules::{Direction, Game, Move, Outcome, Rules, Side};

use super::{Language, fonts, rules};

const STYLE: &str = include_str!("style.css");
const IN_A_ROW: usize = 2;
/// The pit that the note on the notation speaks of.
const EXAMPLE_PIT: u8 = 3;

pub(super) struct Worksheet<'a> {
    /// The pack's.
    pub(super) name: &'a str,
    pub(super) rules: Rules,
    pub(super) puzzles: &'a [Puzzle],
    pub(super) language: Language,
}

impl Worksheet<'_> {
    pub(super) fn html(&self) -> String {
        let page = html! {
            (DOCTYPE)
            html lang=(self.language) dir=(self.language.direction()) {
                head {
                    meta charset="utf-8";
                    title { (self.name) }
                    style { (PreEscaped(STYLE)) (PreEscaped(fonts::faces(self.language))) }
                }
                body { (self.questions()) (self.answers()) }
            }
        };
        page.into_string()
    }

    fn say(&self, message: &str) -> String {
        self.language.say(message)
    }

    /// As the game numbers them.
    fn numbered(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        (1..).zip(self.puzzles)
    }

    fn heading(&self, message: &str) -> Markup {
        html! {
            hgroup {
                h1 { bdi { (self.say("title")) } " · " (self.say(message)) }
                p { bdi { (self.name) } }
            }
        }
    }

    fn questions(&self) -> Markup {
        let numbered: Vec<_> = self.numbered().collect();
        html! {
            section #puzzles {
                header {
                    (self.heading("puzzles"))
                    p.blank.long { (self.say("sheet-name")) }
                    p.blank { (self.say("sheet-date")) }
                }
                p.task { (self.say("sheet-task")) }
                p { (self.say("sheet-board")) }
                aside {
                    p { (rules::title(self.rules, self.language)) }
                    ul {
                        @for sentence in rules::sentences(self.rules, self.language) {
                            li { (sentence) }
                        }
                    }
                }
                // A row is a block, which every browser can keep on one page.
                @for row in numbered.chunks(IN_A_ROW) {
                    .row { @for &(number, puzzle) in row { (self.question(number, puzzle)) } }
                }
            }
        }
    }

    fn question(&self, number: usize, puzzle: &Puzzle) -> Markup {
        let goal = match puzzle.solution().len().div_ceil(2) {
            1 => outcome(puzzle).map(|_| self.say("sheet-at-once")),
            moves => Some(self.language.say_with("sheet-look-ahead", [("count", moves.into())])),
        };
        html! {
            article {
                h2 { span.number { (number) } " " span { (goal.unwrap_or_default()) } }
                (PreEscaped(puzzle.position().diagram().svg().to_string()))
                (self.answer_boxes(None))
            }
        }
    }

    /// Where a move is written down: a box for the pit, and two arrows to circle.
    fn answer_boxes(&self, answer: Option<Move>) -> Markup {
        let arrows = [(Direction::Left, "sow-left"), (Direction::Right, "sow-right")];
        html! {
            p.answer {
                (self.say("sheet-pit"))
                span.pit { @if let Some(mv) = answer { (mv.number()) } }
                span.arrows dir="ltr" {
                    @for (direction, message) in arrows {
                        @let is_circled = answer.is_some_and(|mv| mv.direction() == direction);
                        span.arrow.(message).circled[is_circled] title=(self.say(message)) {}
                    }
                }
            }
        }
    }

    fn answers(&self) -> Markup {
        let example = |direction| self.language.notation_of(EXAMPLE_PIT, direction).into();
        let examples = [("right", example(Direction::Right)), ("left", example(Direction::Left))];
        let themes: BTreeSet<Theme> = self.puzzles.iter().flat_map(Puzzle::themes).collect();
        html! {
            section #answers {
                header { (self.heading("sheet-answers")) }
                p { (self.language.say_with("sheet-answers-about", examples)) }
                table {
                    @for (number, puzzle) in self.numbered() { (self.answer(number, puzzle)) }
                }
                dl {
                    @for theme in themes {
                        dt { (self.theme(theme)) }
                        dd { (self.say(&format!("theme-{theme}-about"))) }
                    }
                }
            }
        }
    }

    fn answer(&self, number: usize, puzzle: &Puzzle) -> Markup {
        let moves = puzzle.solution().iter().enumerate().map(|(ply, &mv)| {
            let written = self.language.notation(mv);
            if ply % 2 == 0 { written } else { format!("({written})") }
        });
        let result = match outcome(puzzle) {
            Some(outcome) => {
                let [own, other] = Side::ALL.map(|side| outcome.tally(side).total().into());
                self.language.say_with("sheet-won", [("own", own), ("other", other)])
            }
            None => self.say("sheet-ahead"),
        };
        let themes: Vec<_> = puzzle.themes().map(|theme| self.theme(theme)).collect();
        html! {
            tr {
                th { span.number { (number) } }
                td { (self.answer_boxes(puzzle.solution().first().copied())) }
                td.moves dir="ltr" { (moves.collect::<Vec<_>>().join(" ")) }
                td.result { (result) }
                td.themes { (themes.join(" · ")) }
            }
        }
    }

    fn theme(&self, theme: Theme) -> String {
        self.say(&format!("theme-{theme}"))
    }
}

/// How the solution ends the game, if it does.
fn outcome(puzzle: &Puzzle) -> Option<Outcome> {
    let mut game = Game::from_position(*puzzle.position());
    for &mv in puzzle.solution() {
        game.play(mv).ok()?;
    }
    game.status().outcome()
}
