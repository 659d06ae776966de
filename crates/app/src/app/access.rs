//! The screen as a tree for assistive technology, and what that technology may do with it.

use std::collections::HashSet;

use accesskit::{
    Action as AccessAction, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeInfo,
    TreeUpdate,
};
use glam::Vec2;
use oanquan_render::Rect;
use oanquan_rules::Direction;

use super::App;
use crate::screens::by_hand::ByHand;
use crate::screens::naming::FIELD;
use crate::table::BoardAction;
use crate::ui::{Id, Part, Tone};

const ROOT: NodeId = NodeId(0);

struct Item {
    id: NodeId,
    node: Node,
    /// The control that it stands for, if it can be pressed.
    control: Option<Id>,
}

#[derive(Default)]
struct Items {
    list: Vec<Item>,
    ids: HashSet<NodeId>,
}

impl Items {
    /// A node keeps its id while the page around it changes. Texts that are alike take the next ids.
    fn add(&mut self, id: impl Into<Id>, mut node: Node, is_control: bool) {
        let own = id.into();
        let mut id = NodeId(own.number());
        while id == ROOT || !self.ids.insert(id) {
            id.0 = id.0.wrapping_add(1);
        }
        if is_control {
            for action in [AccessAction::Click, AccessAction::Focus, AccessAction::ScrollIntoView] {
                node.add_action(action);
            }
        }
        self.list.push(Item { id, node, control: is_control.then_some(own) });
    }
}

