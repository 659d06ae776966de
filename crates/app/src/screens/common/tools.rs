//! The buttons that lie on the table.

use oanquan_render::Icon;

use super::{Action, Context, Widget};
use crate::player::Setting;
use crate::table::{Activity, BoardAction};
use crate::ui::theme::CREAM;
use crate::ui::{Id, Tone, icons, theme};

/// The height of a row of tools.
pub(in crate::screens) const BAR: f32 = 52.0;

#[derive(Clone, Copy)]
pub(in crate::screens) struct Tools<'a> {
    pub(in crate::screens) context: Context<'a>,
    /// A tool under 50 points wide has no label.
    pub(in crate::screens) width: f32,
}

impl Tools<'_> {
    /// A tool with nothing to do is dimmed, but stays, so that it cannot lose the focus.
    pub(in crate::screens) fn tool(
        self,
        message: &'static str,
        icon: Icon,
        is_useful: bool,
        action: impl Into<Action>,
    ) -> Widget {
        self.labelled(message.into(), message, (icon, is_useful), action.into())
    }

    fn labelled(
        self,
        id: Id,
        message: &str,
        (icon, is_useful): (Icon, bool),
        action: Action,
    ) -> Widget {
        let name = self.context.say(message);
        self.face(&name, icon, is_useful).control(id, name, Tone::Tool, action).width(self.width)
    }

    fn face(self, label: &str, icon: Icon, is_useful: bool) -> Widget {
        let ink = CREAM.faded(if is_useful { 1.0 } else { 0.4 });
        let label = Widget::one_line(label, theme::TINY, ink).unscaled();
        let label = (self.width >= 50.0).then_some(label);
        Widget::column(2.0, [Widget::icon(icon, 22.0, ink)].into_iter().chain(label))
            .padded(1.0, 0.0)
    }

    pub(in crate::screens) fn speed(self) -> Widget {
        let preferences = self.context.preferences;
        let gauge = icons::SPEEDS[preferences.speed as usize];
        let face = self.face(&preferences.describe(Setting::Speed), gauge, true);
        let faster = Action::Adjust(Setting::Speed, 1);
        face.control("speed", self.context.say("settings-speed"), Tone::Tool, faster)
            .width(self.width)
    }

    pub(in crate::screens) fn skip(self, activity: &dyn Activity) -> Widget {
        self.tool("skip", icons::SKIP, activity.tabletop().timeline.is_playing(), BoardAction::Skip)
    }

    pub(in crate::screens) fn view(self) -> Widget {
        let (message, icon) = match self.context.is_usual_view {
            true => ("view-top", icons::FROM_ABOVE),
            false => ("view-reset", icons::FROM_THE_SIDE),
        };
        self.labelled("view".into(), message, (icon, true), Action::ToggleView)
    }
}
