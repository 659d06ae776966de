//! The sheet: the field, a line about it, and the keys.

use super::{FIELD, Naming, Refusal};
use crate::content::fonts;
use crate::screens::common::{Action, Context, Widget, page};
use crate::ui::theme::{FADED_INK, GAP, RED, SMALL, TARGET, TIGHT};
use crate::ui::{Field, Format};

const WIDTH: f32 = 720.0;
/// The most keys that a keyboard has.
const KEYS: usize = 65;
/// All but the keys.
const OTHER_HEIGHT: f32 = 290.0;
const LINE_HEIGHT: f32 = 17.0;

impl Naming {
    /// Its height suits every keyboard, so that nothing moves under the finger.
    pub(super) fn paper(&self, context: Context<'_>) -> Widget {
        let pitch = TARGET + TIGHT;
        let columns = (((context.room(WIDTH) + TIGHT) / pitch) as usize).max(1);
        let height = OTHER_HEIGHT + KEYS.div_ceil(columns) as f32 * pitch;
        let margin = if context.format == Format::Low { TIGHT } else { GAP };
        let parts = [
            Widget::column(TIGHT, [self.field(context), self.remark(context)]).rigid(),
            self.keyboard(context, columns),
            self.tools(context),
        ];
        let paper = page(context, WIDTH, self.title.clone(), parts);
        paper.height(height.min(context.size.y - 2.0 * margin))
    }

    fn field(&self, context: Context<'_>) -> Widget {
        let (start, (composing, caret)) = (self.draft.before().len(), &self.composing);
        let field = Field {
            text: self.shown(),
            caret: start + caret,
            composing: start..start + composing.len(),
            is_right_to_left: self.draft.is_right_to_left(context.language.is_right_to_left()),
        };
        Widget::field(FIELD, context.say("naming-field"), field, Action::Focus(FIELD))
    }

    fn remark(&self, context: Context<'_>) -> Widget {
        let news = match self.refusal {
            Some(Refusal::Empty) => Some("naming-empty"),
            Some(Refusal::TooLong) => Some("naming-too-long"),
            None => (!fonts::can_show(&self.shown())).then_some("naming-not-shown"),
        };
        let words = match news {
            Some(news) => Widget::text(context.say(news), SMALL.centred(), RED).announced(),
            None => Widget::text(context.say("naming-how"), SMALL.centred(), FADED_INK),
        };
        let lines = if context.format == Format::Upright { 2 } else { 1 };
        let height = (lines as f32 * LINE_HEIGHT * context.text_scale()).ceil();
        Widget::row(0.0, [words.in_lines(lines).filling()]).centred().at_least(height)
    }
}
