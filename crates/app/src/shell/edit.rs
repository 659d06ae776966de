/// A change to the text field that is open.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// This text goes in at the caret, in place of any that was being composed.
    Insert(String),
    /// An input method shows this at the caret, with its own caret at this byte, and has not yet
    /// committed it. An empty text ends that.
    Compose(String, usize),
    /// The field now holds these two texts, with the caret between them.
    Replace(String, String),
    /// The letter before the caret is erased.
    Backspace,
    /// The letter after the caret is erased.
    Delete,
    /// The caret goes before the first letter.
    Home,
    /// The caret goes after the last letter.
    End,
}
