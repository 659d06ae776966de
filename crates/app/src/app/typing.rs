//! What the keys, the pointer and the clipboard do while a name is being typed.

use glam::Vec2;
use oanquan_render::Rect;

use super::App;
use crate::screens::naming::{FIELD, Naming};
use crate::shell::{Edit, Effect, Key};

/// The text field that is open, for a shell's input method. Places are in pixels.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenField {
    pub(crate) label: String,
    /// The text before the caret, and the text after it.
    pub(crate) before: String,
    pub(crate) after: String,
    pub(crate) rect: Rect,
    pub(crate) caret: Rect,
    /// Whether the focus is on it, and not on a button or a key of the sheet.
    pub(crate) has_focus: bool,
}

impl App {
    fn naming(&mut self) -> Option<&mut Naming> {
        self.navigator.front_mut().downcast_mut()
    }

    pub(crate) fn field(&mut self) -> Option<OpenField> {
        let (field, room) = self.navigator.top_page().field()?;
        let target = self.targets.iter().find(|target| target.id == FIELD)?;
        let (before, after) = field.text.split_at_checked(field.caret)?;
        let scale = self.viewport.pixels_per_point;
        let in_pixels = |rect: Rect| Rect { min: rect.min * scale, max: rect.max * scale };
        Some(OpenField {
            label: target.name.clone(),
            before: before.into(),
            after: after.into(),
            rect: in_pixels(target.rect),
            caret: in_pixels(field.set(room, &mut self.typesetter).caret),
            has_focus: self.focus.id == Some(FIELD),
        })
    }

    /// Typing goes to the field wherever the focus is, and takes the focus there.
    pub(super) fn edit(&mut self, edit: Edit) {
        let is_typing = !matches!(&edit, Edit::Compose(text, _) if text.is_empty());
        let Some(naming) = self.naming() else { return };
        naming.edit(edit);
        if is_typing {
            self.focus.id = Some(FIELD);
        }
    }

    /// Offers a key to the field, and says whether it was taken.
    pub(super) fn type_key(&mut self, key: Key) -> bool {
        let has_focus = self.focus.id == Some(FIELD);
        let field = self.navigator.top_page().field();
        let is_right_to_left = field.is_some_and(|(field, _)| field.is_right_to_left);
        let focus = self.focus.id;
        let Some(naming) = self.naming() else { return false };
        naming.awaits_paste = key == Key::Paste;
        match key {
            Key::Character(character) => self.edit(Edit::Insert(character.into())),
            Key::Space => self.edit(Edit::Insert(" ".into())),
            Key::Paste => self.act(Effect::Paste.into()),
            Key::Open => {}
            Key::Enter if let Some(field) = focus.filter(|_| has_focus) => {
                self.note_tap(field, None);
                self.act(Naming::confirm());
            }
            Key::Left | Key::Right if has_focus => {
                naming.step((key == Key::Right) != is_right_to_left);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn awaits_paste(&self) -> bool {
        self.navigator.top_sheet_as::<Naming>().is_some_and(|naming| naming.awaits_paste)
    }

    pub(super) fn paste(&mut self, bytes: &[u8]) {
        self.edit(Edit::Insert(String::from_utf8_lossy(bytes).trim().into()));
        if let Some(naming) = self.naming() {
            naming.awaits_paste = false;
        }
    }

    /// Puts the caret where the pointer has gone down, if that is in the field.
    pub(super) fn press_field(&mut self, position: Vec2) {
        let Some((field, room)) = self.navigator.top_page().field() else { return };
        let byte = field.set(room, &mut self.typesetter).byte_at(position);
        let is_in_it = self.targets.iter().any(|it| it.id == FIELD && it.rect.contains(position));
        if let Some(naming) = self.naming().filter(|_| is_in_it) {
            naming.point_at(byte);
        }
    }
}
