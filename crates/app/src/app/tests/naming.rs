//! Typing a name: with keys, with an input method, and on the sheet's own keyboards.

use accesskit::{Action as AccessAction, ActionData, ActionRequest, Role, TreeId};
use oanquan_render::TextStyle;

use super::*;
use crate::content::{fonts, keyboards};
use crate::screens::naming::Naming;
use crate::shell::Edit;
use crate::text::{Language, Name, letters};
use crate::ui::{theme, towards};

/// The name that is given goes to the clipboard, where a test can see it.
fn sheet(title: String, initial: &str) -> Action {
    Naming::open(title, Name::new(initial), |name| Effect::Copy(name.to_string()).into())
}

fn asking(initial: &str) -> Table {
    let mut table = Table::on(Screen::Home, "");
    table.act(sheet("Who are you?".into(), initial));
    table
}

/// The sheet with each keyboard and with each remark, for the tour.
pub(super) fn every_keyboard(table: &mut Table, look: &mut dyn FnMut(&mut Table)) {
    let language = table.app.language();
    table.act(sheet(language.say("naming-field"), ""));
    table.act(Naming::confirm());
    look(table);
    table.edits([Edit::Insert("W".repeat(30))]);
    table.click(&language.say("naming-keyboards"));
    look(table);
    table.edits([Edit::Replace("Nguyễn ".into(), "龘".into())]);
    for keyboard in keyboards::ALL.iter() {
        table.click(&keyboard.label);
        look(table);
        if let Some(group) = keyboard.groups().max_by_key(|&it| keyboard.keys(Some(it)).count()) {
            table.click(group);
            look(table);
        }
        table.click(&language.say("naming-keyboards"));
    }
    table.app.act(Action::CloseSheet);
}

impl Table {
    /// Replaces the text of the field that is open, and confirms it.
    #[track_caller]
    pub(super) fn type_name(&mut self, text: &str) {
        assert!(self.app.field().is_some(), "no field among {:?}", self.texts());
        self.edits([Edit::End]);
        self.edits(std::iter::repeat_n(Edit::Backspace, Name::MOST_LETTERS));
        self.edits([Edit::Insert(text.into())]);
        self.keys([Key::Enter]);
    }

    fn edits(&mut self, edits: impl IntoIterator<Item = Edit>) {
        for edit in edits {
            self.send(Input::Edit(edit));
        }
    }

    /// Goes to a control with the four arrows, and presses OK.
    #[track_caller]
    fn press_by_remote(&mut self, name: &str) {
        for _ in 0..40 {
            let from = self.app.focused().unwrap().clone();
            let to = self.app.targets.iter().find(|it| it.name == name).expect(name);
            if from.name == name {
                return self.keys([Key::Enter]);
            }
            let is_ahead = |key: &Key| {
                towards(std::slice::from_ref(to), &from, key.heading().unwrap()).is_some()
            };
            // A key that has scrolled away may lie behind the tools, but is reached through the list.
            let key = match (from.window, to.window) {
                (None, Some(window)) if from.rect.min.y > window.centre().y => Some(Key::Up),
                (Some(window), None) if to.rect.min.y > window.centre().y => Some(Key::Down),
                _ => [Key::Up, Key::Down, Key::Left, Key::Right].into_iter().find(is_ahead),
            };
            self.keys(key);
        }
        panic!("the arrows do not lead to {name}");
    }

    /// The field's text, with a bar for the caret.
    fn typed(&mut self) -> String {
        let field = self.app.field().expect("a field");
        format!("{}|{}", field.before, field.after)
    }
}

#[test]
fn done_closes_the_sheet_and_gives_the_name() {
    let mut table = asking("Lan");
    assert_eq!(table.typed(), "Lan|");
    table.type_name(" Nguye\u{302}\u{303}n  An ");
    assert_eq!(table.clipboard, "Nguyễn An");
    assert!(!table.app.navigator.has_sheet() && table.app.field().is_none());
}

#[test]
fn an_empty_name_is_refused_and_going_back_gives_none() {
    for back in [Input::Key(Key::Escape), Input::Back] {
        let mut table = asking("Lan");
        table.type_name("  ");
        table.assert_shows("Type a name first");
        table.keys([Key::Character('A')]);
        assert!(!table.shows("Type a name first"));
        table.send(back);
        assert!(table.clipboard.is_empty() && !table.app.navigator.has_sheet());
    }
}

