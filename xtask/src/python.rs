//! Lints and type-checks the Python client.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::system;

const FOLDER: &str = "python";
const TOOLS: &str = "target/python";
const REQUIREMENTS: &str = "lint-requirements.txt";

pub(crate) fn lint(sh: &Shell) -> Result<()> {
    let tools = sh.current_dir().join(TOOLS);
    let _inside = sh.push_dir(FOLDER);
    let python = install(sh, &tools)?;
    cmd!(sh, "{python} -m ruff check --no-cache").run()?;
    cmd!(sh, "{python} -m ruff format --check --no-cache").run()?;
    Ok(cmd!(sh, "{python} -m mypy --cache-dir {tools}/mypy").run()?)
}

/// Makes an environment with the tools, unless it has these versions already. Returns its Python.
fn install(sh: &Shell, tools: &Path) -> Result<PathBuf> {
    let (system_python, own) =
        if cfg!(windows) { ("python", "Scripts/python.exe") } else { ("python3", "bin/python") };
    let (python, wanted) = (tools.join(own), sh.read_file(REQUIREMENTS)?);
    let installed = tools.join(REQUIREMENTS);
    if python.exists() && sh.read_file(&installed).is_ok_and(|text| text == wanted) {
        return Ok(python);
    }
    // Debian's Python can make no environment until another package is added.
    let can_make_one = cmd!(sh, "{system_python} -c 'import ensurepip'").quiet().ignore_stderr();
    if cfg!(target_os = "linux") && can_make_one.run().is_err() {
        system::install(sh, &["python3", "python3-venv"])?;
    }
    cmd!(sh, "{system_python} -m venv --clear {tools}")
        .run()
        .context("linting the Python client needs Python 3.10 or later")?;
    let quietly = ["--quiet", "--disable-pip-version-check", "--no-compile"];
    cmd!(sh, "{python} -m pip install {quietly...} --requirement {REQUIREMENTS}").run()?;
    // Last, so that an interrupted install does not count.
    sh.write_file(installed, wanted)?;
    Ok(python)
}
