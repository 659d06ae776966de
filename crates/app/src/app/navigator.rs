//! Which screens are open, and in what order.

use std::any::Any;

use crate::play::AnySession;
use crate::screens::game::GameScreen;
use crate::screens::ring::RingScreen;
use crate::screens::{Sheet, TableScreen};
use crate::shell::Input;
use crate::table::{BoardAction, Shot};
use crate::ui::{Id, Page};

/// One of the two current games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Table {
    ForTwo,
    /// For three or four.
    Ring,
}

/// Home or a game lies at the bottom, the screens being visited over it, and sheets over those.
pub(super) struct Navigator {
    pub(super) game: GameScreen,
    pub(super) ring: RingScreen,
    /// The game that is at the bottom, or was last.
    latest: Table,
    /// Whether it is the home screen or the game that lies at the bottom.
    at_home: bool,
    /// The one that has the table is last.
    visits: Vec<Visit>,
    /// The top one is last.
    sheets: Vec<OpenSheet>,
    /// The layout of what lies beneath the sheets.
    pub(super) page: Page,
    /// How often another screen has come to the front.
    changes: u64,
}

pub(super) struct OpenSheet {
    pub(super) sheet: Box<dyn Sheet>,
    pub(super) page: Page,
    /// The focus to give back when it closes.
    focus_beneath: Option<Id>,
}

/// A lesson, a review or the like, and what it was opened from.
struct Visit {
    screen: Box<dyn TableScreen>,
    sheets_beneath: Vec<OpenSheet>,
    focus_beneath: Option<Id>,
}

impl Navigator {
    pub(super) fn new(game: GameScreen, ring: RingScreen, latest: Table, at_home: bool) -> Self {
        Self {
            game,
            ring,
            latest,
            at_home,
            visits: Vec::new(),
            sheets: Vec::new(),
            page: Page::default(),
            changes: 0,
        }
    }

    pub(super) const fn changes(&self) -> u64 {
        self.changes
    }

    /// The game beneath all else. The yard at home has a triangle or a square only while its game is on.
    fn bottom(&self) -> Table {
        if self.at_home && !self.ring.referee.is_under_way() { Table::ForTwo } else { self.latest }
    }

