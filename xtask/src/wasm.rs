//! Compiles the page's two WebAssembly modules, so that Chromium 80 and Safari 15 can run them.
//!
//! Rust's wasm32 target has reference types and multiple results, which need Chromium 96 and 85.
//! They are turned off, but the standard library from rustup was compiled with them. All that it
//! takes from them is a longer way of writing `call_indirect`, which walrus writes again in the old
//! way. It also marks the module as having both, and wasm-bindgen would then make use of them, so the
//! mark is taken off first.

use anyhow::{Context, Result, ensure};
use walrus::{ExportItem, ImportKind, Module, ModuleConfig, RawCustomSection, ValType};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};
use xshell::Shell;

use crate::cross;

const TARGET: &str = "wasm32-unknown-unknown";
const FLAG: &str = "-Ctarget-feature=-reference-types,-multivalue";
const MARK: &str = "target_features";
/// The last of these came in Chromium 75 and Safari 15.
const FEATURES: WasmFeatures = WasmFeatures::WASM1
    .union(WasmFeatures::SIGN_EXTENSION)
    .union(WasmFeatures::SATURATING_FLOAT_TO_INT)
    .union(WasmFeatures::BULK_MEMORY);

/// The game's module, and wasm-bindgen's script for it.
pub(crate) fn game(sh: &Shell) -> Result<(Vec<u8>, String)> {
    let mut bindgen = Bindgen::new();
    bindgen.input_module("oanquan", compile(sh, "oanquan")?);
    bindgen.no_modules(true)?.typescript(false).omit_default_module_path(true);
    let mut bound = bindgen.remove_name_section(true).generate_output()?;
    let is_whole = !bound.js().contains("__wbindgen_externref_xform__");
    ensure!(is_whole, "the crates were not compiled with {FLAG}; is CARGO_ENCODED_RUSTFLAGS set?");
    Ok((finish(bound.wasm_mut())?, bound.js().to_owned()))
}

pub(crate) fn unpacker(sh: &Shell) -> Result<Vec<u8>> {
    finish(&mut compile(sh, "oanquan-unpack")?)
}

fn compile(sh: &Shell, package: &str) -> Result<Module> {
    let what = [
        &format!("--package={package}"),
        "--lib",
        "--crate-type=cdylib",
        "--profile=web",
        "--target-dir=target/web-build",
    ];
    let flags = sh.var("RUSTFLAGS").unwrap_or_default();
    let _flags = sh.push_env("RUSTFLAGS", format!("{flags} {FLAG}"));
    cross::cargo(sh, "rustc", TARGET, "std,panic_abort", &what)?;
    let file = format!("target/web-build/{TARGET}/web/{}.wasm", package.replace('-', "_"));
    read(&sh.read_binary_file(file)?)
}

fn read(bytes: &[u8]) -> Result<Module> {
    let mut module = ModuleConfig::new().generate_name_section(false).parse(bytes)?;
    module.customs.remove_raw(MARK);
    // It is now a list of no features. With no list at all, wasm-bindgen would guess.
    module.customs.add(RawCustomSection { name: MARK.into(), data: vec![0] });
    Ok(module)
}

/// The module's bytes, if the oldest browsers can run them.
fn finish(module: &mut Module) -> Result<Vec<u8>> {
    const TOO_NEW: &str = "the module needs more than Chromium 80 or Safari 15 has";
    let imports = module.imports.iter().filter_map(|import| match import.kind {
        ImportKind::Function(id) => Some((&import.name, id)),
        _ => None,
    });
    let exports = module.exports.iter().filter_map(|export| match export.item {
        ExportItem::Function(id) => Some((&export.name, id)),
        _ => None,
    });
    for (name, function) in imports.chain(exports) {
        let (takes, gives) = module.types.params_results(module.funcs.get(function).ty());
        // That needs Chromium 85.
        let is_wide = takes.iter().chain(gives).any(|&it| it == ValType::I64);
        ensure!(!is_wide, "{TOO_NEW}: `{name}` passes a 64-bit integer to or from a script");
    }
    let bytes = module.emit_wasm();
    Validator::new_with_features(FEATURES).validate_all(&bytes).context(TOO_NEW)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use walrus::{FunctionBuilder, RefType};

    use super::*;

    #[test]
    fn what_an_old_browser_lacks_is_refused() {
        for (gives, cause) in [
            (&[ValType::I32][..], None),
            (&[ValType::I64], Some("64-bit")),
            (&[ValType::I32, ValType::I32], Some("multi-value")),
            (&[ValType::Ref(RefType::EXTERNREF)], Some("reference types")),
        ] {
            let mut module = Module::default();
            let mut function = FunctionBuilder::new(&mut module.types, &[], gives);
            function.func_body().unreachable();
            module.exports.add("it", function.finish(Vec::new(), &mut module.funcs));
            match (finish(&mut module), cause) {
                (Err(error), Some(cause)) => {
                    assert!(format!("{error:#}").contains(cause), "{error:#}")
                }
                (finished, _) => assert!(finished.is_ok() && cause.is_none(), "{gives:?}"),
            }
        }
    }

    #[test]
    fn a_call_indirect_as_rustc_writes_it_is_written_in_the_old_way() {
        let module = [
            &b"\0asm\x01\0\0\0"[..],
            // A type, a function and a table.
            &[1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 4, 4, 1, 0x70, 0, 1],
            // The function calls through table 0, whose number takes five bytes.
            &[10, 13, 1, 11, 0, 0x41, 0, 0x11, 0, 0x80, 0x80, 0x80, 0x80, 0, 0x0b],
        ]
        .concat();
        assert!(Validator::new_with_features(FEATURES).validate_all(&module).is_err());
        finish(&mut read(&module).unwrap()).unwrap();
    }
}
