//! What a screen reader finds, and can do.

use std::collections::HashSet;

use accesskit::{Action as AccessAction, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId};

use super::tour::every_screen;
use super::*;
use crate::content::lessons;
use crate::screens::lesson::LessonScreen;
use crate::text::Language;

fn words(node: &Node) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

impl Table {
    #[track_caller]
    fn node(&self, beginning: &str) -> (NodeId, Node) {
        let nodes = self.app.accessibility().nodes;
        let found = nodes.iter().find(|(_, node)| words(node).starts_with(beginning)).cloned();
        found.unwrap_or_else(|| {
            panic!(
                "no {beginning} among {:?}",
                nodes.iter().map(|it| words(&it.1)).collect::<Vec<_>>()
            )
        })
    }

    pub(super) fn assist(&mut self, action: AccessAction, beginning: &str) {
        let (target_tree, target_node) = (TreeId::ROOT, self.node(beginning).0);
        self.app.assist(&ActionRequest { action, target_tree, target_node, data: None });
        self.send(Input::Leave);
    }

    fn news(&self) -> Vec<String> {
        let nodes = self.app.accessibility().nodes.into_iter();
        nodes
            .filter(|(_, node)| node.live() == Some(Live::Polite))
            .map(|(_, node)| words(&node).into())
            .collect()
    }
}

#[test]
fn every_screen_has_all_its_words_and_controls_in_a_sound_tree() {
    let mut table = Table::at("", WIDE);
    table.app.today = Day::new(2026, 12, 25);
    every_screen(&mut table, &mut |table| {
        let mut tree = table.app.accessibility();
        tree.nodes.retain(|(_, node)| node.role() != Role::TextRun);
        let ids: Vec<_> = tree.nodes.iter().map(|(id, _)| *id).collect();
        assert!(
            tree.nodes[0].1.children() == &ids[1..]
                && ids.iter().collect::<HashSet<_>>().len() == ids.len()
        );
        let controls: HashSet<_> = table.app.targets.iter().map(|target| target.id).collect();
        assert_eq!(controls.len(), table.app.targets.len(), "each has an id of its own");
        assert!(
            controls.iter().all(|id| ids.contains(&NodeId(id.number()))),
            "which is its node's"
        );
        // The page lets Tab leave the game at the tree's last control. Tab lets go of a picked pit.
        let pressable = tree.nodes.iter().filter(|it| it.1.supports_action(AccessAction::Click));
        let in_tab_order = table.app.targets.iter().map(|target| target.id.number());
        assert!(table.app.picked().is_some() || pressable.map(|it| it.0.0).eq(in_tab_order));
        assert!(ids[1..].contains(&tree.focus), "a control has the focus");
        assert!(
            tree.nodes.iter().all(|(_, node)| !words(node).is_empty() && node.bounds().is_some())
        );
        let buttons = tree.nodes.iter().filter(|(_, it)| {
            matches!(it.role(), Role::Button | Role::TextInput)
                && it.supports_action(AccessAction::Click)
        });
        assert_eq!(buttons.count(), table.app.targets.len());
        let all: String = tree
            .nodes
            .iter()
            .flat_map(|(_, it)| {
                [it.label(), it.value(), it.description()].map(Option::unwrap_or_default)
            })
            .collect();
        for text in table.texts() {
            assert!(all.contains(text), "{text}");
        }
    });
}

#[test]
fn the_pits_have_their_counts_and_a_game_is_played_and_told() {
    let mut table = Table::at("[Computer cat]", WIDE);
    let pit = table.node("Pit 3: 5 dân").0;
    table.node("Right quan pit: the quan and 0 dân");
    table.assist(AccessAction::Click, "Pit 5:");
    assert_eq!(table.news(), ["Now choose which way to sow.", "What handsome big stones."]);
    table.assist(AccessAction::Click, "Sow to the right");
    assert_eq!(
        table.node("Pit 3: 6 dân").0,
        pit,
        "it is the same node, and does not wait for the stones"
    );
    table.reply("3R".parse().unwrap());
    assert_eq!(
        table.news(),
        [
            "You: pit 5, sown to the right. There was 1 relay. You captured 1 quan and 1 dân! \
             No empty pit follows, so the turn ends. Score: You 11, Cat 0.",
            "Cat: pit 3, sown to the right. There were 4 relays. Cat captured 1 quan and 3 dân! Cat captured 8 dân! \
             No empty pit follows, so the turn ends. Both quan have been taken. Score: You 22, Cat 46. Cat wins!",
        ]
    );
}

#[test]
fn enter_sows_when_a_screen_reader_has_put_the_focus_on_an_arrow() {
    let mut table = Table::at("", WIDE);
    table.assist(AccessAction::Click, "Pit 3:");
    table.assist(AccessAction::Focus, "Sow to the left");
    table.keys([Key::Enter]);
    assert_eq!(table.moves(), ["3L"]);
}

#[test]
fn what_is_chosen_locked_or_pointed_at_is_said() {
    let mut table = Table::on(Screen::Ladder, r#""ladder": {"chick": 2},"#);
    assert_eq!(table.node("Chick").1.description(), Some("Stars: 2 of 3"));
    assert_eq!(table.node("Pig").1.description(), Some("Locked"));
    table.assist(AccessAction::Click, "Duck");
    assert_eq!(
        [table.node("You").1.toggled(), table.node("Play").1.toggled()],
        [Some(Toggled::True), None]
    );

    table.act(Action::GoHome);
    table.act(LessonScreen::start(&lessons::ALL[1]));
    assert_eq!(table.node("Pit 3: 2 dân").1.description(), Some("Marked, to be sown to the right"));
    assert!(table.news().iter().any(|it| it.starts_with("You may sow either way")));
}

#[test]
fn focusing_a_control_brings_it_into_view_and_presses_nothing() {
    let mut table =
        Table::launched(Launch { screen: Some(Screen::Ladder), ..Launch::default() }, UPRIGHT);
    table.assist(AccessAction::Focus, "Turtle");
    assert!(table.app.locate("Turtle").is_some() && table.app.navigator.sheet_count() == 1);
    assert_eq!(table.app.accessibility().focus, table.node("Turtle").0);
}

#[test]
fn a_control_keeps_its_id_when_its_words_and_what_it_does_change() {
    let mut table = Table::on(Screen::NewGame, "");
    let play = table.node("Play").0;
    table.click("Folk");
    table.act(Action::SetLanguage(Language::matching("vi").unwrap()));
    assert_eq!(table.app.accessibility().focus, play);
    assert_eq!(table.focus(), table.app.language().say("new-game-start"));
}
