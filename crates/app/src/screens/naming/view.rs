//! The sheet: the field, a line about it, and the keys.

use super::{FIELD, Keys, Naming, Refusal};
use crate::content::fonts;
use crate::screens::common::{Action, Context, Widget, page};
use crate::ui::theme::{FADED_INK, GAP, RED, SMALL, TARGET, TIGHT};
use crate::ui::{Field, Format};

const WIDTH: f32 = 720.0;
/// The most keys that a keyboard has.
const KEYS: usize = 65;
/// All but the keys and the remark.
const OTHER_HEIGHT: f32 = 236.0;
const LINE_HEIGHT: f32 = 17.0;

fn remark_lines(context: Context<'_>) -> usize {
    if context.format == Format::Upright { 2 } else { 1 }
}

fn remark_height(context: Context<'_>) -> f32 {
    (remark_lines(context) as f32 * LINE_HEIGHT * context.text_scale()).ceil()
}

impl Naming {
    /// Its height suits every keyboard, so that nothing moves under the finger.
    pub(super) fn paper(&self, context: Context<'_>) -> Widget {
        let pitch = TARGET + TIGHT;
        let columns = (((context.room(WIDTH) + TIGHT) / pitch) as usize).max(1);
        let height = OTHER_HEIGHT + remark_height(context) + KEYS.div_ceil(columns) as f32 * pitch;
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
        let has_groups = self.keys == Keys::Letters && self.keyboard.groups().next().is_some();
        let how = if has_groups { "naming-pinyin" } else { "naming-how" };
        let words = match news {
            Some(news) => Widget::text(context.say(news), SMALL.centred(), RED).announced(),
            None => Widget::text(context.say(how), SMALL.centred(), FADED_INK),
        };
        let words = words.in_lines(remark_lines(context)).filling();
        Widget::row(0.0, [words]).centred().at_least(remark_height(context))
    }
}
