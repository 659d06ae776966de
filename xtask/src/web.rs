//! The game as one HTML file, and as a folder for hosting.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;
use std::process::Output;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use xshell::{Shell, cmd};

use crate::{lint, page, wasm};

const SOURCE: &str = "crates/app/web";
const MOST_BYTES: usize = 11_000_000;
const HOSTING: &str = r#"<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-192.png">
<script>if (navigator.serviceWorker) addEventListener("load", function () {
  navigator.serviceWorker.register("service-worker.js");
});</script>"#;

pub(crate) fn build(sh: &Shell) -> Result<()> {
    let (game, glue) = wasm::game(sh)?;
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    packer.write_all(&game)?;
    let source = |name| sh.read_file(Path::new(SOURCE).join(name));
    let parts = [
        ("{{icon}}", BASE64_STANDARD.encode(sh.read_binary_file("assets/icons/icon-192.png")?)),
        ("{{picture}}", sh.read_file("assets/vignettes/village.svg")?),
        ("{{page}}", page::script(sh)?),
        ("{{glue}}", glue),
        ("{{too-old}}", source("too-old.js")?),
        ("{{unpacker}}", BASE64_STANDARD.encode(wasm::unpacker(sh)?)),
        ("{{wasm}}", BASE64_STANDARD.encode(packer.finish()?)),
    ];
    let page =
        parts.iter().fold(source("page.html")?, |page, (gap, part)| page.replacen(gap, part, 1));
    ensure!(
        page.len() <= MOST_BYTES,
        "the page has {} bytes, over the limit of {MOST_BYTES}",
        page.len()
    );
    sh.write_file("dist/oanquan.html", page.replacen("{{hosting}}", "", 1))?;

    let (site, mut version) = (Path::new("dist/site"), DefaultHasher::new());
    page.hash(&mut version);
    sh.write_file(site.join("index.html"), page.replacen("{{hosting}}", HOSTING, 1))?;
    let worker =
        source("service-worker.js")?.replacen("{{version}}", &version.finish().to_string(), 1);
    sh.write_file(site.join("service-worker.js"), worker)?;
    for file in [
        "crates/app/web/manifest.webmanifest",
        "assets/icons/icon-192.png",
        "assets/icons/icon-512.png",
    ] {
        sh.copy_file(file, site)?;
    }
    println!("dist/oanquan.html has {} bytes, and dist/site is for hosting", page.len());
    Ok(())
}

/// Measures the page in Chromium.
pub(crate) fn bench(sh: &Shell) -> Result<()> {
    build(sh)?;
    lint::install(sh)?;
    let _inside = sh.push_dir(SOURCE);
    Ok(cmd!(sh, "node test/bench.mjs").run()?)
}

/// Drives the page in Chromium, and returns the report.
pub(crate) fn test(sh: &Shell) -> Result<Output> {
    build(sh)?;
    lint::install(sh)?;
    let _inside = sh.push_dir(SOURCE);
    let files = sh.read_dir("test")?.into_iter();
    let files = files.filter(|file| file.to_string_lossy().ends_with(".test.mjs"));
    // Each file has a Chromium of its own, and one is enough to keep the cores busy.
    let run = cmd!(sh, "node --test --test-concurrency=1 --test-reporter=spec {files...}");
    Ok(run.ignore_status().output()?)
}
