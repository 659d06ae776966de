//! The subcommand `sheet`, which writes a pack as a worksheet.

mod fonts;
mod language;
mod page;
mod rules;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use oanquan_engine::Pack;

use crate::{counted, files, print_error};
use language::Language;
use page::Worksheet;

#[derive(Args)]
pub(crate) struct Options {
    /// A pack (.oaqz). Its file's name is printed under the title.
    pack: PathBuf,
    /// The HTML file to write. Open it in a browser, and print it on A4.
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Only the first N puzzles, which are the easiest. By default, all.
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// The language: ar, de, en, es, fr, ja, ko, pt, ru, th, vi or zh-Hans.
    #[arg(long, value_name = "CODE", default_value = "en")]
    lang: Language,
}

pub(crate) fn run(Options { pack: path, out, count, lang }: &Options) -> Result<()> {
    let pack = files::read_pack(path)?;
    check_destination(out)?;
    let all = pack.puzzles();
    let wanted = count.map_or(all.len(), |count| count as usize);
    if wanted > all.len() {
        let held = counted(all.len(), "puzzle");
        print_error(format_args!("warning: {} holds only {held}", path.display()));
    }
    let puzzles = &all[..wanted.min(all.len())];
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let sheet = Worksheet { name: &name, rules: pack.rules(), puzzles, language: *lang };
    files::write_all(&[(out.clone(), sheet.html().into_bytes())])?;
    let puzzles = counted(puzzles.len(), "puzzle");
    Ok(writeln!(io::stdout(), "wrote a sheet of {puzzles} to {}", out.display())?)
}

/// Refuses a name that a browser would not open, and a file that is a pack.
fn check_destination(out: &Path) -> Result<()> {
    let ends_in = |extension| out.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
    ensure!(
        !ends_in("pdf"),
        "a sheet is an HTML page: write it to {}, then open that in a browser and print it to PDF",
        out.with_extension("html").display()
    );
    ensure!(
        !ends_in(Pack::EXTENSION) && files::read_pack(out).is_err(),
        "{} is a pack's name: give --out another, such as sheet.html",
        out.display()
    );
    files::check_writable(out)
}
