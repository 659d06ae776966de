//! The text field, for the `<input>` that `typing.js` lays over it.

use wasm_bindgen::prelude::*;

use super::Shell;
use crate::shell::{Edit, Input};

/// The field that is open. Its place is in pixels.
#[wasm_bindgen(getter_with_clone)]
pub struct Field {
    pub label: String,
    /// The text before the caret, and the text after it.
    pub before: String,
    pub after: String,
    /// Its left, top, right and bottom.
    pub edges: Vec<f32>,
    #[wasm_bindgen(js_name = hasFocus)]
    pub has_focus: bool,
}

#[wasm_bindgen(js_class = Page)]
impl Shell {
    pub fn field(&mut self) -> Option<Field> {
        let field = self.app.field()?;
        Some(Field {
            edges: [field.rect.min.to_array(), field.rect.max.to_array()].concat(),
            label: field.label,
            before: field.before,
            after: field.after,
            has_focus: field.has_focus,
        })
    }

    /// The `<input>` now has these texts on either side of its caret.
    pub fn typed(&mut self, before: String, after: String) {
        self.send(Input::Edit(Edit::Replace(before, after)));
    }
}