#[test]
fn shortcuts_type_their_letters_and_do_nothing_else() {
    let mut table = asking("");
    table.keys([Key::Character('M'), Key::Down, Key::Space, Key::Character('3'), Key::Open]);
    assert_eq!((table.typed().as_str(), table.focus()), ("M 3|", "Name"));
    assert_eq!(table.profile, None, "the sound was not switched off");
}

#[test]
fn the_caret_moves_and_erases_by_whole_letters() {
    let mut table = asking("aน้ำ👩\u{200d}🌾ễ");
    table.keys([Key::Left, Key::Left]);
    assert_eq!(table.typed(), "aน้ำ|👩\u{200d}🌾ễ");
    table.edits([Edit::Backspace, Edit::Delete, Edit::Insert("\u{302}".into())]);
    assert_eq!(table.typed(), "â|ễ");
    table.edits([Edit::Home, Edit::Backspace]);
    table.keys([Key::Left]);
    assert_eq!(table.typed(), "|âễ");
    table.edits([Edit::End, Edit::Delete]);
    table.keys([Key::Right]);
    assert_eq!(table.typed(), "âễ|");
}

#[test]
fn arrows_and_taps_go_by_the_screen_in_either_direction() {
    for (name, towards_start, start) in [("Lan", Key::Left, -1.0), ("ليلى", Key::Right, 1.0)] {
        let mut table = asking(name);
        let mut last = table.app.field().unwrap().caret.centre();
        for _ in letters(name) {
            table.keys([towards_start]);
            let caret = table.app.field().unwrap().caret.centre();
            assert!((caret.x - last.x) * start > 2.0, "{}", table.typed());
            last = caret;
        }
        assert_eq!(table.typed(), format!("|{name}"));
        table.tap(table.app.locate("Name").unwrap().centre());
        assert_eq!(table.typed(), format!("{name}|"));
        table.tap(last);
        assert_eq!(table.typed(), format!("|{name}"));
    }
}

#[test]
fn what_is_being_composed_is_shown_and_then_replaced() {
    let mut table = asking("A");
    table.edits([Edit::Compose("たなk".into(), 3)]);
    assert_eq!(table.typed(), "Aた|なk");
    assert_eq!(table.app.navigator.top_page().field().unwrap().0.composing, 1..8);
    table.edits([Edit::Compose(String::new(), 0), Edit::Insert("田中".into())]);
    assert_eq!(table.typed(), "A田中|");
    table.edits([Edit::Compose("ゆ".repeat(60), 100)]);
    let field = table.app.field().unwrap();
    assert!(field.rect.contains(field.caret.centre()), "the caret stays in view");
    table.edits([Edit::Compose("ゆき".into(), 6)]);
    table.click("Done");
    assert_eq!(table.clipboard, "A田中ゆき");
}

#[test]
fn a_telex_tool_erases_and_writes_again() {
    let mut table = asking("");
    let insert = |text: &str| Edit::Insert(text.into());
    table.edits([insert("Vie"), Edit::Backspace, insert("ê"), insert("t")]);
    table.edits([Edit::Backspace, Edit::Backspace, insert("ệ"), insert("t")]);
    assert_eq!(table.typed(), "Việt|");
}

#[test]
fn a_paste_goes_into_the_field_as_far_as_it_fits() {
    let mut table = asking("!");
    table.edits([Edit::Home]);
    table.clipboard = "[Computer easy]\n3R 1R 2L 4R\n".into();
    table.keys([Key::Paste]);
    assert_eq!(table.typed(), "[Computer easy] 3R |!");
    table.assert_shows("cannot be any longer");
    table.send(Input::Opened("3R".into()));
    assert!(table.app.navigator.is_visiting(), "a dropped file is still opened");
}

#[test]
fn a_letter_that_the_fonts_lack_is_told_of_and_kept() {
    let mut table = asking("Nguyễn 김 王");
    assert!(!table.shows("cannot show"));
    table.edits([Edit::Insert("龘".into())]);
    assert!(table.app.announcements().iter().any(|it| it.contains("cannot show")));
    table.keys([Key::Enter]);
    assert_eq!(table.clipboard, "Nguyễn 김 王龘");
}

