//! Walks through the screens, for the tests that must hold on all of them.

use std::sync::LazyLock;

use oanquan_engine::{Level, Limit};
use oanquan_rules::{Preset, Switch, Turn};

use super::*;
use crate::content::ladder::RUNGS;
use crate::content::puzzles::{PACKS, THEMES};
use crate::content::{lessons, switches};
use crate::play::{Achievement, Agreement, Opponent, PersonId, Seats};
use crate::player::Setting;
use crate::screens::Command;
use crate::screens::animals::Animals;
use crate::screens::book::BookSheet;
use crate::screens::by_hand::ByHand;
use crate::screens::editor::Editor;
use crate::screens::game_rules::GameRules;
use crate::screens::ladder::Ladder;
use crate::screens::languages::Languages;
use crate::screens::lesson::LessonScreen;
use crate::screens::lessons::Lessons;
use crate::screens::menu::Menu;
use crate::screens::new_game::NewGame;
use crate::screens::notice::Notice;
use crate::screens::openings::Openings;
use crate::screens::opponents::Opponents;
use crate::screens::past_games::PastGames;
use crate::screens::places::Places;
use crate::screens::practice::Practice;
use crate::screens::puzzle::{PuzzleScreen, Source};
use crate::screens::puzzles::Puzzles;
use crate::screens::review::ReviewScreen;
use crate::screens::rules::{EarlierRules, RulesSheet, Tab};
use crate::screens::rung::RungCard;
use crate::screens::settings::Settings;
use crate::screens::switch::SwitchSheet;
use crate::table::BoardAction;

pub(super) type Look<'a> = &'a mut dyn FnMut(&mut Table);

const LOST: &str = "[Computer crane] [Date 2026-12-24] 5R 3R";
const WON: &str = "[Computer dog] [Position \"5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0\"] 5R 3R";

/// The review of [`LOST`], from its last move, and the analysis of the start.
pub(super) static ANSWERS: LazyLock<[Answer; 3]> = LazyLock::new(|| {
    let (lost, limit, cancel) = (session(LOST), Limit::Nodes(20_000), &Cancel::default());
    let verdicts = Engine::new().judge_game(lost.game(), lost.stakes(), cancel);
    let moves = Engine::new().analyse(session("").game(), limit, cancel);
    let analysis = Answer::Analysis(std::array::from_fn(|it| moves.get(it).copied()));
    [Answer::Review(verdicts[1]), Answer::Review(verdicts[0]), analysis]
});

impl Table {
    pub(super) fn begin(&mut self, record: &str) {
        let game = session(record);
        self.act(Action::begin(move |_| game.clone()));
    }

    pub(super) fn hear(&mut self, answer: Answer) {
        let id = self.requests.pop().expect("a request").id;
        self.send(Input::Thought(Reply { id, answer }));
    }

    /// Without waiting for the stones, and in any language.
    pub(super) fn sow(&mut self, mv: Move) {
        use BoardAction::{Pick, Skip, Sow};
        for action in [Skip, Pick(mv.number()), Sow(mv.direction()), Skip] {
            self.app.act(action.into());
        }
        self.send(Input::Tick(Duration::ZERO));
    }

    pub(super) fn visit(&mut self, sheets: impl IntoIterator<Item = Action>, look: Look<'_>) {
        for sheet in sheets {
            self.act(sheet);
            look(self);
            self.app.act(Action::CloseSheet);
        }
    }
}

fn sheets(table: &mut Table, look: Look<'_>) {
    table.archive = [LOST, WON, "[Rules \"dan=3\"] 1R", "damaged 9R"].map(String::from).into();
    table.app.preferences.record(PersonId::First, Achievement::Stars(RUNGS[0], 2));
    table.archive.push(format!("[Deleted 2026-12-25] {LOST}"));
    for rules in ["dan=3,chains=off", "folk,dan=6", "standard"] {
        table.app.preferences.set_usual_rules(rules.parse().unwrap());
    }
    let notice = table.app.preferences.language.say("notice-no-chooser");
    let sheets = [
        Action::open(NewGame::new),
        Action::open(|_| Opponents),
        Action::open(|_| Menu),
        Action::open(|_| Ladder),
        RungCard::open(RUNGS[1]),
        RungCard::open(RUNGS[11]),
        Action::open(|_| Lessons),
        Action::open(|_| Puzzles),
        BookSheet::open(THEMES[3].clone(), 0),
        RulesSheet::open(Tab::HowToPlay),
        RulesSheet::open(Tab::Choose),
        RulesSheet::open(Tab::Village),
        GameRules::open(),
        SwitchSheet::open(Switch::ALL[2]),
        Action::open(|_| PastGames::default()),
        PastGames::open_bin(),
        Action::open(|_| EarlierRules),
        Action::open(|_| Settings),
        Action::open(|_| Languages),
        Action::open(|_| Places),
        Action::open(|_| Animals),
        Notice(notice).open(),
        ByHand { message: "copy-by-hand", text: "[Rules folk]\n\n1. 3R 1L\n".into() }.open(),
    ];
    table.visit(sheets, look);
    table.act(RungCard::open(RUNGS[1]));
    table.app.activate(("first", Side::North).into());
    table.send(Input::Tick(Duration::ZERO));
    look(table);
    table.app.act(Action::CloseSheet);
}

