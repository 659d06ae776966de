//! The Debian package, and its check by lintian.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use xshell::{Shell, cmd};

use super::{PROGRAMS, STAGE, VERSION, compile, copy_notices, copy_programs};
use crate::system::{has_program, provide};

const MENU_ENTRY: &str = "xtask/linux/oanquan.desktop";
/// A package must give an address, and the project has none: `.invalid` is reserved for that.
const MAINTAINER: &str = "The Ô Ăn Quan developers <nobody@oanquan.invalid>";

/// The newest version of the C library that any of the programs asks for.
fn libc_version(sh: &Shell, built: &Path) -> Result<u32> {
    let mut newest = 0;
    for name in PROGRAMS {
        let program = sh.read_binary_file(built.join(name))?;
        let names =
            program.split(|&byte| byte == 0).filter_map(|text| text.strip_prefix(b"GLIBC_2."));
        let minors =
            names.filter_map(|text| str::from_utf8(text).ok()?.split('.').next()?.parse().ok());
        newest = minors.fold(newest, u32::max);
    }
    Ok(newest)
}

fn write_packed(sh: &Shell, file: PathBuf, text: &str) -> Result<()> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(text.as_bytes())?;
    Ok(sh.write_file(file, packer.finish()?)?)
}

/// A program's `--help` as a manual page, with each line indented as it is there.
fn manual(name: &str, help: &str) -> String {
    let escaped = |text: &str| text.replace('\\', "\\e").replace('-', "\\-");
    let summary = escaped(help.lines().next().unwrap_or_default());
    let mut page = format!(
        ".TH {name} 1 \"\" {VERSION}\n.ad l\n.SH NAME\n{name} \\- {summary}\n.SH DESCRIPTION\n"
    );
    for line in help.lines().skip(1) {
        let words = line.trim_start();
        page += &match line.len() - words.len() {
            _ if words.is_empty() => ".PP\n".into(),
            indent => format!(".RS {indent}\n\\&{}\n.RE\n", escaped(words)),
        };
    }
    page
}

fn write_documents(sh: &Shell, built: &Path, root: &Path) -> Result<()> {
    let documents = root.join("usr/share/doc/oanquan");
    copy_notices(sh, &documents)?;
    sh.copy_file("xtask/linux/copyright", &documents)?;
    let date = cmd!(sh, "date -R").quiet().read()?;
    let changes = format!(
        "oanquan ({VERSION}) unstable; urgency=medium\n\n  * Version {VERSION}.\n\n -- {MAINTAINER}  {date}\n"
    );
    write_packed(sh, documents.join("changelog.gz"), &changes)?;
    for name in PROGRAMS {
        let program = sh.current_dir().join(built).join(name);
        let page = manual(name, &cmd!(sh, "{program} --help").quiet().read()?);
        write_packed(sh, root.join(format!("usr/share/man/man1/{name}.1.gz")), &page)?;
    }
    Ok(())
}

/// Writes a package of the programs in `built` to the folder `to`, and returns its path.
pub(super) fn package(sh: &Shell, built: &Path, to: &Path, compression: &str) -> Result<PathBuf> {
    ensure!(has_program("dpkg-deb"), "the archive is made, but the .deb needs dpkg-deb");
    let (root, architecture) =
        (Path::new(STAGE).join("deb"), cmd!(sh, "dpkg --print-architecture").read()?);
    sh.remove_path(&root)?;
    copy_programs(sh, built, &root.join("usr/bin"))?;
    write_documents(sh, built, &root)?;
    sh.copy_file(MENU_ENTRY, sh.create_dir(root.join("usr/share/applications"))?)?;
    for side in [192, 512] {
        let icon = sh.read_binary_file(format!("assets/icons/icon-{side}.png"))?;
        sh.write_file(
            root.join(format!("usr/share/icons/hicolor/{side}x{side}/apps/oanquan.png")),
            icon,
        )?;
    }
    let usage = cmd!(sh, "du --summarize --apparent-size --block-size=1K {root}").quiet().read()?;
    let gaps = [
        ("{{version}}", VERSION),
        ("{{architecture}}", &architecture),
        ("{{maintainer}}", MAINTAINER),
        ("{{size}}", usage.split_whitespace().next().unwrap_or_default()),
        ("{{libc}}", &libc_version(sh, built)?.to_string()),
    ];
    let control = sh.read_file("xtask/linux/control")?;
    let control = gaps.iter().fold(control, |text, (gap, value)| text.replace(gap, value));
    sh.write_file(root.join("DEBIAN/control"), control)?;
    // Whatever the builder's umask is.
    cmd!(sh, "chmod -R u=rwX,go=rX {root}").quiet().run()?;
    let file = to.join(format!("oanquan_{VERSION}_{architecture}.deb"));
    cmd!(sh, "dpkg-deb --root-owner-group -Z{compression} --build {root} {file}").run()?;
    Ok(file)
}

/// Fails on any error or warning of lintian's.
pub(crate) fn check(sh: &Shell, is_dev: bool) -> Result<()> {
    provide(sh, &[("lintian", "lintian"), ("desktop-file-validate", "desktop-file-utils")])?;
    let built = if is_dev {
        cmd!(sh, "cargo build --locked --target-dir target --bins").run()?;
        let stripped = Path::new(STAGE).join("stripped");
        copy_programs(sh, Path::new("target/debug"), &stripped)?;
        cmd!(sh, "strip").args(PROGRAMS.map(|name| stripped.join(name))).run()?;
        stripped
    } else {
        compile(sh, None)?
    };
    let file = package(sh, &built, Path::new(STAGE), if is_dev { "gzip" } else { "xz" })?;
    cmd!(sh, "desktop-file-validate {MENU_ENTRY}").run()?;
    cmd!(sh, "lintian --fail-on error,warning {file}").run()?;
    println!("lintian has no error and no warning for {}", file.display());
    Ok(())
}
