//! The folders of `src` are layers, and each uses only those below it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// The top one first. Folders on one line may not use each other.
const LAYERS: [&[&str]; 10] = [
    &["desktop", "web"],
    &["app"],
    &["screens"],
    &["table"],
    &["ui"],
    &["shell"],
    &["player"],
    &["play"],
    &["content"],
    &["text", "sound"],
];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).expect("a folder").map(|entry| entry.expect("an entry").path())
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() { entries(&path).flat_map(files_under).collect() } else { vec![path] }
}

fn depth_of(folder: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&folder))
}

/// The paths in a file that break the layers. `file` is measured from `src`.
///
/// Another folder must be named as `crate::folder`. A name that `lib.rs` exports, a group, or a
/// climb by `super` would hide where a thing lives, so those are refused too.
fn breaches(file: &str, text: &str) -> Vec<String> {
    let own = file.split('/').next().unwrap_or_default();
    let mut steps_to_root = file.split('/').count() - usize::from(file.ends_with("/mod.rs"));
    let mut found = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.starts_with("//")) {
        // A module of tests ends its file.
        steps_to_root += usize::from(line == "mod tests {");
        let looks_up = line.split("crate::").skip(1).any(|path| {
            let folder = path.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
            folder != own && depth_of(folder) <= depth_of(own)
        });
        if looks_up || line.contains(&"super::".repeat(steps_to_root)) {
            found.push(format!("{file}: {line}"));
        }
    }
    found
}

#[test]
fn the_root_holds_only_its_two_files_and_the_layers() {
    let name = |path: PathBuf| path.file_name().unwrap().to_str().unwrap().to_owned();
    let found: BTreeSet<String> = entries(&source()).map(name).collect();
    let expected = LAYERS.concat().into_iter().chain(["lib.rs", "main.rs"]).map(String::from);
    assert_eq!(found, expected.collect());
}

#[test]
fn each_folder_uses_only_those_below_it() {
    let files = LAYERS.concat().into_iter().flat_map(|folder| files_under(source().join(folder)));
    let found = files.flat_map(|file| {
        let name = file.strip_prefix(source()).unwrap().to_str().unwrap().replace('\\', "/");
        breaches(&name, &fs::read_to_string(&file).unwrap())
    });
    assert_eq!(found.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_way_of_reaching_upwards_is_noticed() {
    for (file, text, is_breach) in [
        ("ui/page.rs", "use crate::text::Language;", false),
        ("ui/page.rs", "use super::Id;", false),
        ("ui/mod.rs", "mod tests {\nuse super::*;", false),
        ("ui/page.rs", "use crate::screens::Action;", true),
        ("ui/page.rs", "let app = crate::App::new(launch);", true),
        ("ui/page.rs", "use crate::{text, app};", true),
        ("ui/page.rs", "use super::super::app;", true),
        ("ui/mod.rs", "use super::app;", true),
        ("web/mod.rs", "use crate::desktop::main;", true),
    ] {
        assert_eq!(!breaches(file, text).is_empty(), is_breach, "{file}: {text}");
    }
}
