//! The past games, the tally against each opponent, and the ways to bring in another game.

use oanquan_render::TextStyle;
use oanquan_rules::Record;
use taffy::AlignItems;

use super::common::{
    Action, CLOSE, Context, Sheet, Update, View, Widget, chevron, entry, grid, note, page,
    subheading,
};
use super::editor::Editor;
use super::review::ReviewScreen;
use crate::play::{Opponent, Session};
use crate::shell::{Effect, Input};
use crate::ui::theme::{CREAM, FADED_INK, GAP, INK};
use crate::ui::{Backing, icons, theme};

const WIDTH: f32 = 760.0;
const IN_A_PAGE: usize = 20;

#[derive(Default)]
pub(crate) struct PastGames {
    /// None until the shell has sent the games.
    list: Option<List>,
    page: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    TurnTo(usize),
    /// Reviews the game at this place in the list.
    Review(usize),
}

impl Update for PastGames {
    type Message = Message;

    fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::TurnTo(page) => {
                self.page = page;
                Some(Action::Focus(CLOSE))
            }
            Message::Review(place) => {
                Some(ReviewScreen::of(self.list.as_ref()?.games.get(place)?.clone()))
            }
        }
    }
}

impl Sheet for PastGames {
    fn view(&self, context: Context<'_>) -> View {
        match &self.list {
            Some(list) => list.view(self.page, context),
            None => sheet(0, std::iter::empty(), context),
        }
    }

    fn first_effect(&self) -> Option<Effect> {
        Some(Effect::ListGames)
    }

    fn receive(&mut self, answer: &Input) -> bool {
        let Input::PastGames(records) = answer else { return false };
        self.list = Some(List::new(records));
        true
    }
}

struct List {
    /// The newest first.
    games: Vec<Session>,
    unreadable: usize,
    /// The player's wins, draws and losses against each opponent that has been played to the end.
    tallies: Vec<(Opponent, [usize; 3])>,
}

impl List {
    fn new(records: &[Vec<u8>]) -> Self {
        let read = |bytes: &Vec<u8>| Session::from_record(Record::from_bytes(bytes).ok()?).ok();
        let games: Vec<Session> =
            records.iter().filter(|it| !it.is_empty()).filter_map(read).collect();
        let tallies = Opponent::all().map(|opponent| {
            let against = games.iter().filter(|session| session.opponent() == opponent);
            let mut tally = [0; 3];
            for session in against.filter(|session| session.seats().people().next().is_some()) {
                let Some(outcome) = session.game().status().outcome() else { continue };
                let own = session.seats().own_side();
                tally[outcome.winner().map_or(1, |winner| if winner == own { 0 } else { 2 })] += 1;
            }
            (opponent, tally)
        });
        let tallies = tallies.filter(|(_, tally)| *tally != [0; 3]).collect();
        Self { unreadable: records.len() - games.len(), games, tallies }
    }

    fn tally(&self, context: Context<'_>) -> Option<Widget> {
        let line = |name: Widget, cells: [String; 3], style: TextStyle, color| {
            let cells =
                cells.map(|cell| Widget::one_line(cell, style.centred(), color).width(58.0));
            Widget::row(0.0, [name.filling()].into_iter().chain(cells))
                .aligned(AlignItems::CENTER)
                .read_together()
        };
        let heads = ["past-won", "past-drawn", "past-lost"].map(|message| context.say(message));
        let head = line(subheading(context.say("past-tally")), heads, theme::SMALL, FADED_INK);
        let rows = self.tallies.iter().map(|&(opponent, tally)| {
            let name = Widget::text(opponent.label(context.language), theme::BODY, INK);
            line(name, tally.map(|games| games.to_string()), theme::STRONG, INK)
        });
        let table = Widget::column(2.0, [head].into_iter().chain(rows));
        (!self.tallies.is_empty()).then(|| table.padded(GAP + 2.0, GAP).on(Backing::Patch(CREAM)))
    }

    fn view(&self, number: usize, context: Context<'_>) -> View {
        let listed = self.games.iter().enumerate().skip(number * IN_A_PAGE).take(IN_A_PAGE);
        let listed = listed.map(|(place, session)| game_entry(place, session, context));
        let turn_to = |message, number| {
            context.button(message, None, PastGames::send(Message::TurnTo(number)))
        };
        let newer = number.checked_sub(1).map(|newer| turn_to("past-newer", newer));
        let older = ((number + 1) * IN_A_PAGE < self.games.len())
            .then(|| turn_to("past-older", number + 1));
        let unreadable =
            context.language.say_with("past-unreadable", [("count", self.unreadable.into())]);
        let parts = [
            self.tally(context).filter(|_| number == 0),
            self.games.is_empty().then(|| note(context.say("past-none"))),
            (!self.games.is_empty())
                .then(|| grid(context.columns(WIDTH, 300.0), GAP - 2.0, listed)),
            (newer.is_some() || older.is_some())
                .then(|| Widget::shared_row(GAP, newer.into_iter().chain(older))),
            (self.unreadable > 0).then(|| note(unreadable)),
        ];
        sheet(number, parts.into_iter().flatten(), context)
    }
}

fn game_entry(place: usize, session: &Session, context: Context<'_>) -> Widget {
    let (language, game) = (context.language, session.game());
    let opponent = ("opponent", session.opponent().label(language).into());
    let name = match game.status().outcome() {
        Some(outcome) => {
            let side = session.seats().own_side();
            let [own, other] = [side, side.opponent()].map(|side| outcome.tally(side).total());
            let message = match (session.seats().lone_person(), outcome.winner()) {
                (None, _) => "past-score",
                (_, None) => "past-draw",
                (_, Some(winner)) if winner == side => "past-win",
                _ => "past-loss",
            };
            language.say_with(message, [opponent, ("own", own.into()), ("other", other.into())])
        }
        None => language.say_with("past-unfinished", [opponent]),
    };
    let date: String =
        session.date().unwrap_or_default().chars().filter(|c| !c.is_control()).take(10).collect();
    let message = if date.is_empty() { "past-detail" } else { "past-detail-dated" };
    let rules = language.rules(game.rules());
    let detail =
        [("date", date.into()), ("rules", rules.into()), ("count", game.moves().len().into())];
    let portrait = session.opponent().figurine().map(|it| Widget::portrait(it, 36.0));
    let words = (name, Some(language.say_with(message, detail)));
    entry(
        ("game", place),
        portrait,
        words,
        Some(chevron()),
        PastGames::send(Message::Review(place)),
    )
}

fn sheet(number: usize, parts: impl Iterator<Item = Widget>, context: Context<'_>) -> View {
    let ways_in = [
        context.button("past-open", Some(icons::FOLDER), Effect::ChooseFile),
        context.button("past-paste", Some(icons::PASTE), Effect::Paste),
        context.button("editor", Some(icons::PENCIL), Action::visit(Editor::new)),
    ];
    let ways_in =
        Widget::row(GAP - 2.0, ways_in.map(|button| button.growing().shrinking())).wrapping();
    let body = Widget::column(context.gap(), [ways_in].into_iter().chain(parts));
    let root = page(
        context,
        WIDTH,
        context.say("past-games"),
        [Widget::scrolling(number.to_string(), body)],
    );
    View { root, first_focus: CLOSE }
}
