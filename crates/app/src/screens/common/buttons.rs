//! Buttons that are labelled by a message, whose name is also their id.

use oanquan_render::Icon;

use super::{Action, Context, Copied, Widget};
use crate::ui::{Id, Tone, icons};

/// The button that closes a sheet, whatever it says.
pub(in crate::screens) const CLOSE: Id = Id::new("close");

impl Context<'_> {
    pub(in crate::screens) fn button(
        &self,
        message: &'static str,
        icon: Option<Icon>,
        action: impl Into<Action>,
    ) -> Widget {
        Widget::button(message, self.say(message), icon, Tone::Plain, action.into())
    }

    pub(in crate::screens) fn primary(
        &self,
        message: &'static str,
        action: impl Into<Action>,
    ) -> Widget {
        Widget::button(message, self.say(message), None, Tone::Primary, action.into())
    }

    pub(in crate::screens) fn icon_button(
        &self,
        message: &'static str,
        icon: Icon,
        action: impl Into<Action>,
    ) -> Widget {
        Widget::icon_button(message, self.say(message), icon, action.into())
    }

    /// A button that says when it has copied.
    pub(in crate::screens) fn copies(&self, message: &'static str, what: Copied) -> Widget {
        let (label, icon) = if self.copied == Some(what) {
            ("review-copied", icons::CHECK)
        } else {
            (message, icons::COPY)
        };
        Widget::button(message, self.say(label), Some(icon), Tone::Plain, Action::Copy(what))
    }

    /// A button that copies a link to what is on the table, if there can be one.
    pub(in crate::screens) fn copies_link(&self) -> Option<Widget> {
        (self.has_address && self.table.link().is_some())
            .then(|| self.copies("copy-link", Copied::Link))
    }

    pub(in crate::screens) fn closes(&self, message: &str) -> Widget {
        let button =
            Widget::button(CLOSE, self.say(message), None, Tone::Primary, Action::CloseSheet);
        Widget::row(0.0, [button.up_to(360.0)]).centred()
    }
}
