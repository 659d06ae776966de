//! Checks that the crates' public API still has everything that the release had.
//!
//! cargo-semver-checks can build the documentation that it compares, but it then builds all the
//! dependencies again for each crate and version. Here they are built once, in one folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

const RELEASE: &str = "d03b35d";
const CRATES: [&str; 5] =
    ["oanquan-rules", "oanquan-engine", "oanquan-render", "oanquan-puzzlegen", "oanquan"];
/// It reads the JSON that Rust 1.95's rustdoc writes. A later Rust may need a later one.
const TOOL: &str = "cargo-semver-checks@0.51.0";
/// The flags that cargo-semver-checks itself uses.
const RUSTDOC_FLAGS: &str = "-Z unstable-options --output-format=json --cap-lints=allow \
    --document-private-items --document-hidden-items";

pub(crate) fn run(sh: &Shell) -> Result<()> {
    ensure!(
        cmd!(sh, "cargo semver-checks --version").quiet().ignore_stderr().read().is_ok(),
        "cargo-semver-checks is missing. Install it with:\n    cargo install --locked {TOOL}"
    );
    let folder = sh.current_dir().join("target/compat");
    let released = document_release(sh, &folder)?;
    let current = document(sh, &folder)?;

    let mut failed = Vec::new();
    for name in CRATES {
        let file = format!("{}.json", name.replace('-', "_"));
        let check = cmd!(sh, "cargo semver-checks --release-type=minor --package={name}")
            .arg("--baseline-rustdoc")
            .arg(released.join(&file))
            .arg("--current-rustdoc")
            .arg(current.join(&file));
        if check.quiet().run().is_err() {
            failed.push(name);
        }
    }
    ensure!(failed.is_empty(), "the check against {RELEASE} failed for {}", failed.join(", "));
    println!("all {} crates keep the public API of {RELEASE}", CRATES.len());
    Ok(())
}

/// Returns the folder of the release's JSON, which is made once for each version of Rust.
fn document_release(sh: &Shell, folder: &Path) -> Result<PathBuf> {
    let about = cmd!(sh, "rustc --version").quiet().read()?;
    let version: String = about.chars().filter(|c| c.is_alphanumeric() || *c == '.').collect();
    let cached = folder.join(format!("{RELEASE}-{version}"));
    if sh.path_exists(&cached) {
        return Ok(cached);
    }
    let tree = folder.join("source");
    sh.remove_path(&tree)?;
    sh.create_dir(&tree)?;
    let archive = tree.join("source.tar");
    cmd!(sh, "git archive --output={archive} {RELEASE}").run().with_context(|| {
        format!("commit {RELEASE} is needed; in a shallow clone, run `git fetch --unshallow`")
    })?;
    let json = {
        let _inside = sh.push_dir(&tree);
        cmd!(sh, "tar -xf source.tar").run()?;
        document(sh, folder)?
    };
    std::fs::rename(json, &cached)?;
    sh.remove_path(&tree)?;
    Ok(cached)
}

/// Documents the workspace that the shell is in, and returns the folder of its JSON.
fn document(sh: &Shell, folder: &Path) -> Result<PathBuf> {
    let target = folder.join("build");
    let json = target.join("doc");
    let packages = CRATES.map(|name| format!("--package={name}"));
    let packages = packages.as_slice();
    // Cargo cannot tell one tree's crates from the other's, and would reuse the wrong ones.
    cmd!(sh, "cargo clean --quiet --locked --target-dir={target} {packages...}").quiet().run()?;
    sh.remove_path(&json)?;
    cmd!(
        sh,
        "cargo doc --lib --no-deps --all-features --locked --target-dir={target} {packages...}"
    )
    // A stable rustdoc writes JSON only when this is set.
    .env("RUSTC_BOOTSTRAP", "1")
    .env("RUSTDOCFLAGS", RUSTDOC_FLAGS)
    .env("CARGO_INCREMENTAL", "0")
    .env("CARGO_PROFILE_DEV_DEBUG", "0")
    .run()?;
    Ok(json)
}
