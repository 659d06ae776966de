//! The sheet's own keyboard, for a remote, a finger or a mouse.

use glam::Vec2;
use oanquan_render::{Color, Icon, TextStyle};

use super::{Message, Naming};
use crate::content::keyboards::{self, Keyboard, cased};
use crate::screens::common::{Action, Context, Update, Widget, grid};
use crate::ui::theme::{GAP, INK, LEAD, RED, TARGET, TIGHT};
use crate::ui::{Format, Id, Tone, icons};

const LETTER: TextStyle = TextStyle::new(LEAD.font, 21);
/// Larger, as the tone marks differ by very little.
const MARKED: TextStyle = TextStyle::new(LEAD.font, 27);
const CAPITALS: Icon = Icon::stroked("M12 3.5L20.5 12.5H15.5V20H8.5V12.5H3.5Z", 2.0);
const ERASE: Icon = Icon::stroked("M8.5 5H22V19H8.5L2 12ZM11.5 9L17.5 15M17.5 9L11.5 15", 1.9);
const SPACE: Icon = Icon::stroked("M3 11V16H21V11", 2.0);

/// What lies where the keys are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::screens) enum Keys {
    Letters,
    /// The page that one of the keyboard's keys has opened.
    Group(&'static str),
    /// The keyboards to choose from.
    Choice,
}

/// A key is known by its place, which stays the same when it turns into a capital.
fn key_id(place: usize) -> Id {
    ("key", place).into()
}

fn group_id(group: &str) -> Id {
    ("group", group).into()
}

fn keyboard_id(keyboard: &Keyboard) -> Id {
    ("keyboard", &keyboard.label).into()
}

fn key(id: Id, letter: String, (style, ink): (TextStyle, Color), message: Message) -> Widget {
    let face = Widget::row(0.0, [Widget::text(&letter, style, ink).unscaled()]);
    face.control(id, letter, Tone::Plain, Naming::send(message))
}

impl Naming {
    /// The keys, in rows of at most so many.
    pub(super) fn keyboard(&self, context: Context<'_>, columns: usize) -> Widget {
        let keyboard = self.keyboard;
        let writing = |group| {
            keyboard.keys(group).enumerate().map(|(place, letter)| {
                let letter = cased(letter, self.is_capital());
                key(key_id(place), letter.clone(), (LETTER, INK), Message::Write(letter))
            })
        };
        let (page, keys): (_, Vec<_>) = match self.keys {
            Keys::Choice => return self.choice(context, columns),
            Keys::Letters => {
                let opening = keyboard.groups().map(|group| {
                    key(
                        group_id(group),
                        group.into(),
                        (LETTER, INK),
                        Message::Show(Keys::Group(group)),
                    )
                });
                ("", opening.chain(writing(None)).collect())
            }
            Keys::Group(group) => {
                let back =
                    key(group_id(group), group.into(), (LETTER, RED), Message::Show(Keys::Letters));
                let chevron = Widget::icon(icons::CHEVRON.pointing(Vec2::NEG_X), 10.0, RED);
                let back = back.holding([chevron]).reversed();
                (group, [back].into_iter().chain(writing(Some(group))).collect())
            }
        };
        let set = keyboard.rows_of.unwrap_or(1).max(1);
        let keys = grid((columns / set).max(1) * set, TIGHT, keys);
        let keys = keys.mirrored(keyboard.is_right_to_left);
        Widget::scrolling([&keyboard.label, page].concat(), keys)
    }

    fn choice(&self, context: Context<'_>, columns: usize) -> Widget {
        let options = keyboards::for_language(context.language).into_iter().map(|keyboard| {
            let (label, is_chosen) =
                (keyboard.label.clone(), keyboard.label == self.keyboard.label);
            let choose = Self::send(Message::Choose(keyboard));
            Widget::option(keyboard_id(keyboard), label, None, is_chosen, choose)
        });
        Widget::scrolling("keyboards", grid((columns / 3).max(2), GAP, options))
    }

    /// The keys that never scroll away: the marks, the tools and Done.
    pub(super) fn tools(&self, context: Context<'_>) -> Widget {
        let tool = |message, icon, is_on, action| {
            let face = Widget::row(0.0, [Widget::icon(icon, 22.0, RED)]);
            let tone = if is_on { Tone::Chosen } else { Tone::Plain };
            face.control(message, context.say(message), tone, Self::send(action))
        };
        let is_choosing = self.keys == Keys::Choice;
        let other = Message::Show(if is_choosing { Keys::Letters } else { Keys::Choice });
        let others = tool("naming-keyboards", icons::GLOBE, is_choosing, other);
        let capitals = self
            .keyboard
            .has_capitals()
            .then(|| tool("naming-capitals", CAPITALS, self.is_capital(), Message::SwitchCase));
        let space = tool("naming-space", SPACE, false, Message::Write(" ".into())).filling();
        let is_right_to_left = self.draft.is_right_to_left(context.language.is_right_to_left());
        let eraser = if is_right_to_left { ERASE.pointing(Vec2::NEG_X) } else { ERASE };
        let erase = tool("naming-erase", eraser, false, Message::Erase);
        let is_upright = context.format == Format::Upright;
        let done = context.primary("done", Self::confirm()).unscaled();
        let done = done.width(if is_upright { 2.0 * TARGET + GAP } else { 3.0 * TARGET });

        let mut marks: Vec<_> = self.marks().collect();
        let above = (is_upright && !marks.is_empty())
            .then(|| Widget::shared_row(TIGHT, marks.drain(..)).mirrored(false));
        let row = [others].into_iter().chain(capitals).chain(marks).chain([space, erase, done]);
        Widget::column(TIGHT, above.into_iter().chain([Widget::row(TIGHT, row)])).rigid()
    }

    /// Each shows the letter that it would make now.
    fn marks(&self) -> impl Iterator<Item = Widget> {
        self.keyboard.marks.iter().enumerate().map(|(place, mark)| {
            let (letter, _) = self.keyboard.mark(self.draft.before(), mark, self.is_capital());
            key(("mark", place).into(), letter, (MARKED, RED), Message::Mark(mark))
        })
    }

    /// A word begins with a capital, unless the player asks otherwise.
    pub(super) fn is_capital(&self) -> bool {
        let begins_word = self.draft.before().chars().last().is_none_or(|it| " -".contains(it));
        begins_word != self.is_case_switched
    }

    /// Shows these keys, and takes the focus along, as the key that it was on may be gone.
    pub(super) fn show(&mut self, keys: Keys) -> Action {
        let first = self.keyboard.groups().next().map_or(key_id(0), group_id);
        Action::Focus(match (std::mem::replace(&mut self.keys, keys), keys) {
            (_, Keys::Choice) => keyboard_id(self.keyboard),
            (_, Keys::Group(_)) => key_id(0),
            (Keys::Group(group), Keys::Letters) => group_id(group),
            (_, Keys::Letters) => first,
        })
    }
}
