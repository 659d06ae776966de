//! Plays one game of random moves, and prints each step, each board and the record.
//!
//! ```sh
//! cargo run -p oanquan-rules --example random -- folk
//! ```

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use fastrand::Rng;
use oanquan_rules::{Game, Record};

fn play(rules: &str, random: &mut Rng, out: &mut impl Write) -> Result<Game, Box<dyn Error>> {
    let mut game = Game::new(rules.parse()?);
    // There is no legal move just when the game is over.
    while let Some(mv) = random.choice(game.legal_moves()) {
        writeln!(out, "{}\n", game.position().diagram().with_arrow(mv))?;
        for step in game.play(mv)? {
            writeln!(out, "  {step}")?;
        }
        writeln!(out)?;
    }
    let mut record = Record::new(game.clone());
    record.set_tag("Result", &game.status().to_string())?;
    write!(out, "{record}")?;
    Ok(game)
}

fn main() -> ExitCode {
    let rules = std::env::args_os().nth(1).unwrap_or("standard".into());
    if let Err(error) = play(&rules.to_string_lossy(), &mut Rng::new(), &mut io::stdout()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

#[test]
fn the_printed_record_is_the_finished_game() {
    for preset in oanquan_rules::Preset::ALL {
        let mut out = Vec::new();
        let game = play(preset.name(), &mut Rng::with_seed(1), &mut out).unwrap();
        let out = String::from_utf8(out).unwrap();
        let record: Record = out[out.find("[Rules").unwrap()..].parse().unwrap();
        assert!(game.is_over());
        assert_eq!(record.game(), &game);
        assert_eq!(out.matches("  lift ").count(), game.moves().len());
    }
}
