//! Picks the puzzles of an order from its candidates.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use oanquan_engine::Theme;
use oanquan_rules::{Game, Move, Pit, Side, Turn};

use crate::boards::{Board, boards, canonical};
use crate::candidate::Candidate;
use crate::depth::{PAST_HORIZON, lead};
use crate::sources::Source;
use crate::{Order, plain};

/// Each theme is sought until one puzzle in so many shows it.
const THEME_SHARE: usize = 24;
/// The bonus for a theme that is still wanted. It outweighs any appeal.
const WANTED_THEME_BONUS: i32 = 10_000;
/// Longer turns are a chore to count.
const EASY_DROPS: u32 = 20;
/// Two solutions of this length are not the same by chance.
const LONG_PLIES: usize = 7;
/// The penalty for each earlier pick with the same first move, which is all that a worksheet asks for.
const SAME_ANSWER_PENALTY: i32 = 6;

/// The candidates of one depth.
#[derive(Default)]
struct DepthGroup<'a> {
    /// With their appeal.
    left: Vec<(i32, &'a Candidate)>,
    picked: Vec<&'a Candidate>,
    /// How many of those picked are of each kind.
    kinds: BTreeMap<Kind, i32>,
    studies: i32,
}

/// A pack should have puzzles of many kinds.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// Wins in one differ mostly in how far there is to count.
    Drops(u32),
    MainTheme(Option<Theme>),
}

impl Kind {
    fn of(candidate: &Candidate) -> Self {
        match candidate.solution.depth {
            1 => Self::Drops(candidate.drops),
            _ => Self::MainTheme(candidate.themes.first().copied()),
        }
    }
}

/// What no two puzzles may share.
#[derive(PartialEq, Eq, Hash)]
enum DuplicateKey {
    Trial(u64),
    Board(Board),
    /// The first board without the dân in its quan pits, which seldom change the play.
    Rows(Board),
    /// A long solution, or its mirror image if that comes first.
    Moves(Vec<Move>),
}

fn duplicate_keys(candidate: &Candidate) -> impl Iterator<Item = DuplicateKey> {
    line_keys(&candidate.solution.game).chain([DuplicateKey::Trial(candidate.trial)])
}

fn line_keys(line: &Game) -> impl Iterator<Item = DuplicateKey> + use<> {
    let rows = canonical(line.start(), |board| {
        (board[Pit::EAST].dan, board[Pit::WEST].dan) = (0, 0);
    });
    let mirrored: Vec<_> = line.moves().iter().map(|mv| mv.mirrored()).collect();
    let moves = (mirrored.len() >= LONG_PLIES).then(|| mirrored.min(line.moves().to_vec()));
    let keys = [DuplicateKey::Rows(rows)].into_iter();
    keys.chain(moves.map(DuplicateKey::Moves))
        .chain(boards(line).into_iter().map(DuplicateKey::Board))
}

/// The picks for each depth, which take turns. In an order for one pack, a depth that runs out
/// leaves its turns to the others.
pub(crate) fn select<'a>(order: &Order, candidates: &'a [Candidate]) -> Vec<Vec<&'a Candidate>> {
    let mut groups: [DepthGroup; PAST_HORIZON as usize] = Default::default();
    // Only in a pack of wins in one may the largest capture be the answer.
    let has_pack_for_beginners = order.is_graded() || order.narrowing.wants_wins_in_one();
    for candidate in candidates.iter().filter(|each| has_pack_for_beginners || !each.is_greedy) {
        groups[usize::from(candidate.solution.depth - 1)].left.push((appeal(candidate), candidate));
    }
    let mut wanted: BTreeMap<_, _> =
        Theme::ALL.iter().map(|&theme| (theme, order.count / THEME_SHARE)).collect();
    let mut taken = HashSet::new();
    if !order.narrowing.is_empty() {
        taken.extend(plain::lines(order.rules).flat_map(|line| line_keys(&line)));
    }
    let mut answers = BTreeMap::new();
    let mut turns = order.count;
    for depth in (0..groups.len()).cycle() {
        if turns == 0 || groups.iter().all(|group| group.left.is_empty()) {
            break;
        }
        let is_new =
            |candidate: &Candidate| !duplicate_keys(candidate).any(|key| taken.contains(&key));
        let pick = groups[depth].pick(&wanted, &answers, is_new);
        turns -= usize::from(pick.is_some() || order.is_graded());
        if let Some(pick) = pick {
            taken.extend(duplicate_keys(pick));
            // Other orders must go on giving the packs that have been released.
            if order.narrowing.limits_solutions() {
                *answers.entry(answer(pick)).or_default() += 1;
            }
            for theme in &pick.themes {
                wanted.entry(*theme).and_modify(|wanted| *wanted = wanted.saturating_sub(1));
            }
        }
    }
    groups.map(|group| group.picked).into()
}

