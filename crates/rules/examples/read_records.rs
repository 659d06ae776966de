//! Reads files of one game or of several, and prints who played, the comments and the last board.
//!
//! ```sh
//! cargo run -p oanquan-rules --example read_records -- games/*.oaq
//! ```

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use oanquan_rules::{Record, Side, Verdict};

fn describe(file: impl Read, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    // One byte past the limit is enough to have a long file refused.
    let mut bytes = Vec::new();
    file.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let records = Record::all_from_bytes(&bytes)?;
    if records.is_empty() {
        return Err("there is no game in this file".into());
    }
    for record in records {
        let game = record.game();
        let [south, north] = ["South", "North"].map(|side| record.tag(side).unwrap_or(side));
        let result = match Verdict::of(game, record.terms()?, record.termination()?) {
            None => "unfinished",
            Some(verdict) => match verdict.winner() {
                Some(Side::South) => "South won",
                Some(Side::North) => "North won",
                None => "drawn",
            },
        };
        // `{:?}` keeps a file's control characters away from the terminal.
        writeln!(out, "{south:?} against {north:?} under {}: {result}", game.rules())?;
        for (moves, comment) in record.comments() {
            writeln!(out, "after move {moves}: {comment:?}")?;
        }
        writeln!(out, "{}\n", game.position().diagram())?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    if paths.is_empty() {
        eprintln!("usage: read_records FILE...");
        return ExitCode::FAILURE;
    }
    for path in paths {
        let read = || describe(File::open(&path)?, &mut io::stdout());
        if let Err(error) = read() {
            eprintln!("error: {}: {error}", path.display());
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

#[test]
fn each_game_of_a_file_is_described() {
    let (file, mut out) = ("[South \"Lan\"] 5R {oh} 3R\n[Rules folk] 3R", Vec::new());
    describe(file.as_bytes(), &mut out).unwrap();
    let out = String::from_utf8(out).unwrap();
    let first = "\"Lan\" against \"North\" under standard: North won\nafter move 1: \"oh\"\n";
    assert!(out.starts_with(first) && out.contains("under folk: unfinished"), "{out}");
}

#[test]
fn an_endless_file_is_refused() {
    let error = describe(io::repeat(b' '), &mut io::sink()).unwrap_err();
    assert!(error.to_string().contains("too large"));
}
