//! The sheet with the field.

use super::{FIELD, Naming, Refusal};
use crate::content::fonts;
use crate::screens::common::{Action, Context, Widget, page};
use crate::ui::Field;
use crate::ui::theme::{RED, SMALL};

const WIDTH: f32 = 640.0;

impl Naming {
    pub(super) fn paper(&self, context: Context<'_>) -> Widget {
        let parts =
            [self.field(context), self.remark(context), context.primary("done", Self::confirm())];
        page(context, WIDTH, self.title.clone(), parts)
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
        let words = match self.refusal {
            Some(Refusal::Empty) => context.say("naming-empty"),
            Some(Refusal::TooLong) => context.say("naming-too-long"),
            None if !fonts::can_show(&self.shown()) => context.say("naming-not-shown"),
            None => String::new(),
        };
        Widget::text(words, SMALL.centred(), RED).announced()
    }
}
