//! Cuts the fonts down to the characters that the game uses.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use xshell::{Shell, cmd};

use crate::system::has_program;

const FOLDER: &str = "assets/fonts";
const KEYBOARDS: &str = "assets/keyboards";
const WORKSHOP: &str = "target/fonts";
const DRAW_BOX: &str = "xtask/src/draw_box.py";
const FONTTOOLS: &str = "fonttools==4.60.1";

#[derive(Deserialize)]
struct Manifest {
    family: Vec<Family>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Family {
    name: String,
    package: String,
    faces: BTreeMap<String, String>,
    #[serde(default)]
    languages: Vec<String>,
    #[serde(default)]
    ranges: Vec<[u32; 2]>,
    #[serde(default)]
    names: String,
    #[serde(default)]
    script: bool,
}

/// What the fonts need to know of one of the game's keyboards.
#[derive(Deserialize)]
struct Keyboard {
    #[serde(default)]
    languages: Vec<String>,
    #[serde(default)]
    syllables: String,
}

impl Family {
    /// All that the keyboards of its languages show or write in one face.
    fn typed(&self, sh: &Shell, role: &str) -> Result<String> {
        let mut typed = String::new();
        for file in sh.read_dir(KEYBOARDS)? {
            let text = sh.read_file(&file)?;
            let Keyboard { languages, syllables } =
                toml::from_str(&text).with_context(|| file.display().to_string())?;
            if self.languages.is_empty() || languages.iter().any(|it| self.languages.contains(it)) {
                let text = if role == "bold" { text } else { text.replacen(&syllables, "", 1) };
                typed.extend([text.to_uppercase(), text]);
            }
        }
        Ok(typed)
    }

    fn characters(&self, sh: &Shell, role: &str) -> Result<BTreeSet<u32>> {
        let is_served = |folder: &PathBuf| {
            self.languages.is_empty() || self.languages.iter().any(|code| folder.ends_with(code))
        };
        let named = self.typed(sh, role)? + &self.names;
        let mut used: BTreeSet<u32> = named.chars().map(u32::from).collect();
        for folder in sh.read_dir("i18n")?.into_iter().filter(is_served) {
            for file in
                sh.read_dir(folder)?.iter().filter(|it| it.extension() == Some("ftl".as_ref()))
            {
                used.extend(sh.read_file(file)?.chars().map(u32::from));
            }
        }
        let is_latin = |code: &u32| matches!(code, 0x21..0x370 | 0x1e00..0x1f00);
        used.retain(|code| !(self.script && is_latin(code)));
        used.extend(self.ranges.iter().flat_map(|&[first, last]| first..=last));
        Ok(used)
    }

    /// The package, unpacked.
    fn fetch(&self, sh: &Shell) -> Result<PathBuf> {
        let package = &self.package;
        let folder = Path::new(WORKSHOP).join(package.rsplit('/').next().unwrap_or(package));
        if !sh.path_exists(folder.join("package")) {
            let _inside = sh.push_dir(sh.create_dir(&folder)?);
            let archive = cmd!(sh, "npm pack --silent {package}").read()?;
            cmd!(sh, "tar xzf {archive}").run()?;
        }
        Ok(folder.join("package"))
    }
}

pub(crate) fn remake(sh: &Shell) -> Result<()> {
    for program in ["npm", "python3", "tar"] {
        ensure!(has_program(program), "remaking the fonts needs {program}");
    }
    let tools = Path::new(WORKSHOP).join(FONTTOOLS);
    if !sh.path_exists(&tools) {
        cmd!(sh, "python3 -m pip install --quiet --target {tools} {FONTTOOLS}").run()?;
    }
    let manifest = sh.read_file(Path::new(FOLDER).join("fonts.toml"))?;
    for family in toml::from_str::<Manifest>(&manifest).context("fonts.toml")?.family {
        let (package, name) = (family.fetch(sh)?, &family.name);
        sh.copy_file(package.join("LICENSE_FONT"), format!("{FOLDER}/{name}-OFL.txt"))?;
        let list = Path::new(WORKSHOP).join("characters.txt");
        for (role, weight) in &family.faces {
            let codes = family.characters(sh, role)?.into_iter().map(|code| format!("{code:x}\n"));
            sh.write_file(&list, codes.collect::<String>())?;
            let whole = package.join(format!("{weight}/{name}_{weight}.ttf"));
            // A subset may not bear a Reserved Font Name, so only the legal notices are kept.
            let options = [
                "--no-hinting",
                "--notdef-outline",
                "--drop-tables+=vmtx,vhea,BASE",
                "--name-IDs=0,13,14",
                "--layout-features-=vert,vrt2,frac,numr,dnom",
            ];
            let cut = format!("{FOLDER}/{name}-{role}.ttf");
            let python = || cmd!(sh, "python3").env("PYTHONPATH", &tools).quiet();
            let files =
                [format!("--unicodes-file={}", list.display()), format!("--output-file={cut}")];
            python().args(["-m", "fontTools.subset"]).arg(whole).args(files).args(options).run()?;
            python().args([DRAW_BOX, &cut]).run()?;
        }
    }
    Ok(())
}
