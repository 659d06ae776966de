//! A bot that plays random games after each move, and chooses the move that wins most of them.
//! It reads the commands of a match on standard input:
//!
//! ```sh
//! cargo build --release -p oanquan-rules --example monte_carlo
//! oanquan-engine match cmd:target/release/examples/monte_carlo buffalo
//! ```

use std::error::Error;
use std::io::{self, BufRead, Write};

use fastrand::Rng;
use oanquan_rules::{Game, Move, Position, Rules, Side};

const GAMES_PER_MOVE: usize = 1000;
/// A `Position` does not see repetition, so a random game is counted after so many moves.
const MAX_MOVES: usize = 200;

/// Plays at random to the end, and gives 1 if `side` wins, 0 for a draw and −1 for a loss.
fn random_game(mut position: Position, side: Side, random: &mut Rng) -> i32 {
    for _ in 0..MAX_MOVES {
        match random.choice(position.legal_moves()).map(|mv| position.play(mv)) {
            Some(Ok(next)) => position = next,
            _ => break,
        }
    }
    (position.tally(side).total() - position.tally(side.opponent()).total()).signum()
}

fn choose(position: &Position, random: &mut Rng) -> Option<Move> {
    let best = position.successors().max_by_key(|&(_, next)| {
        (0..GAMES_PER_MOVE).map(|_| random_game(next, position.turn(), random)).sum::<i32>()
    });
    best.map(|(mv, _)| mv)
}

/// Reads what follows the word `position`, as in `start moves 3R 1L`.
fn replay(text: &str, rules: Rules) -> Result<Game, Box<dyn Error>> {
    let (start, moves) = text.split_once("moves").unwrap_or((text, ""));
    let mut game = Game::from_position(Position::parse(start, rules)?);
    for mv in moves.split_whitespace() {
        game.play(mv.parse()?)?;
    }
    Ok(game)
}

fn serve(input: impl BufRead, mut out: impl Write) -> Result<(), Box<dyn Error>> {
    let (mut game, mut random) = (Game::new(Rules::STANDARD), Rng::with_seed(0));
    for line in input.lines() {
        let line = line?;
        match line.split_once(' ').unwrap_or((&line, "")) {
            ("rules", rules) => game = Game::new(rules.parse()?),
            ("seed", seed) => random.seed(seed.parse()?),
            ("position", text) => game = replay(text, game.rules())?,
            ("isready", _) => writeln!(out, "readyok")?,
            ("go", _) => {
                let mv = choose(game.position(), &mut random).ok_or("the game is over")?;
                writeln!(out, "bestmove {mv}")?;
            }
            _ => {}
        }
        out.flush()?;
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    Ok(serve(io::stdin().lock(), io::stdout()).map_err(|error| error.to_string())?)
}

#[test]
fn it_answers_a_match_and_takes_the_win() {
    let mut out = Vec::new();
    let input = "rules standard\nseed 7\nisready\nposition start moves 5R\ngo\n";
    serve(input.as_bytes(), &mut out).unwrap();
    assert_eq!(String::from_utf8(out).unwrap(), "readyok\nbestmove 3R\n");
}

#[test]
fn it_beats_random_moves() {
    let random = &mut Rng::with_seed(1);
    let mut wins = |&side: &Side| {
        let mut position = Position::start(Rules::STANDARD);
        loop {
            let mv = match position.turn() == side {
                true => choose(&position, random),
                false => random.choice(position.legal_moves()),
            };
            let Some(mv) = mv else { break };
            position = position.play(mv).unwrap();
        }
        position.status().outcome().unwrap().winner() == Some(side)
    };
    assert!(Side::ALL.repeat(10).iter().filter(|side| wins(side)).count() >= 16);
}
