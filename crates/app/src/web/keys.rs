use crate::shell::Key;

/// What a `KeyboardEvent` with this `key` and `code` means to the game. Pasting has its own event.
pub(super) fn meaning(key: &str, code: &str, has_shift: bool, has_command: bool) -> Option<Key> {
    // Vietnamese and French layouts have letters on the digit keys, and others no Latin letters.
    let by_place = code.strip_prefix("Digit").or(code.strip_prefix("Key"));
    let character = |text: &str| text.parse::<char>().ok().filter(char::is_ascii_alphanumeric);
    let typed = character(key).or_else(|| character(by_place?)).map(|it| it.to_ascii_lowercase());
    Some(match (key, typed, has_command) {
        (_, Some('c'), true) => Key::Copy,
        (_, Some('o'), true) => Key::Open,
        (.., true) => return None,
        ("ArrowLeft", ..) => Key::Left,
        ("ArrowRight", ..) => Key::Right,
        ("ArrowUp", ..) => Key::Up,
        ("ArrowDown", ..) => Key::Down,
        ("Enter" | "Select", ..) => Key::Enter,
        ("Escape" | "GoBack", ..) => Key::Escape,
        (" ", ..) => Key::Space,
        ("PageUp", ..) => Key::PageUp,
        ("PageDown", ..) => Key::PageDown,
        ("Tab", ..) if has_shift => Key::Previous,
        ("Tab", ..) => Key::Next,
        _ => Key::Character(typed?),
    })
}