    /// The game that lies at the bottom, unless the home screen does.
    pub(super) fn current_game(&self) -> Option<AnySession<'_>> {
        self.is_in_game().then(|| match self.latest {
            Table::ForTwo => AnySession::Two(self.game.referee.session()),
            Table::Ring => AnySession::Ring(self.ring.referee.session()),
        })
    }

    /// Whichever screen has the table.
    pub(super) fn table(&self) -> &dyn TableScreen {
        match (self.visits.last(), self.bottom()) {
            (Some(visit), _) => &*visit.screen,
            (_, Table::ForTwo) => &self.game,
            (_, Table::Ring) => &self.ring,
        }
    }

    pub(super) fn table_mut(&mut self) -> &mut dyn TableScreen {
        match (self.bottom(), self.visits.last_mut()) {
            (_, Some(visit)) => &mut *visit.screen,
            (Table::ForTwo, _) => &mut self.game,
            (Table::Ring, _) => &mut self.ring,
        }
    }

    pub(super) fn top_sheet(&self) -> Option<&OpenSheet> {
        self.sheets.last()
    }

    pub(super) fn top_sheet_mut(&mut self) -> Option<&mut OpenSheet> {
        self.sheets.last_mut()
    }

    /// The top sheet, if it is of this kind.
    pub(super) fn top_sheet_as<S: Sheet>(&self) -> Option<&S> {
        (&*self.top_sheet()?.sheet as &dyn Any).downcast_ref()
    }

    /// The sheet of this kind, whatever lies over it.
    pub(super) fn sheet<S: Sheet>(&self) -> Option<&S> {
        self.sheets.iter().find_map(|open| (&*open.sheet as &dyn Any).downcast_ref())
    }

    pub(super) fn sheet_mut<S: Sheet>(&mut self) -> Option<&mut S> {
        self.sheets.iter_mut().find_map(|open| (&mut *open.sheet as &mut dyn Any).downcast_mut())
    }

    /// The screen that takes the player's presses.
    pub(super) fn front_mut(&mut self) -> &mut dyn Any {
        match self.sheets.len().checked_sub(1) {
            Some(top) => &mut *self.sheets[top].sheet,
            None => self.table_mut(),
        }
    }

    pub(super) fn top_page(&self) -> &Page {
        self.sheets.last().map_or(&self.page, |top| &top.page)
    }

    pub(super) fn top_page_mut(&mut self) -> &mut Page {
        self.sheets.last_mut().map_or(&mut self.page, |top| &mut top.page)
    }

    pub(super) const fn sheet_count(&self) -> usize {
        self.sheets.len()
    }

    pub(super) const fn visit_count(&self) -> usize {
        self.visits.len()
    }

    /// How many times Back must be pressed to reach the home screen.
    pub(super) fn depth(&self) -> usize {
        let of_visit = |it: &Visit| it.sheets_beneath.len() + 1 + it.screen.steps_back();
        let visits: usize = self.visits.iter().map(of_visit).sum();
        usize::from(self.is_in_game()) + visits + self.sheet_count()
    }

    pub(super) const fn has_sheet(&self) -> bool {
        self.sheet_count() > 0
    }

    pub(super) const fn is_visiting(&self) -> bool {
        self.visit_count() > 0
    }

    /// Whether this game lies at the bottom, whatever lies over it.
    pub(super) fn is_in(&self, table: Table) -> bool {
        self.is_in_game() && self.latest == table
    }

    /// Whether either game does.
    pub(super) const fn is_in_game(&self) -> bool {
        !self.at_home
    }

    pub(super) const fn shows_home(&self) -> bool {
        self.at_home && !self.is_visiting()
    }

    pub(super) fn shot(&self) -> Shot {
        if self.shows_home() { Shot::Yard } else { self.table().shot() }
    }

    /// Whether a screen with the table is in front.
    pub(super) const fn is_at_table(&self) -> bool {
        !self.shows_home() && !self.has_sheet()
    }

    /// Whether the board is in front, with neither a sheet nor a result over it.
    pub(super) fn is_at_board(&self) -> bool {
        !self.has_sheet() && self.shot() == Shot::Play
    }

    pub(super) fn open(&mut self, sheet: Box<dyn Sheet>, focus_beneath: Option<Id>) {
        self.changes += 1;
        self.sheets.push(OpenSheet { sheet, page: Page::default(), focus_beneath });
    }

    /// Returns the focus that was beneath it.
    pub(super) fn close_sheet(&mut self) -> Option<Id> {
        self.changes += 1;
        self.sheets.pop()?.focus_beneath
    }

    /// Gives the shell's answer to every open sheet.
    pub(super) fn deliver(&mut self, answer: &Input) {
        self.sheets.iter_mut().for_each(|open| open.sheet.receive(answer));
    }

    pub(super) fn visit(&mut self, screen: Box<dyn TableScreen>, focus_beneath: Option<Id>) {
        self.settle_table();
        self.changes += 1;
        let sheets_beneath = std::mem::take(&mut self.sheets);
        self.visits.push(Visit { screen, sheets_beneath, focus_beneath });
    }

    /// Ends the last visit, and returns the focus that was beneath it.
    pub(super) fn leave(&mut self) -> Option<Id> {
        self.changes += 1;
        let visit = self.visits.pop()?;
        self.sheets = visit.sheets_beneath;
        visit.focus_beneath
    }

    /// Closes everything, for a game or else for the home screen.
    pub(super) fn close_all(&mut self, table: Option<Table>) {
        self.changes += 1;
        self.visits.clear();
        self.sheets.clear();
        self.settle_table();
        (self.at_home, self.latest) = (table.is_none(), table.unwrap_or(self.latest));
    }

    fn settle_table(&mut self) {
        self.table_mut().handle(BoardAction::Unpick);
        self.table_mut().handle(BoardAction::Skip);
    }
}