#[test]
fn a_remote_writes_a_name_in_each_language() {
    // An underscore is the space bar, and a caret the key for capitals.
    for (code, keys, name) in [
        ("ar", "ليلى", "ليلى"),
        ("de", "Jörg_Weiß", "Jörg Weiß"),
        ("en", "O'^Neil", "O'Neil"),
        ("es", "Íñigo", "Íñigo"),
        ("fr", "Zoë-Chloé", "Zoë-Chloé"),
        ("ja", "しじゆゅんへぺい", "じゅんぺい"),
        ("ko", "ㄱㅣㅁㅎㅏㄴㅏ", "김하나"),
        ("pt", "João_^da", "João da"),
        ("ru", "Алёна", "Алёна"),
        ("th", "น◌้◌ำฝน", "น้ำฝน"),
        ("vi", "Nguyênễ_Đưcứ", "Nguyễn Đức"),
        ("zh", "W王X小M明", "王小明"),
    ] {
        let language = Language::matching(code).unwrap();
        for size in [[1024, 600], [360, 640], [844, 390]] {
            let launch = Launch { language: Some(language), ..Launch::default() };
            let mut table = Table::launched(launch, size);
            table.act(sheet(String::new(), ""));
            for key in letters(keys) {
                table.press_by_remote(&match key {
                    "_" => language.say("naming-space"),
                    "^" => language.say("naming-capitals"),
                    _ => key.into(),
                });
            }
            table.press_by_remote(&language.say("done"));
            assert_eq!(table.clipboard, name);
        }
    }
}

#[test]
fn a_finger_changes_the_keyboard_and_erases() {
    let mut table = asking("");
    for key in ["A", "b", "Erase a letter", "Other letters", "カタカナ", "ハ", "バ", "パ", "Done"]
    {
        table.click(key);
    }
    assert_eq!(table.clipboard, "Aパ");
}

#[test]
fn a_screen_reader_reads_the_field_and_sets_it() {
    let mut table = asking("Lan");
    let field = |table: &Table| {
        let mut nodes = table.app.accessibility().nodes.into_iter();
        nodes.find(|(_, node)| node.role() == Role::TextInput).unwrap()
    };
    let (target_node, node) = field(&table);
    assert_eq!((node.label(), node.value()), (Some("Name"), Some("Lan")));
    let (action, data) = (AccessAction::SetValue, Some(ActionData::Value("Hà\nMy".into())));
    assert!(node.supports_action(action));
    table.app.assist(&ActionRequest { action, target_tree: TreeId::ROOT, target_node, data });
    table.send(Input::Leave);
    let (node, (run_id, run)) = (field(&table).1, table.app.accessibility().nodes.pop().unwrap());
    assert_eq!((node.value(), node.children()), (Some("Hà My"), &[run_id][..]));
    assert_eq!(run.character_lengths(), [1, 2, 1, 1, 1]);
    assert_eq!(node.text_selection().unwrap().focus.character_index, 5);
}

#[test]
fn every_vietnamese_letter_is_one_glyph_of_the_same_face_as_the_plain_ones() {
    let toned = "aăâeêioôơuưy".chars().flat_map(|vowel| {
        ["", "\u{300}", "\u{301}", "\u{303}", "\u{309}", "\u{323}"].map(|it| format!("{vowel}{it}"))
    });
    let small = toned.chain(["đ".into()]).map(|it| Name::new(&it).unwrap().to_string());
    let all: Vec<_> = small.flat_map(|it| [it.to_uppercase(), it]).collect();
    let mut typesetter = fonts::typesetter();
    for language in Language::all() {
        typesetter.set_locale(&language.to_string());
        let mut glyphs = |text: &str, style: TextStyle| -> Vec<_> {
            typesetter.shape(text, style, None).glyphs().collect()
        };
        for style in [theme::BODY, theme::STRONG, theme::HEADING] {
            let face = glyphs("n", style)[0].0;
            for letter in &all {
                let is_whole =
                    matches!(glyphs(letter, style)[..], [(font, 1.., _)] if font == face);
                assert!(is_whole, "{letter} in {language}, {style:?}");
            }
        }
    }
}