impl<'a> DepthGroup<'a> {
    fn pick(
        &mut self,
        wanted: &BTreeMap<Theme, usize>,
        answers: &BTreeMap<Option<Move>, i32>,
        is_new: impl Fn(&Candidate) -> bool,
    ) -> Option<&'a Candidate> {
        loop {
            let worth = |index: &usize| {
                let (appeal, candidate) = self.left[*index];
                // The first pack is for beginners, and is not made to carry the rare themes.
                let is_wanted = candidate.solution.depth > 1
                    && candidate.themes.iter().any(|theme| wanted[theme] > 0);
                let worth = appeal
                    - self.similarity_penalty(candidate)
                    - SAME_ANSWER_PENALTY * answers.get(&answer(candidate)).unwrap_or(&0)
                    + WANTED_THEME_BONUS * i32::from(is_wanted);
                (worth, Reverse(*index))
            };
            let (_, best) = self.left.remove((0..self.left.len()).max_by_key(worth)?);
            if is_new(best) {
                *self.kinds.entry(Kind::of(best)).or_default() += 1;
                self.studies += i32::from(is_study(best));
                self.picked.push(best);
                return Some(best);
            }
        }
    }

    /// Grows with the number of puzzles of this kind that are already picked.
    fn similarity_penalty(&self, candidate: &Candidate) -> i32 {
        let alike = self.kinds.get(&Kind::of(candidate));
        let crowds_out_games = is_study(candidate) && candidate.solution.depth < PAST_HORIZON;
        2 * alike.unwrap_or(&0) + if crowds_out_games { 2 * self.studies } else { 0 }
    }
}

fn answer(candidate: &Candidate) -> Option<Move> {
    candidate.solution.game.moves().first().copied()
}

fn is_study(candidate: &Candidate) -> bool {
    candidate.source == Source::Study
}

/// How much a player is likely to enjoy it.
fn appeal(candidate: &Candidate) -> i32 {
    let (solution, position) = (&candidate.solution, candidate.solution.game.start());
    let shows = |theme| candidate.themes.contains(&theme);
    let declines_quan = Turn::all(position).any(|turn| turn.takes_quan())
        && solution.turns().next().is_some_and(|key| !key.takes_quan());
    let is_behind = lead(position, Side::South) <= 0;
    let has_debt = position.debt(Side::South) != 0;
    let merits: &[(bool, i32)] = match solution.depth {
        1 => &[(has_debt, -200), (candidate.source != Source::Game, -60), (is_behind, 5)],
        _ => &[
            (solution.game.is_over(), 60),
            (shows(Theme::Sacrifice), 25),
            (declines_quan, 15),
            (shows(Theme::QuietMove), 10),
            (is_behind, 10),
            (position.legal_moves().len() >= 6, 15),
            (has_debt, -20),
            (candidate.source == Source::Shortage, -40),
        ],
    };
    let merit: i32 = merits.iter().filter(|(holds, _)| *holds).map(|(_, worth)| worth).sum();
    merit - candidate.drops.saturating_sub(EASY_DROPS) as i32
}

#[cfg(test)]
mod tests {
    use oanquan_rules::Rules;

    use super::*;
    use crate::Narrowing;

    #[test]
    fn only_a_narrowed_order_passes_over_a_shipped_puzzle() {
        let order = |narrowing| Order::narrowed(Rules::STANDARD, 1, Some(1), narrowing).unwrap();
        let (any, one_quan) = (Narrowing::default(), Narrowing::default().with_quan(1));
        let line = plain::lines(Rules::STANDARD).nth(150).unwrap();
        let candidates = [Candidate::new(&order(any), 0, &line.start().mirrored()).unwrap()];
        let picked = |narrowing| select(&order(narrowing), &candidates).concat().len();
        assert_eq!([picked(any), picked(one_quan)], [1, 0]);
    }
}
