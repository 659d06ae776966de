//! Tells of a failure where there is no terminal to read it on.

use std::io::{self, IsTerminal};

use rfd::{MessageDialog, MessageLevel};

use crate::text::Language;

/// A menu or a file manager gives a program no input. A shell gives a terminal, and a script a pipe.
pub(super) fn is_started_from_a_menu() -> bool {
    has_no_input() && !io::stderr().is_terminal()
}

#[cfg(unix)]
fn has_no_input() -> bool {
    use std::os::unix::fs::FileTypeExt;
    let input = std::fs::metadata("/dev/stdin");
    input.is_ok_and(|it| it.file_type().is_char_device()) && !io::stdin().is_terminal()
}

#[cfg(windows)]
fn has_no_input() -> bool {
    super::console::redirection(&io::stdin()).is_none() && !io::stdin().is_terminal()
}

/// Returns when the player has closed it.
pub(super) fn show(words: &str) {
    let dialog = MessageDialog::new().set_title(Language::default().say("title"));
    dialog.set_level(MessageLevel::Error).set_description(words).show();
}
