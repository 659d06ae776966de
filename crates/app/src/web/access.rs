//! The tree for screen readers, for the elements that `controls.js` makes of it.

use accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::Shell;
use crate::shell::Input;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Text,
    /// Text that is read out when it appears.
    News,
    Picture,
    Button,
    /// Where a name is typed.
    Field,
    /// A text to select and copy.
    Copy,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Item<'a> {
    /// In digits, as it is too large for a script's numbers.
    id: String,
    kind: Kind,
    name: Option<&'a str>,
    value: Option<&'a str>,
    description: Option<&'a str>,
    is_chosen: bool,
    has_focus: bool,
    /// Its left, top, right and bottom, in pixels.
    edges: [i32; 4],
}

fn item(id: NodeId, node: &Node, focus: NodeId) -> Option<Item<'_>> {
    let kind = match node.role() {
        Role::Label if node.live().is_some() => Kind::News,
        Role::Label => Kind::Text,
        Role::Image => Kind::Picture,
        Role::Button => Kind::Button,
        Role::TextInput => Kind::Field,
        Role::MultilineTextInput => Kind::Copy,
        // The browser has its own window, and its own nodes inside a field.
        _ => return None,
    };
    let bounds = node.bounds()?;
    Some(Item {
        id: id.0.to_string(),
        kind,
        name: node.label(),
        value: node.value(),
        description: node.description(),
        is_chosen: node.toggled() == Some(Toggled::True),
        has_focus: id == focus,
        edges: [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|edge| edge.round() as i32),
    })
}

#[wasm_bindgen(js_class = Page)]
impl Shell {
    /// The screen's words and controls in reading order, as JSON.
    pub fn controls(&self) -> String {
        let tree = self.app.accessibility();
        let items = tree.nodes.iter().filter_map(|(id, node)| item(*id, node, tree.focus));
        serde_json::to_string(&items.collect::<Vec<_>>()).unwrap_or_else(|_| "[]".into())
    }

    #[wasm_bindgen(js_name = focusControl)]
    pub fn focus_control(&mut self, id: &str) {
        self.assist(Action::Focus, id);
    }

    #[wasm_bindgen(js_name = pressControl)]
    pub fn press_control(&mut self, id: &str) {
        self.assist(Action::Click, id);
    }

    fn assist(&mut self, action: Action, id: &str) {
        let Ok(target_node) = id.parse().map(NodeId) else { return };
        let target_tree = TreeId::ROOT;
        self.app.assist(&ActionRequest { action, target_tree, target_node, data: None });
        self.send(Input::Leave);
    }
}
