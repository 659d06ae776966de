//! Joins the page's ES modules into one script, because a page opened from a disk cannot import.
//!
//! A bundler would make the build need Node. This reads line by line instead, so it takes only a
//! plain style: top-level statements start a line, and others are indented. It handles
//! `import { a, b } from "./file.js";` on one line, and `export` before a declaration of one name.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use xshell::Shell;

const SOURCE: &str = "crates/app/web/src";
const ENTRY: &str = "main.js";
const DECLARATIONS: [&str; 5] = ["const ", "let ", "class ", "function ", "async function "];

/// The text of the page's script.
pub(crate) fn script(sh: &Shell) -> Result<String> {
    join(&|file| Ok(sh.read_file(Path::new(SOURCE).join(file))?))
        .with_context(|| format!("the modules of {SOURCE} could not be joined"))
}

fn join(read: &dyn Fn(&str) -> Result<String>) -> Result<String> {
    let mut joiner = Joiner {
        read,
        importing: Vec::new(),
        joined: Vec::new(),
        names: HashMap::new(),
        script: String::new(),
    };
    joiner.add_module(ENTRY)?;
    Ok(joiner.script)
}

struct Declaration {
    file: String,
    is_exported: bool,
}

struct Joiner<'a> {
    read: &'a dyn Fn(&str) -> Result<String>,
    /// The chain of imports from the entry to the module that is being read.
    importing: Vec<String>,
    joined: Vec<String>,
    /// Every top-level name so far. The joined modules share one scope.
    names: HashMap<String, Declaration>,
    script: String,
}

impl Joiner<'_> {
    /// Adds a module after those that it imports, which is the order that a browser runs them in.
    fn add_module(&mut self, file: &str) -> Result<()> {
        if self.joined.iter().any(|other| other == file) {
            return Ok(());
        }
        ensure!(
            self.importing.iter().all(|other| other != file),
            "the imports form a circle: {} -> {file}",
            self.importing.join(" -> ")
        );
        self.importing.push(file.into());
        let mut body = String::new();
        for (number, line) in (1..).zip((self.read)(file)?.lines()) {
            let kept = self.read_line(file, line).with_context(|| format!("{file}:{number}"))?;
            if let Some(kept) = kept {
                body += kept;
                body.push('\n');
            }
        }
        self.script += &body;
        self.joined.extend(self.importing.pop());
        Ok(())
    }

    /// Returns the part of a line that goes into the script.
    fn read_line<'a>(&mut self, file: &str, line: &'a str) -> Result<Option<&'a str>> {
        ensure!(!line.to_lowercase().contains("</script"), "`</script` would end the script");
        if line.trim_start().starts_with("//") {
            return Ok(Some(line));
        }
        if first_word(line) == "import" {
            self.import(line)?;
            return Ok(None);
        }
        let exported = line.strip_prefix("export ");
        let code = exported.unwrap_or(line);
        check_is_plain(code)?;
        match declared_name(code)? {
            Some(name) => self.declare(name, file, exported.is_some())?,
            None => ensure!(exported.is_none(), "only a declaration can be exported"),
        }
        Ok(Some(code))
    }

    fn import(&mut self, line: &str) -> Result<()> {
        let (names, file) = parse_import(line)
            .context(r#"an import must be one line, like `import { a, b } from "./file.js";`"#)?;
        self.add_module(file)?;
        for name in names {
            let is_exported =
                self.names.get(name).is_some_and(|it| it.is_exported && it.file == file);
            ensure!(is_exported, "{file} does not export `{name}`");
        }
        Ok(())
    }

    fn declare(&mut self, name: &str, file: &str, is_exported: bool) -> Result<()> {
        let declaration = Declaration { file: file.into(), is_exported };
        if let Some(earlier) = self.names.insert(name.into(), declaration) {
            bail!("`{name}` is declared in {} too", earlier.file);
        }
        Ok(())
    }
}

fn first_word(text: &str) -> &str {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    text.split(|c| !is_in_name(c)).next().unwrap_or_default()
}

/// The names that a line imports, and the file that they come from.
fn parse_import(line: &str) -> Option<(Vec<&str>, &str)> {
    let inner = line.strip_prefix("import { ")?.strip_suffix("\";")?;
    let (names, file) = inner.split_once(" } from \"./")?;
    let names: Vec<&str> = names.split(", ").collect();
    let is_plain = names.iter().all(|&name| first_word(name) == name) && !file.contains('/');
    is_plain.then_some((names, file))
}