impl App {
    fn node(&self, role: Role, words: String, rect: Rect) -> Node {
        let mut node = Node::new(role);
        if role == Role::Label {
            node.set_value(words)
        } else {
            node.set_label(words)
        }
        let [left, top, right, bottom] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y]
            .map(|edge| f64::from(edge * self.viewport.pixels_per_point));
        node.set_bounds(accesskit::Rect::new(left, top, right, bottom));
        node
    }

    /// All the pits in the order of sowing, the picked one followed by its arrows.
    fn add_board(&self, items: &mut Items) {
        let (language, board, activity) =
            (self.preferences.language, self.board(), self.navigator.table());
        let (stage, guidance) = (activity.tabletop().timeline.latest(), board.guidance());
        let heading = language.say("spoken-board");
        items.add("board", self.node(Role::Label, heading, self.navigator.page.stage), false);
        for pit in board.pits() {
            let (stones, action) = (stage.pit(pit), activity.pit_action(pit));
            let message = if stones.quan > 0 { "spoken-pit-with-quan" } else { "spoken-pit" };
            let name = board.pit_name(pit, language);
            let words =
                language.say_with(message, [("pit", name.into()), ("dan", stones.dan.into())]);
            let sold =
                ["", "spoken-half-sold", "spoken-sold"][usize::from(stage.sold_halves(pit).min(2))];
            let words =
                if sold.is_empty() { words } else { format!("{words}. {}", language.say(sold)) };
            let role = if action.is_some() { Role::Button } else { Role::Label };
            let mut node = self.node(role, words, Rect::bounding(board.ring(pit)));
            match guidance.way.filter(|way| way.0 == pit) {
                Some((_, Direction::Right)) => {
                    node.set_description(language.say("spoken-marked-right"))
                }
                Some(_) => node.set_description(language.say("spoken-marked-left")),
                None if guidance.pits.contains(&pit) => {
                    node.set_description(language.say("spoken-marked"))
                }
                None => {}
            }
            items.add(board.pit_id(pit), node, action.is_some());
            let arrows = self
                .targets
                .iter()
                .filter(|it| matches!(board.action(it.id), Some(BoardAction::Sow(_))));
            for arrow in arrows.filter(|_| self.picked() == Some(pit)) {
                let node = self.node(Role::Button, arrow.name.clone(), arrow.rect);
                items.add(arrow.id, node, true);
            }
        }
    }

    /// Each turn is a node of its own, so that a quick answer does not cut the last one short.
    fn add_turns(&self, items: &mut Items) {
        for (ply, words) in self.latest_turns() {
            let mut node = self.node(Role::Label, words.clone(), self.navigator.page.stage);
            node.set_live(Live::Polite);
            items.add(("turn", (ply, words)), node, false);
        }
    }

    /// The box of a text that is to be copied by hand, if these are its words.
    fn text_to_copy(&self, words: &str) -> Option<Node> {
        let sheet = self.navigator.top_sheet_as::<ByHand>().filter(|it| it.shown() == words)?;
        let window = self.navigator.top_page().scroll.as_ref()?.window;
        let mut node =
            self.node(Role::MultilineTextInput, self.language().say(sheet.message), window);
        node.set_value(sheet.text.as_str());
        node.set_read_only();
        Some(node)
    }

    fn add_page(&self, items: &mut Items) {
        let page = self.navigator.top_page();
        for said in page.speech.iter().filter(|it| !it.name.is_empty()) {
            let (part, name, details) = (&said.part, &said.name, &said.details);
            let role = match part {
                Part::Text | Part::News => Role::Label,
                Part::Picture => Role::Image,
                Part::Control { .. } => Role::Button,
            };
            let rect = page.pieces.get(said.piece).map_or(page.stage, |(rect, _)| *rect);
            let (mut node, mut pressed) = (self.node(role, name.clone(), rect), None);
            if !details.is_empty() {
                node.set_description(details.join(", "));
            }
            match part {
                Part::News => node.set_live(Live::Polite),
                Part::Control { id, tone } => {
                    pressed = Some(*id);
                    if *id == FIELD {
                        self.describe_field(&mut node);
                    }
                    if *tone == Tone::Chosen {
                        node.set_toggled(Toggled::True);
                    }
                }
                Part::Text => node = self.text_to_copy(name).unwrap_or(node),
                Part::Picture => {}
            }
            items.add(pressed.unwrap_or_else(|| ("text", name).into()), node, pressed.is_some());
        }
    }

    fn items(&self) -> Vec<Item> {
        let mut items = Items::default();
        self.add_turns(&mut items);
        if self.navigator.is_at_board() {
            self.add_board(&mut items);
        }
        self.add_page(&mut items);
        items.list
    }

    /// The whole tree.
    pub(crate) fn accessibility(&self) -> TreeUpdate {
        let (items, language) = (self.items(), self.preferences.language);
        let mut root = self.node(
            Role::Window,
            language.say("title"),
            Rect::at(Vec2::ZERO, self.viewport.size),
        );
        root.set_language(language.to_string());
        root.set_children(items.iter().map(|item| item.id).collect::<Vec<_>>());
        let focused =
            items.iter().find(|item| item.control.is_some() && item.control == self.focus.id);
        let focus = focused.map_or(ROOT, |item| item.id);
        let nodes =
            [(ROOT, root)].into_iter().chain(items.into_iter().map(|item| (item.id, item.node)));
        TreeUpdate {
            nodes: nodes.chain(self.field_run()).collect(),
            tree: Some(TreeInfo::new(ROOT)),
            tree_id: TreeId::ROOT,
            focus,
        }
    }

    /// Does what assistive technology asks. Send any input afterwards, for the effects.
    pub(crate) fn assist(&mut self, request: &ActionRequest) {
        let item = self.items().into_iter().find(|item| item.id == request.target_node);
        let Some(id) = item.and_then(|item| item.control) else { return };
        (self.focus.id, self.focus.is_shown) = (Some(id), true);
        self.reveal_focus();
        if id == FIELD {
            self.assist_field(request);
        }
        if request.action == AccessAction::Click {
            let Some(action) = self.action_of(id) else { return };
            // Nobody who goes by the words should have to wait for the stones.
            self.navigator.table_mut().handle(BoardAction::Skip);
            self.act(action);
        }
    }
}
