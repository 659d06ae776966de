use winit::event::KeyEvent;
use winit::keyboard::{Key as Logical, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::shell::Key;

/// What a key that is down means to the game.
pub(super) fn meaning(event: &KeyEvent, modifiers: ModifiersState) -> Option<Key> {
    if !event.state.is_pressed() {
        return None;
    }
    let command =
        if cfg!(target_os = "macos") { ModifiersState::SUPER } else { ModifiersState::CONTROL };
    match (modifiers - ModifiersState::SHIFT, plain_meaning(event, modifiers)?) {
        (held, key) if held.is_empty() => Some(key),
        (held, Key::Character('c' | 'C')) if held == command => Some(Key::Copy),
        (held, Key::Character('v' | 'V')) if held == command => Some(Key::Paste),
        (held, Key::Character('o' | 'O')) if held == command => Some(Key::Open),
        _ => None,
    }
}

/// F11, or the system's own keys for full screen.
pub(super) fn is_full_screen(event: &KeyEvent, modifiers: ModifiersState) -> bool {
    let is_usual = if cfg!(target_os = "macos") {
        modifiers == ModifiersState::CONTROL | ModifiersState::SUPER
            && event.physical_key == KeyCode::KeyF
    } else {
        modifiers == ModifiersState::ALT && event.logical_key == NamedKey::Enter
    };
    event.state.is_pressed() && !event.repeat && (is_usual || event.logical_key == NamedKey::F11)
}

fn plain_meaning(event: &KeyEvent, modifiers: ModifiersState) -> Option<Key> {
    Some(match &event.logical_key {
        Logical::Named(NamedKey::ArrowLeft) => Key::Left,
        Logical::Named(NamedKey::ArrowRight) => Key::Right,
        Logical::Named(NamedKey::ArrowUp) => Key::Up,
        Logical::Named(NamedKey::ArrowDown) => Key::Down,
        Logical::Named(NamedKey::Enter | NamedKey::Select) => Key::Enter,
        Logical::Named(NamedKey::Escape | NamedKey::BrowserBack | NamedKey::GoBack) => Key::Escape,
        Logical::Named(NamedKey::PageUp) => Key::PageUp,
        Logical::Named(NamedKey::PageDown) => Key::PageDown,
        Logical::Named(NamedKey::Space) => Key::Space,
        Logical::Named(NamedKey::Tab) if modifiers.shift_key() => Key::Previous,
        Logical::Named(NamedKey::Tab) => Key::Next,
        Logical::Character(text) => {
            let typed = text.chars().next().filter(char::is_ascii_alphanumeric);
            Key::Character(typed.or_else(|| by_place(event.physical_key))?)
        }
        _ => return None,
    })
}

/// Vietnamese and French layouts have letters on the digit keys, and others no Latin letters.
fn by_place(key: PhysicalKey) -> Option<char> {
    let PhysicalKey::Code(code) = key else { return None };
    Some(match code {
        KeyCode::Digit1 => '1',
        KeyCode::Digit2 => '2',
        KeyCode::Digit3 => '3',
        KeyCode::Digit4 => '4',
        KeyCode::Digit5 => '5',
        KeyCode::KeyC => 'c',
        KeyCode::KeyH => 'h',
        KeyCode::KeyL => 'l',
        KeyCode::KeyM => 'm',
        KeyCode::KeyO => 'o',
        KeyCode::KeyR => 'r',
        KeyCode::KeyU => 'u',
        KeyCode::KeyV => 'v',
        _ => return None,
    })
}
