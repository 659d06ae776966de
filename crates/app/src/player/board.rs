//! The board that a person last set up in the editor.

use oanquan_rules::{Position, Rules, Setup, Side, Stones};

use super::Preferences;

/// Its rules; whose turn it is, 0 for South; South's debt; and the dân and quan of each pit and pile.
/// A position's own text would not do, as reading that refills an empty row.
pub(super) const BOARD: &str = "editor";

fn read(text: &str) -> Option<(Rules, Setup)> {
    let mut words = text.split_whitespace();
    let rules: Rules = words.next()?.parse().ok()?;
    let mut setup = Setup::start(rules);
    setup.turn = *Side::ALL.get(words.next()?.parse::<usize>().ok()?)?;
    setup.debt = words.next()?.parse().ok()?;
    for stones in setup.pits.iter_mut().chain(&mut setup.piles) {
        let (dan, quan) = words.next()?.split_once('+')?;
        (stones.dan, stones.quan) = (dan.parse().ok()?, quan.parse().ok()?);
    }
    Position::new(setup, rules).is_ok().then_some((rules, setup))
}

impl Preferences {
    pub(crate) fn edited_board(&self) -> Option<(Rules, Setup)> {
        read(self.profile().of(self.player()).text(BOARD)?)
    }

    pub(crate) fn keep_edited_board(&mut self, rules: Rules, setup: Setup) {
        let stones = setup.pits.iter().chain(&setup.piles);
        let stones: String = stones.map(|Stones { dan, quan }| format!(" {dan}+{quan}")).collect();
        let (player, turn) = (self.player(), u8::from(setup.turn == Side::North));
        self.profile_mut()
            .of_mut(player)
            .set(BOARD, format!("{rules} {turn} {}{stones}", setup.debt));
    }
}