fn games(table: &mut Table, look: Look<'_>) {
    for record in [LOST, WON, "[Computer master] [Rules folk] 4R 2R", "[Computer douc] 4R 2R"] {
        table.begin(record);
        look(table);
    }
    table.visit([Command::Undo.into()], look);
    table.act(Action::AcceptHelp);
    table.act(Command::Undo);
    table.act(Command::Hint);
    table.reply("4R".parse().unwrap());
    look(table);
    table.act(ReviewScreen::of_the_moves());
    look(table);
    table.begin("3R");
    for setting in [Setting::LeftHanded, Setting::FaceNorth] {
        table.app.act(Action::Adjust(setting, 1));
    }
    table.send(Input::Tick(Duration::ZERO));
    look(table);
    for setting in [Setting::LeftHanded, Setting::FaceNorth] {
        table.app.act(Action::Adjust(setting, 1));
    }
    table.begin("[Computer duck] [Lesson looking]");
    look(table);
    table.sow("5R".parse().unwrap());
    look(table);
    table.act(Action::GoHome);
    look(table);
}

fn studies(table: &mut Table, look: Look<'_>) {
    table.send(Input::Opened(LOST.into()));
    look(table);
    ANSWERS[..2].iter().for_each(|&answer| table.hear(answer));
    look(table);
    for control in [("moment", 0_usize).into(), "review-watch-better".into()] {
        table.app.activate(control);
        table.act(BoardAction::Skip);
        look(table);
    }
    table.act(Openings::open());
    look(table);
    practice(table, look);
    table.act(Action::visit(Editor::new));
    table.act(BoardAction::Press(Pit::EAST.into()));
    look(table);
    table.act(ReviewScreen::of_the_table());
    table.hear(ANSWERS[2]);
    look(table);
    table.act(Action::GoHome);
    lesson(table, &lessons::ALL[8], 2, look);
    puzzle(table, Source::Book(PACKS[1].clone(), 0), look);
}

fn practice(table: &mut Table, look: Look<'_>) {
    let kept = format!(r#"{{{} "version": 1}}"#, practice::KEPT);
    table.app.preferences.merge(&Profile::from_bytes(kept.as_bytes()).unwrap());
    table.act(Practice::next(table.app.context()).unwrap());
    look(table);
    table.sow("3R".parse().unwrap());
    table.hear(Answer::Merit(None));
    look(table);
}

fn lesson(table: &mut Table, lesson: &'static lessons::Lesson, steps: usize, look: Look<'_>) {
    table.act(LessonScreen::start(lesson));
    for step in lesson.steps.iter().take(steps) {
        table.act(BoardAction::Skip);
        look(table);
        if let Some(goal) = step.goal {
            let turns: Vec<_> = Turn::all(table.shown().position()).collect();
            for is_right in [false, true] {
                table.sow(turns.iter().find(|it| goal.is_met_by(it) == is_right).unwrap().mv());
                look(table);
                table.app.act(Command::Undo.into());
            }
        }
        table.app.activate("lesson-next-step".into());
    }
}

fn puzzle(table: &mut Table, source: Source, look: Look<'_>) {
    table.act(PuzzleScreen::start(source));
    look(table);
    let start = *table.shown().position();
    let puzzle =
        PACKS.iter().flat_map(|it| it.puzzles.iter()).find(|it| *it.position() == start).unwrap();
    table.sow(start.legal_moves().find(|&mv| mv != puzzle.solution()[0]).unwrap());
    look(table);
    table.act(Command::Undo);
    puzzle.solution().iter().step_by(2).for_each(|&mv| table.sow(mv));
    look(table);
}

/// Each kind of screen, and each of its states.
pub(super) fn every_screen(table: &mut Table, look: Look<'_>) {
    sheets(table, look);
    packs::every_screen(table, look);
    naming::every_keyboard(table, look);
    games(table, look);
    studies(table, look);
    together::every_screen(table, look);
    ring::every_screen(table, look);
}

/// The screens whose words change with their content.
pub(super) fn every_text(table: &mut Table, look: Look<'_>) {
    for &rung in RUNGS.iter() {
        table.app.preferences.record(PersonId::First, Achievement::Stars(rung, 1));
        table.visit([RungCard::open(rung)], look);
        for moves in ["", "[Position \"5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0\"] 5R 3R"] {
            table.begin(&format!("[Computer {}] {moves}", rung.id()));
            look(table);
        }
    }
    for &rung in RUNGS.iter() {
        table.act(Action::SetPlace(Some(rung)));
        table.visit([Action::open(|_| Settings)], look);
    }
    table.visit([Action::open(|_| Places)], look);
    for preset in Preset::ALL.iter().rev() {
        let seats = Seats::against(Opponent::Computer(Level::Master));
        let agreement = Agreement::new(seats, Side::North, preset.rules());
        table.act(Action::Several(vec![Action::SetUsual(agreement), Action::begin_on(agreement)]));
        let choose = RulesSheet::open(Tab::Choose);
        table.visit([Action::open(NewGame::new), choose, GameRules::open()], look);
    }
    table.act(GameRules::open());
    table.app.activate("howto-details".into());
    table.visit([Action::Several(Vec::new())], look);
    together::every_text(table, look);
    table.visit(switches::offered().map(SwitchSheet::open), look);
    for book in PACKS.iter().chain(THEMES.iter()) {
        table.act(PuzzleScreen::start(Source::Book(book.clone(), book.puzzles.len() - 1)));
        look(table);
    }
    table.visit([BookSheet::open(THEMES[0].clone(), 1)], look);
    [Source::Run, Source::Daily(table.app.today.unwrap())]
        .into_iter()
        .for_each(|it| puzzle(table, it, look));
    lessons::ALL
        .iter()
        .chain(lessons::STUDIES.iter())
        .for_each(|it| lesson(table, it, usize::MAX, look));
}
