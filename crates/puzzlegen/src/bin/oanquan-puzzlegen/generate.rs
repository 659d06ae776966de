//! The subcommands that write packs: `generate` and `merge`.

use std::fs;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use oanquan_engine::{Pack, Theme};
use oanquan_puzzlegen::{Narrowing, Order, Part, Shard, compose};
use oanquan_rules::Rules;
use oanquan_rules::ring::AnyRules;

use crate::progress::with_bar;
use crate::{counted, files, print_error};

#[derive(Args)]
pub(crate) struct Options {
    /// The directory for the packs. Those of the same names are replaced, once all are ready.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Another seed gives other puzzles.
    #[arg(long, value_name = "N", default_value_t = Order::DEFAULT_SEED)]
    seed: u64,
    /// How many puzzles: under 600 make one pack, and up to 3000 make six. By default 600 under
    /// standard, and 100 under other rules. With --depth, --theme or --quan, 200 or more make two
    /// packs, an easier and a harder, and the default under standard is 200.
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// The rules, such as folk,quan=5. By default standard, and with no --count, --depth, --theme or
    /// --quan, folk too.
    #[arg(long, value_name = "TEXT", value_parser = parse_rules)]
    rules: Option<Rules>,
    /// Only puzzles that are won in so many moves: from 1 to 5, or 6 for any more. Like --theme and
    /// --quan, it becomes part of the pack's name.
    #[arg(long, value_name = "A[-B]", allow_negative_numbers = true, value_parser = parse_depths)]
    depth: Option<RangeInclusive<u8>>,
    /// Only puzzles whose solution shows this theme.
    #[arg(long, value_name = "NAME", value_parser = theme_parser())]
    theme: Option<Theme>,
    /// Only puzzles that start with exactly N quan on the board.
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(u8).range(0..=2))]
    quan: Option<u8>,
    /// Do only part I of N, counting from 1, and write it as a shard. The run that finds all N in
    /// the directory merges them.
    #[arg(long, value_name = "I/N")]
    shard: Option<Part>,
}

fn parse_rules(text: &str) -> Result<Rules> {
    match text.parse()? {
        AnyRules::Two(rules) => Ok(rules),
        AnyRules::Ring(_) => Err(anyhow::anyhow!("puzzles are only for two players")),
    }
}

fn parse_depths(text: &str) -> Result<RangeInclusive<u8>, &'static str> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) => Ok(least..=most),
        _ => Err("a depth is a number from 1 to 6, or a range such as 2-3"),
    }
}

fn theme_parser() -> impl TypedValueParser<Value = Theme> {
    let names = Theme::ALL.iter().map(|theme| PossibleValue::new(theme.name()));
    PossibleValuesParser::new(names).try_map(|name| {
        Theme::ALL.iter().copied().find(|theme| theme.name() == name).ok_or("no such theme")
    })
}

impl Options {
    fn narrowing(&self) -> Narrowing {
        let asked = Narrowing::default();
        let asked = self.quan.map_or(asked, |quan| asked.with_quan(quan));
        let asked = self.depth.clone().map_or(asked, |depths| asked.with_depth(depths));
        self.theme.map_or(asked, |theme| asked.with_theme(theme))
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (Options { out, seed, count, rules, shard, .. }, narrowing) =
        (options, options.narrowing());
    let orders = match (rules, count) {
        (None, None) if narrowing == Narrowing::default() => Order::shipped(*seed),
        _ => vec![Order::narrowed(rules.unwrap_or_default(), *seed, *count, narrowing)?],
    };
    fs::create_dir_all(out).with_context(|| format!("cannot create {}", out.display()))?;
    for name in orders.iter().flat_map(Order::file_names) {
        files::check_writable(&out.join(name))?;
    }
    if let Some(part) = shard {
        return run_shard(&orders, *part, out);
    }
    let mut composed = Vec::new();
    for order in orders {
        let packs = with_bar(&order.name(), "trials", |progress| compose(&order, progress))?;
        composed.push((order, packs));
    }
    write_packs(&composed, out, &[])
}

fn run_shard(orders: &[Order], part: Part, out: &Path) -> Result<()> {
    let path = |order, part| out.join(Shard::file_name(order, part));
    let search = |order| {
        let message = format!("{} {part}", Order::name(order));
        let shard = with_bar(&message, "trials", |progress| Shard::search(order, part, progress));
        (path(order, part), shard.to_string().into_bytes())
    };
    files::write_all(&orders.iter().map(search).collect::<Vec<_>>())?;

    let all = orders.iter().flat_map(|order| part.siblings().map(move |part| path(order, part)));
    let all: Vec<_> = all.collect();
    // Another run may be merging the same shards, and removing them.
    let shards = all.iter().map(|path| files::read_shard(path)).collect();
    match shards {
        Err(_) if all.iter().any(|path| !path.exists()) => {
            Ok(writeln!(io::stdout(), "wrote shard {part} in {}", out.display())?)
        }
        shards => merge_shards(shards?, &all, out),
    }
}

pub(crate) fn merge(directory: &Path) -> Result<()> {
    let paths = files::find(directory, Shard::EXTENSION)?;
    let shards = paths.iter().map(|path| files::read_shard(path)).collect::<Result<_>>()?;
    merge_shards(shards, &paths, directory)
}

fn merge_shards(mut shards: Vec<Shard>, paths: &[PathBuf], out: &Path) -> Result<()> {
    let mut composed: Vec<(Order, _)> = Vec::new();
    while let Some(&order) = shards.first().map(Shard::order) {
        let name = order.name();
        let own: Vec<_> = shards.extract_if(.., |shard| shard.order().name() == name).collect();
        let is_sibling = |shard: &Shard| {
            *shard.order() == order && own[0].part().siblings().any(|part| part == shard.part())
        };
        anyhow::ensure!(
            own.iter().all(is_sibling),
            "the shards for {name} in {} differ in their seed, count or number of parts",
            out.display()
        );
        let packs = with_bar(&format!("merging {name}"), "positions", |progress| {
            Shard::merge(&own, progress)
        });
        composed
            .push((order, packs.with_context(|| format!("cannot merge the shards for {name}"))?));
    }
    write_packs(&composed, out, paths)
}

/// Writes the packs, then removes the shards that they came from.
fn write_packs(composed: &[(Order, Vec<Pack>)], out: &Path, shards: &[PathBuf]) -> Result<()> {
    let named =
        composed.iter().flat_map(|(order, packs)| order.file_names().into_iter().zip(packs));
    let packs: Vec<_> = named.map(|(name, pack)| (out.join(name), pack)).collect();
    let contents: Vec<_> =
        packs.iter().map(|(path, pack)| (path.clone(), pack.to_bytes())).collect();
    files::write_all(&contents)?;
    for path in shards {
        if let Err(error) = fs::remove_file(path)
            && error.kind() != io::ErrorKind::NotFound
        {
            print_error(format_args!("warning: cannot remove {}: {error}", path.display()));
        }
    }
    for (path, pack) in packs {
        let puzzles = counted(pack.puzzles().len(), "puzzle");
        writeln!(io::stdout(), "wrote {puzzles} to {}", path.display())?;
    }
    Ok(())
}
