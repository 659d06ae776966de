//! How some of the seats did in a match: those of one player, or those of one turn.

use oanquan_rules::ring::{Outcome, Seat};

use super::RingResult;
use crate::arena::score::mean_with_interval;

/// Each figure is a mean over the games.
pub(crate) struct Standing {
    /// The share of the other seats that these finished ahead of, with a shared place as a half.
    pub(crate) score: f64,
    /// The 95% confidence interval of that share.
    pub(crate) interval: [f64; 2],
    pub(crate) place: f64,
    /// How often one such seat came first. A shared first place is divided.
    pub(crate) wins: f64,
    /// The final count of one such seat.
    pub(crate) points: f64,
}

impl Standing {
    pub(crate) fn of(results: &[RingResult], seats_in: impl Fn(&RingResult) -> Vec<Seat>) -> Self {
        let games: Vec<_> = results.iter().map(|it| (it.outcome, seats_in(it))).collect();
        let scores: Vec<_> = games.iter().map(|(outcome, own)| score(outcome, own)).collect();
        let (score, interval) = mean_with_interval(&scores);
        let per_seat = |figure: fn(&Outcome, Seat) -> f64| {
            mean(games.iter().flat_map(|(outcome, own)| own.iter().map(|&it| figure(outcome, it))))
        };
        Self {
            score,
            interval,
            place: per_seat(|outcome, seat| outcome.place(seat).into()),
            wins: per_seat(share_of_win),
            points: per_seat(|outcome, seat| outcome.tally(seat).total().into()),
        }
    }
}

fn score(outcome: &Outcome, own: &[Seat]) -> f64 {
    let against = |other| {
        let order = move |&seat| outcome.place(other).cmp(&outcome.place(seat));
        own.iter().map(order).map(|order| f64::from(order as i8 + 1) / 2.0)
    };
    mean(outcome.players().seats().filter(|seat| !own.contains(seat)).flat_map(against))
}

fn share_of_win(outcome: &Outcome, seat: Seat) -> f64 {
    let winners = outcome.players().seats().filter(|&it| outcome.place(it) == 1);
    mean(winners.map(|winner| f64::from(winner == seat)))
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

#[cfg(test)]
mod tests {
    use oanquan_rules::ring::{Game, Position};

    use super::*;

    #[test]
    fn a_shared_place_counts_as_a_half() {
        let text = "0,0,0,0,0/0/0,0,0,0,0/0/0,0,0,0,0/0 1 30Q 30Q 15Q 0,0,0";
        let position = Position::parse(text, "players=3".parse().unwrap()).unwrap();
        let outcome = position.status().outcome().unwrap();
        let game = Game::from_position(position);
        let results = [RingResult { game, outcome, seating: Vec::new() }];
        let figures = |indices: &[usize]| {
            let seats = |_: &_| indices.iter().filter_map(|&index| Seat::new(index)).collect();
            let Standing { score, place, wins, points, .. } = Standing::of(&results, seats);
            [score, place, wins, points]
        };
        assert_eq!(figures(&[0]), [0.75, 1.0, 0.5, 40.0]);
        assert_eq!(figures(&[1, 2]), [0.25, 2.0, 0.25, 32.5]);
    }
}
