//! The `oanquan-engine` program.

fn main() -> std::process::ExitCode {
    oanquan_engine::run_program()
}
