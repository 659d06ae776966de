//! The past games as they were read, and each person's tally against each opponent.

use std::collections::BTreeMap;

use oanquan_render::TextStyle;
use taffy::AlignItems;

use crate::play::{Archive, Filed, Opponent, PersonId, Seat, Session, StoredGame};
use crate::screens::common::{Context, Widget, subheading};
use crate::text::Name;
use crate::ui::theme::{CREAM, FADED_INK, GAP, INK};
use crate::ui::{Backing, theme};

/// A seat, and for a friend far away the name that tells them from other friends.
type Rival = (Seat, Option<Name>);

#[derive(Default)]
pub(in crate::screens) struct History {
    /// The newest first.
    pub(super) games: Vec<StoredGame>,
    pub(super) unreadable: usize,
    /// One for each person in each finished game or match: their opponent, and 0 for a win, 1 for a
    /// draw or 2 for a loss.
    results: Vec<(PersonId, Rival, usize)>,
}

impl History {
    pub(in crate::screens) fn new(records: &[Vec<u8>]) -> Self {
        let Archive { mut games, unreadable } = Archive::read(records);
        // A backup's games are stored last, however old they are.
        games.sort_by(|one, other| other.date().cmp(&one.date()));
        let counts = |game: &&Session| {
            game.is_finished() && game.counts_in_tally() && game.deleted_on().is_none()
        };
        // A place among three or four is no win or loss against any one of them.
        let for_two = games.iter().filter_map(|game| game.session().for_two());
        let results = for_two.filter(counts).flat_map(|game| {
            game.seats().people().filter_map(move |side| {
                let result = game.winner().map_or(1, |winner| if winner == side { 0 } else { 2 });
                let seat = game.seats()[side.opponent()];
                let name = game.recorded_name(side.opponent()).filter(|_| seat == Seat::Friend);
                Some((game.seats()[side].person()?, (seat, name.and_then(Name::new)), result))
            })
        });
        Self { results: results.collect(), games, unreadable }
    }

    /// A person's wins, draws and losses against each other person and each level that they have met.
    pub(in crate::screens) fn tally(
        &self,
        person: PersonId,
        context: Context<'_>,
    ) -> Option<Widget> {
        let language = context.language;
        let line = |name: Widget, cells: [String; 3], style: TextStyle, color| {
            let cells =
                cells.map(|cell| Widget::one_line(cell, style.centred(), color).width(58.0));
            Widget::row(0.0, [name.filling()].into_iter().chain(cells))
                .aligned(AlignItems::CENTER)
                .read_together()
        };
        let people = context.preferences.people().into_iter();
        let people = people.map(|other| ((Seat::Person(other.id), None), other.label(language)));
        let friends = self.results.iter().filter(|(_, (seat, _), _)| *seat == Seat::Friend);
        let friends: BTreeMap<String, Rival> = friends
            .map(|(_, rival, _)| {
                (
                    rival.1.as_ref().map_or_else(|| context.say("friend"), Name::to_string),
                    rival.clone(),
                )
            })
            .collect();
        let friends = friends.into_iter().map(|(name, rival)| (rival, name));
        let computers = Opponent::all().filter(|&it| it != Opponent::Human);
        let computers = computers.map(|it| ((it.seat(), None), it.label(language)));
        let rows = people.chain(friends).chain(computers).filter_map(|(rival, name)| {
            let met =
                || self.results.iter().filter(|(own, other, _)| *own == person && *other == rival);
            let count = |wanted| met().filter(|&&(.., result)| result == wanted).count();
            let tally = Some([0, 1, 2].map(count)).filter(|tally| *tally != [0; 3])?;
            let name = Widget::text(name, theme::BODY, INK);
            Some(line(name, tally.map(|games| games.to_string()), theme::STRONG, INK))
        });
        let rows: Vec<Widget> = rows.collect();
        let heads = ["past-won", "past-drawn", "past-lost"].map(|message| context.say(message));
        let head = line(subheading(context.say("past-tally")), heads, theme::SMALL, FADED_INK);
        (!rows.is_empty()).then(|| {
            let table = Widget::column(2.0, [head].into_iter().chain(rows));
            table.padded(GAP + 2.0, GAP).on(Backing::Patch(CREAM))
        })
    }
}
