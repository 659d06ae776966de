//! `match` on a board for three or four.

use std::time::Duration;

use anyhow::Result;
use oanquan_rules::Move;
use oanquan_rules::ring::Rules;

use super::{Options, followed_texts};
use crate::Limit;
use crate::arena::habits::Habits;
use crate::arena::lengths::Lengths;
use crate::arena::player::Entrant;
use crate::arena::records::RecordDirectory;
use crate::arena::ring::standing::Standing;
use crate::arena::ring::{RingMatch, RingResult};
use crate::cli::common::print_line;
use crate::cli::progress::with_progress;

/// A whole number of passes through the seatings of any players.
const DEFAULT_GAMES: u32 = 504;

pub(super) fn run(options: &Options, rules: Rules) -> Result<()> {
    let entrants = [&options.a, &options.b].into_iter().chain(&options.more);
    let players = &entrants.cloned().collect::<Vec<_>>();
    let names: Vec<_> = players.iter().map(Entrant::to_string).collect();
    let records = options.records.as_deref().map(RecordDirectory::open).transpose()?;
    let seats = rules.players().count();
    let opening_plies = options.opening.map_or(seats, usize::from);
    let (games, limit) = (options.games.unwrap_or(DEFAULT_GAMES), options.nodes.map(Limit::Nodes));
    let (seed, move_time) = (options.seed, Duration::from_millis(options.movetime));
    let contest = RingMatch { players, rules, games, opening_plies, seed, limit, move_time };
    let write = |number, result: &RingResult| match &records {
        Some(records) => records.write_text(number, &result.record(&names)?.to_string()).map(drop),
        None => Ok(()),
    };
    let results = &with_progress("games", |progress| contest.play(progress, write))?;

    if options.verbose {
        for result in results {
            print_line!("{}", game_text(result, &names));
        }
    }
    print_line!("{} under {rules}", names.join(" against "));
    print_line!("games {}", results.len());
    for (player, name) in names.iter().enumerate() {
        print_standing(name, &Standing::of(results, |it| it.seats_of(player).collect()))?;
    }
    for turn in 0..seats {
        let standing = Standing::of(results, |it| vec![it.seating[turn].0]);
        print_standing(&format!("turn {}", turn + 1), &standing)?;
    }
    if options.lengths {
        print_line!("{}", results.iter().map(|it| it.game.moves().len()).collect::<Lengths>());
    }
    if options.habits {
        for (player, name) in names.iter().enumerate() {
            let habits = Habits::in_ring_match(results, player, opening_plies);
            print_line!("habits of {name}: {}", followed_texts(&habits).join(", "));
        }
    }
    Ok(())
}

fn game_text(result: &RingResult, names: &[String]) -> String {
    let seat_text = |&(seat, player): &(_, usize)| format!("{} as {seat}", names[player]);
    let seating: Vec<_> = result.seating.iter().map(seat_text).collect();
    let moves: Vec<_> = result.game.moves().iter().map(Move::to_string).collect();
    format!("{}: {}: {}", seating.join(", "), moves.join(" "), result.game.status())
}

fn print_standing(name: &str, standing: &Standing) -> Result<()> {
    let &Standing { score, interval: [low, high], place, wins, points } = standing;
    let [score, low, high, wins] = [score, low, high, wins].map(|share| 100.0 * share);
    print_line!(
        "{name}: score {score:.1}% (95% interval {low:.1}% to {high:.1}%), \
         place {place:.2}, wins {wins:.1}%, points {points:.1}"
    );
    Ok(())
}
