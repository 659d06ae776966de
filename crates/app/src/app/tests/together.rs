//! The tour of people, matches, terms, questions and play by message.

use super::tour::Look;
use super::*;
use crate::content::questions;
use crate::play::post::Letter;
use crate::play::{PersonId, Seat};
use crate::player::{Change, PersonEdit};
use crate::screens::Copied;
use crate::screens::menu::Menu;
use crate::screens::new_game::NewGame;
use crate::screens::past_games::PastGames;
use crate::screens::people::People;
use crate::screens::rules::{Questions, RulesSheet, Tab};
use crate::screens::under_way::UnderWay;
use crate::text::Name;
use crate::ui::Id;

/// Fields of a profile. The layout test lets such long names be cut short.
pub(super) const HOUSEHOLD: &str = r#""id": "00000000aa",
    "named-rules": {"folk,quan=5": {"is": "Làng Vị"}},
    "people": {
        "00000000bb": {"who": {"name": {"is": "Nguyễn Thị Mười Một"}, "face": {"is": "pig"}}},
        "00000000cc": {"who": {"name": {"is": "Tư"}, "removed": {"is": "yes"}}}
    },"#;
const OTHER: &str = "00000000bb";
const NORTH_BEGINS: &str = r#"[Position "5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0"]"#;
const SECOND_ROUND: &str = r#"[Rules "sold=s2"] [Match short] [Round1 "south 5R 3R"]"#;
const FAR: &str = r#"[NorthPlayer friend] [ByMessage "00000000dd host"] [NoHelp yes]"#;

impl Table {
    /// In any language, and whether or not it is in view.
    #[track_caller]
    fn press(&mut self, id: impl Into<Id>) {
        let id = id.into();
        let action =
            self.app.action_of(id).unwrap_or_else(|| panic!("no {id:?} among {:?}", self.texts()));
        self.act(action);
    }

    fn look_after<const N: usize>(&mut self, ids: [Id; N], look: Look<'_>) {
        for id in ids {
            self.press(id);
            look(self);
        }
    }
}

fn people(table: &mut Table, look: Look<'_>) {
    let other: PersonId = OTHER.parse().unwrap();
    let household = Profile::from_bytes(format!("{{{HOUSEHOLD} \"version\": 1}}").as_bytes());
    table.send(Input::Progress(household.unwrap()));
    table.archive = [
        format!("[NorthPlayer {OTHER}] 5R 3R"),
        format!("[Computer dog] {SECOND_ROUND} {NORTH_BEGINS} [Termination south-resigned]"),
    ]
    .into();
    table.visit([Action::open(|_| PastGames::default())], look);
    table.act(Action::open(|_| People));
    look(table);
    table.look_after([("edit", other).into()], look);
    table.act(Action::GoHome);
    table.act(Change::Edit(PersonId::First, PersonEdit::Name(Name::new("Lan").unwrap())));
}

fn setting_up(table: &mut Table, look: Look<'_>) {
    let other = Seat::Person(OTHER.parse().unwrap());
    table.act(Action::open(NewGame::new));
    table.press(("seat", other));
    table.press("terms");
    table.look_after([("ahead", Some(Side::North)).into()], look);
    table.press(("swap", true));
    table.press(("strict", true));
    table.look_after(["done".into(), "seats-other".into()], look);
    table.press("close");
    table.press("length-long");
    table.look_after([("seat", Seat::Friend).into()], look);
    table.press(("seat", other));
    table.press("hands");
    table.look_after(["new-game-start".into()], look);
    table.press(("sign", (Side::South, 0_usize)));
    table.look_after([("sign", (Side::North, 2_usize)).into()], look);
    table.act(Action::GoHome);
}

fn playing(table: &mut Table, look: Look<'_>) {
    table.begin(&format!("[NorthPlayer {OTHER}] [Swap yes] [HeadStart \"north 10\"] 4R"));
    look(table);
    table.look_after(["swap-decline".into(), "menu".into(), "resign".into()], look);
    table.begin(&format!("[NorthPlayer {OTHER}] {SECOND_ROUND} {NORTH_BEGINS} [NoHelp yes]"));
    look(table);
    table.visit([Action::open(|_| Menu)], look);
    ["5R", "3R"].iter().for_each(|mv| table.sow(mv.parse().unwrap()));
    look(table);
    table.look_after(["match-rounds".into()], look);

    table.begin(&format!("{FAR} 4R"));
    look(table);
    table.act(Action::Copy(Copied::Letter));
    look(table);
    table.send(Input::Opened(friend::answer(table.app.session()).unwrap().into()));
    table.act(crate::table::BoardAction::Skip);
    look(table);
    table.begin(&format!("{} [Match short] {NORTH_BEGINS} 5R 3R", FAR.replace("dd", "ee")));
    look(table);
    let stranger = Letter::of(&session(&format!("{} 4R 2R 1R", FAR.replace("dd", "ff"))));
    table.send(Input::Opened(stranger.unwrap().code().into()));
    look(table);
    table.act(Action::GoHome);
    look(table);
    table.visit([Action::open(|_| UnderWay)], look);
}

fn finding_rules(table: &mut Table, look: Look<'_>) {
    table.act(Action::SetRules("folk,quan=5".parse().unwrap()));
    table.act(RulesSheet::open(Tab::Choose));
    table.hear(Answer::Forecast(*DRAGGING));
    look(table);
    table.look_after(["questions".into(), ("answer", (0_usize, 1_usize)).into()], look);
    while table.app.action_of("questions-unsure".into()).is_some() {
        table.press("questions-unsure");
    }
    table.hear(Answer::Forecast(*DRAGGING));
    look(table);
    table.act(Action::GoHome);
}

pub(super) fn every_screen(table: &mut Table, look: Look<'_>) {
    table.act(Action::GoHome);
    people(table, look);
    setting_up(table, look);
    playing(table, look);
    finding_rules(table, look);
}

/// Each question, and each thing that a game by message can say.
pub(super) fn every_text(table: &mut Table, look: Look<'_>) {
    for form in [0_usize, 1] {
        table.act(Questions::open(Action::GoHome));
        for place in 0..questions::ALL.len() {
            let answer = ("answer", (place, if place == 0 { form } else { 0 })).into();
            if table.app.action_of(answer).is_some() {
                table.look_after([answer], look);
            }
        }
        table.act(Action::CloseSheet);
    }
    for state in [
        NORTH_BEGINS,
        "[CountOffered south] 4R",
        "[CountOffered north] 4R 2R",
        "[Termination south-resigned]",
    ] {
        table.begin(&format!("{FAR} {state}"));
        look(table);
    }
    table.begin("4R");
    table.act(Action::open(|_| Menu));
    table.look_after(["count-now".into(), ("answer", 0_usize).into()], look);
}
