//! Lints the workflow that tests, builds and publishes.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::system::has_program;

pub(crate) fn lint(sh: &Shell) -> Result<()> {
    // Without shellcheck, actionlint passes over the scripts in silence.
    if has_program("actionlint") && has_program("shellcheck") {
        return Ok(cmd!(sh, "actionlint -verbose").run()?);
    }
    let tools = sh.current_dir().join("target/actionlint");
    if !sh.path_exists(tools.join("bin/actionlint")) {
        ensure!(has_program("micromamba"), "this needs actionlint and shellcheck, or micromamba");
        cmd!(sh, "micromamba create -q -y -p {tools} -c conda-forge actionlint shellcheck")
            .run()?;
    }
    Ok(cmd!(sh, "{tools}/bin/actionlint -verbose -shellcheck {tools}/bin/shellcheck").run()?)
}
