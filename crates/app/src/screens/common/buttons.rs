//! Buttons that are labelled by a message, whose name is also their id.

use oanquan_render::Icon;

use super::{Action, Command, Context, Copied, Widget};
use crate::ui::{Id, Tone, icons, theme};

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

    /// A primary button for a narrow place.
    pub(in crate::screens) fn lead_button(&self, message: &'static str, action: Action) -> Widget {
        let words = Widget::text(self.say(message), theme::STRONG.centred(), theme::CREAM);
        let face = Widget::row(0.0, [words.in_lines(2)]).padded(theme::GAP, 0.0);
        face.control(message, self.say(message), Tone::Primary, action)
    }

    pub(in crate::screens) fn icon_button(
        &self,
        message: &'static str,
        icon: Icon,
        action: impl Into<Action>,
    ) -> Widget {
        Widget::icon_button(message, self.say(message), icon, action.into())
    }

    /// With the message for what a hint costs, if it does.
    pub(in crate::screens) fn hint_button(&self, cost: Option<&str>) -> Widget {
        let name = self.say("hint");
        let label = Widget::one_line(&name, theme::STRONG.centred(), theme::INK);
        let cost =
            cost.map(|it| Widget::one_line(self.say(it), theme::TINY.centred(), theme::FADED_INK));
        let words = Widget::column(0.0, [label]).holding(cost.map(Widget::unscaled)).shrinking();
        let face = Widget::row(theme::GAP, [Widget::icon(icons::LAMP, 18.0, theme::RED), words]);
        face.padded(theme::GAP, 0.0).control("hint", name, Tone::Plain, Command::Hint.into())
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
