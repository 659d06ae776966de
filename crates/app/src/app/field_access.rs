//! The text field, as assistive technology reads and sets it.

use accesskit::{
    Action, ActionData, ActionRequest, Node, NodeId, Role, TextDirection, TextPosition,
    TextSelection,
};

use super::App;
use crate::shell::Edit;
use crate::text::letters;
use crate::ui::Id;

/// A reader can go through a text, and set it, only if the text is in a node of its own.
fn run_id() -> NodeId {
    NodeId(Id::new("letters of the field").number())
}

/// A length must fit a byte, which a letter with very many marks would not.
fn lengths(text: &str) -> Vec<u8> {
    let of_letter = |letter: &str| match u8::try_from(letter.len()) {
        Ok(length) => vec![length],
        Err(_) => letter.chars().map(|it| it.len_utf8() as u8).collect(),
    };
    letters(text).flat_map(of_letter).collect()
}

impl App {
    /// Makes a control's node into the field's.
    pub(super) fn describe_field(&self, node: &mut Node) {
        let Some((field, _)) = self.navigator.top_page().field() else { return };
        let character_index = field.text.get(..field.caret).map_or(0, |it| lengths(it).len());
        let caret = TextPosition { node: run_id(), character_index };
        node.set_role(Role::TextInput);
        node.set_value(field.text.as_str());
        node.set_children([run_id()]);
        node.set_text_selection(TextSelection { anchor: caret, focus: caret });
        node.add_action(Action::SetValue);
    }

    /// The node inside the field's.
    pub(super) fn field_run(&self) -> Option<(NodeId, Node)> {
        let (field, _) = self.navigator.top_page().field()?;
        let mut node = Node::new(Role::TextRun);
        node.set_value(field.text.as_str());
        node.set_character_lengths(lengths(&field.text));
        node.set_text_direction(if field.is_right_to_left {
            TextDirection::RightToLeft
        } else {
            TextDirection::LeftToRight
        });
        Some((run_id(), node))
    }

    pub(super) fn assist_field(&mut self, request: &ActionRequest) {
        if let (Action::SetValue, Some(ActionData::Value(text))) = (request.action, &request.data) {
            self.edit(Edit::Replace(text.to_string(), String::new()));
        }
    }
}
