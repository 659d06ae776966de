//! A window's keys and input method, while a text field is open.

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{Ime, KeyEvent};
use winit::keyboard::{Key as Logical, ModifiersState, NamedKey};
use winit::window::Window;

use super::keys;
use crate::app::OpenField;
use crate::shell::{Edit, Input, Key};

/// What the window's input method has been told.
#[derive(Default)]
pub(super) struct InputMethod {
    field: Option<OpenField>,
}

impl InputMethod {
    /// It is on only while there is a field, as it would swallow the game's own keys.
    pub(super) fn follow(&mut self, window: &Window, field: Option<OpenField>) {
        if field.is_some() != self.field.is_some() {
            window.set_ime_allowed(field.is_some());
        }
        if field != self.field {
            self.field = field;
            self.place(window);
        }
    }

    /// Says where the caret is, so that the candidates are listed beside it.
    pub(super) fn place(&self, window: &Window) {
        let Some(OpenField { caret, .. }) = self.field else { return };
        // X11 takes only the corner, and hangs its list from that.
        let top = if cfg!(target_os = "linux") { caret.max.y } else { caret.min.y };
        let size = PhysicalSize::new(caret.size().x, caret.max.y - top);
        window.set_ime_cursor_area(PhysicalPosition::new(caret.min.x, top), size);
    }

    pub(super) const fn has_field(&self) -> bool {
        self.field.is_some()
    }
}

pub(super) fn composition(event: Ime) -> Edit {
    match event {
        Ime::Preedit(text, selected) => {
            let caret = selected.map_or(text.len(), |(_, end)| end);
            Edit::Compose(text, caret)
        }
        Ime::Commit(text) => Edit::Insert(text),
        Ime::Enabled | Ime::Disabled => Edit::Compose(String::new(), 0),
    }
}

/// What a key that is down means while a field is open.
pub(super) fn meaning(event: &KeyEvent, modifiers: ModifiersState) -> Option<Input> {
    if !event.state.is_pressed() {
        return None;
    }
    if let Some(edit) = edit(&event.logical_key, event.text.as_deref(), modifiers) {
        return Some(Input::Edit(edit));
    }
    // With no text a letter's key is part of a dead key's sequence, and types nothing yet.
    let key = keys::meaning(event, modifiers)
        .filter(|key| !matches!(key, Key::Character(_) | Key::Space))?;
    Some(if event.repeat { Input::HeldKey } else { Input::Key }(key))
}

fn edit(key: &Logical, text: Option<&str>, modifiers: ModifiersState) -> Option<Edit> {
    // AltGr may come as Ctrl and Alt together, and a Mac's Option types letters too.
    let is_shortcut = modifiers.super_key()
        || match (modifiers.control_key(), modifiers.alt_key()) {
            (false, true) => !cfg!(target_os = "macos"),
            (has_control, has_alt) => has_control && !has_alt,
        };
    Some(match key {
        Logical::Named(NamedKey::Backspace) => Edit::Backspace,
        Logical::Named(NamedKey::Delete) => Edit::Delete,
        Logical::Named(NamedKey::Home) => Edit::Home,
        Logical::Named(NamedKey::End) => Edit::End,
        _ if is_shortcut => return None,
        _ => Edit::Insert(text.filter(|text| !text.contains(char::is_control))?.into()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_types_its_text_unless_it_is_a_shortcut_or_a_control() {
        let typed = |text: &str, held| edit(&Logical::Character(text.into()), Some(text), held);
        let alt_graph = ModifiersState::CONTROL | ModifiersState::ALT;
        for held in [ModifiersState::empty(), ModifiersState::SHIFT, alt_graph] {
            assert_eq!(typed("ł", held), Some(Edit::Insert("ł".into())));
        }
        for held in [ModifiersState::CONTROL, ModifiersState::SUPER] {
            assert_eq!(typed("v", held), None);
        }
        let plain = ModifiersState::empty();
        assert_eq!(edit(&Logical::Named(NamedKey::Enter), Some("\r"), plain), None);
        assert_eq!(edit(&Logical::Dead(Some('^')), None, plain), None);
    }
}
