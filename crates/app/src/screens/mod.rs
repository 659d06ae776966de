//! One module for each screen, with its state, its actions and its view.

mod gallery;
pub(crate) mod game;
pub(crate) mod home;
mod menu;
pub(crate) mod new_game;
pub(crate) mod result;
pub(crate) mod rules;
mod settings;

use taffy::AlignItems;

use crate::action::Action;
use crate::preferences::Preferences;
use crate::session::Terms;
use crate::ui::theme::{self, GAP, MARGIN, ROOM};
use crate::ui::{Backing, Tone, Widget, icons};
use crate::viewport::Format;
use crate::{Language, Session};

/// What every view may depend on.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) language: Language,
    pub(crate) preferences: &'a Preferences,
    pub(crate) is_usual_view: bool,
    pub(crate) at_home: bool,
    pub(crate) format: Format,
    /// The window's, in points.
    pub(crate) height: f32,
    pub(crate) usual_terms: Terms,
    pub(crate) session: &'a Session,
}

impl Context<'_> {
    fn say(&self, message: &str) -> String {
        self.language.say(message)
    }

    fn opens(&self, message: &str, icon: Option<oanquan_render::Icon>, sheet: Sheet) -> Widget {
        Widget::button(self.say(message), icon, Tone::Plain, Action::Open(sheet))
    }

    fn closes(&self, message: &str) -> Widget {
        let button = Widget::button(self.say(message), None, Tone::Primary, Action::CloseSheet);
        Widget::row(0.0, [button.up_to(360.0)]).centred()
    }
}

/// What a screen shows, and where the keyboard's focus is when it opens.
pub(crate) struct View {
    pub(crate) root: Widget,
    pub(crate) first_focus: Action,
}

/// A sheet of paper that lies over the home screen or the game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sheet {
    NewGame(Terms),
    Menu,
    Rules,
    Settings,
    Animals,
    Notice(String),
}

impl Sheet {
    pub(crate) fn view(&self, context: Context<'_>) -> View {
        let (paper, first_focus) = match self {
            Self::NewGame(terms) => (new_game::view(*terms, context), Action::Begin(*terms)),
            Self::Menu => (menu::view(context), Action::CloseSheet),
            Self::Rules => (rules::view(context), Action::CloseSheet),
            Self::Settings => (settings::view(context), Action::CloseSheet),
            Self::Animals => (gallery::view(context), Action::CloseSheet),
            Self::Notice(notice) => (notice_view(notice, context), Action::CloseSheet),
        };
        let root = match (self, context.format) {
            // Beside the yard, so that a change of board or light can be seen.
            (Self::Settings, Format::Wide) if context.at_home => {
                Widget::row(0.0, [paper]).aligned(AlignItems::CENTER).padded(2.0 * MARGIN, 0.0)
            }
            _ => Widget::row(0.0, [paper]).centred().padded(GAP, 0.0).on(Backing::Scrim),
        };
        View { root, first_focus }
    }
}

fn notice_view(notice: &str, context: Context<'_>) -> Widget {
    let text = Widget::text(notice, theme::BODY, theme::INK);
    paper(context, 520.0, [heading(context.say("notice-title")), text, context.closes("ok")])
}

fn paper(context: Context<'_>, width: f32, parts: impl IntoIterator<Item = Widget>) -> Widget {
    let (gap, padding) = match context.format {
        Format::Upright => {
            (if context.height < 700.0 { GAP - 2.0 } else { ROOM }, (MARGIN, MARGIN))
        }
        Format::Wide => (ROOM, (MARGIN + GAP, MARGIN + GAP)),
        Format::Low => (GAP - 2.0, (MARGIN + GAP, MARGIN - 2.0)),
    };
    Widget::column(gap, parts).padded(padding.0, padding.1).up_to(width).on(Backing::Paper)
}

fn heading(words: String) -> Widget {
    let text = Widget::one_line(words, theme::HEADING.centred(), theme::RED).filling();
    Widget::row(0.0, [text]).padded(ROOM, 0.0)
}

/// A lotus between two lines.
fn flourish() -> Widget {
    let line = || Widget::line(theme::OLD_GOLD).filling();
    let lotus = Widget::icon(icons::LOTUS, 26.0, theme::RED);
    Widget::row(ROOM, [line(), lotus, line()]).aligned(AlignItems::CENTER)
}

/// Options under a label, so many to a row.
fn choice(label: String, per_row: usize, options: impl IntoIterator<Item = Widget>) -> Widget {
    let options: Vec<Widget> = options.into_iter().collect();
    let rows = options.chunks(per_row).map(|row| Widget::shared_row(GAP - 2.0, row.to_vec()));
    let label = Widget::text(label, theme::STRONG, theme::INK);
    Widget::column(GAP - 2.0, [label].into_iter().chain(rows))
}

/// The table, and a panel that leaves it in view.
fn beside_table(context: Context<'_>, panel: Widget) -> Widget {
    match context.format {
        Format::Upright => {
            let panel = Widget::row(0.0, [panel]).centred();
            Widget::column(GAP, [Widget::stage(), panel]).padded(GAP, ROOM)
        }
        Format::Wide | Format::Low => {
            let panel = Widget::column(0.0, [panel]).centred().width(372.0);
            let margin = if context.format == Format::Wide { 2.0 * MARGIN } else { GAP };
            Widget::row(ROOM, [panel, Widget::stage()]).padded(margin, 0.0)
        }
    }
}