/// Refuses what would change its meaning when it is joined, or would hide where a line starts.
fn check_is_plain(code: &str) -> Result<()> {
    let is_stray = matches!(first_word(code.trim_start()), "import" | "export");
    let is_dynamic = code.contains("import(") || code.contains("import.meta");
    ensure!(!is_stray && !is_dynamic, "this kind of import or export cannot be joined");
    ensure!(code.matches('`').count().is_multiple_of(2), "a template string must be one line");
    Ok(())
}

/// The top-level name that a line declares, if it declares one.
fn declared_name(code: &str) -> Result<Option<&str>> {
    const ADVICE: &str = "declare one plain name, with `const`, `let`, `class` or `function`";
    let Some(rest) = DECLARATIONS.iter().find_map(|keyword| code.strip_prefix(keyword)) else {
        let declares = matches!(first_word(code), "var" | "const" | "let" | "function")
            || code.starts_with("async function");
        ensure!(!declares, ADVICE);
        return Ok(None);
    };
    let name = first_word(rest);
    ensure!(!name.is_empty() && !rest[name.len()..].starts_with(','), ADVICE);
    Ok(Some(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(files: &[(&str, &str)]) -> Result<String> {
        join(&|wanted| {
            let found = files.iter().find(|(file, _)| *file == wanted);
            found.map(|(_, text)| (*text).into()).with_context(|| format!("there is no {wanted}"))
        })
    }

    #[test]
    fn each_module_comes_once_after_those_that_it_imports() {
        let main = "import { b } from \"./b.js\";\nimport { a, A } from \"./a.js\";\nb(a, A);";
        let b =
            "import { a } from \"./a.js\";\r\nexport async function b() {\r\n  const a = 2;\r\n}";
        let a = "// export `it\nexport let a;\nexport class A {}";
        assert_eq!(
            joined(&[("main.js", main), ("a.js", a), ("b.js", b)]).unwrap(),
            "// export `it\nlet a;\nclass A {}\nasync function b() {\n  const a = 2;\n}\nb(a, A);\n"
        );
    }

    #[test]
    fn what_cannot_be_joined_is_named_with_its_line() {
        let a = ("a.js", "export const a = 1;\nfunction hidden() {}");
        let circle = ("circle.js", "import { b } from \"./main.js\";");
        for (line, cause) in [
            ("const a = 2;", "`a` is declared in a.js too"),
            ("function hidden() {}", "`hidden` is declared in a.js too"),
            ("import { hidden } from \"./a.js\";", "a.js does not export `hidden`"),
            ("import { b } from \"./b.js\";", "there is no b.js"),
            ("import { b } from \"./circle.js\";", "main.js -> circle.js -> main.js"),
            ("import { a as b } from \"./a.js\";", "an import must be"),
            ("import * as all from \"./a.js\";", "an import must be"),
            ("import { a } from \"package\";", "an import must be"),
            ("import {", "an import must be"),
            ("  import { a } from \"./a.js\";", "this kind of import"),
            ("await import(\"./a.js\");", "this kind of import"),
            ("export default 1;", "only a declaration"),
            ("export { a };", "only a declaration"),
            ("var b;", "one plain name"),
            ("let b, c;", "one plain name"),
            ("const [b] = [1];", "one plain name"),
            ("function* b() {}", "one plain name"),
            ("const b = `", "a template string"),
            ("// </script>", "would end the script"),
        ] {
            let main = format!("import {{ a }} from \"./a.js\";\n{line}");
            let error = format!("{:#}", joined(&[("main.js", &main), a, circle]).unwrap_err());
            assert!(error.starts_with("main.js:2: ") && error.contains(cause), "{line}: {error}");
        }
    }

    #[test]
    fn every_module_of_the_page_is_in_its_script() {
        let sh = Shell::new().unwrap();
        sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
        let script = script(&sh).unwrap();
        for file in sh.read_dir(SOURCE).unwrap() {
            let text = sh.read_file(&file).unwrap();
            assert!(script.contains(text.lines().next().unwrap()), "nothing imports {file:?}");
        }
    }
}
