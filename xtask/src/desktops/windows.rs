//! The Windows program: linked by mingw, looked into, and played under wine.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::player::{self, QUICK};
use super::process::{Running, wait_until};
use super::xvfb::{self, Screen};
use crate::cross;
use crate::system::provide_for_window;

const TARGET: &str = "x86_64-pc-windows-gnu";
const NEEDS: [(&str, &str); 3] = [
    ("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32"),
    ("wine", "wine wine64"),
    ("script", "bsdutils"),
];
/// Those that the program may ask for, besides the `api-ms-win-core` sets. Windows 10 has them all.
const SYSTEM_LIBRARIES: &str = "advapi32 bcryptprimitives combase comctl32 dwmapi dxgi gdi32 imm32 \
    kernel32 mmdevapi msvcrt ntdll ole32 oleaut32 opengl32 propsys rpcrt4 setupapi shell32 shlwapi \
    uiautomationcore user32 userenv uxtheme ws2_32";

pub(super) fn check(sh: &Shell) -> Result<()> {
    provide_for_window(sh, &[&xvfb::NEEDS[..], &NEEDS].concat())?;
    let what = [
        "--package=oanquan",
        "--bin=oanquan",
        "--target-dir=target/windows",
        "--config=profile.dev.package.oanquan.opt-level=0",
        "--config=profile.dev.debug=false",
    ];
    cross::cargo(sh, "build", TARGET, "std", &what)?;
    let root = sh.current_dir();
    let program = root.join(format!("target/windows/{TARGET}/debug/oanquan.exe"));
    inspect(sh, &program)?;

    let (sh, _folder) = player::apart(sh)?;
    let screen = Screen::open(&sh)?;
    sh.copy_file(program, ".")?;
    prepare_wine(&sh, &root)?;
    check_window(&sh, &screen)?;
    check_text(&sh, &screen)?;
    check_dialog(&sh, &screen)
}

fn inspect(sh: &Shell, program: &Path) -> Result<()> {
    let headers = cmd!(sh, "x86_64-w64-mingw32-objdump -p {program}").quiet().read()?;
    ensure!(headers.contains("(Windows GUI)"), "the program would open a console");
    let libraries = headers.lines().filter_map(|line| line.trim().strip_prefix("DLL Name: "));
    let libraries: Vec<String> = libraries.map(str::to_lowercase).collect();
    ensure!(!libraries.is_empty(), "objdump names no library");
    for library in &libraries {
        let is_the_systems = library.starts_with("api-ms-win-core-")
            || SYSTEM_LIBRARIES.split(' ').any(|name| *library == format!("{name}.dll"));
        ensure!(is_the_systems, "the program needs {library}, which Windows may not have");
    }
    // An icon's file ends with its largest picture, and a program holds that unchanged.
    let icon = sh.read_binary_file("assets/icons/icon.ico")?;
    let end = &icon[icon.len() - 256..];
    let has_icon = sh.read_binary_file(program)?.windows(end.len()).any(|bytes| bytes == end);
    ensure!(has_icon && headers.contains("ID: 0x00000e"), "the program has no icon");
    println!("it has an icon, asks for no console, and needs only Windows' own libraries");
    Ok(())
}

/// Wine's own files take a minute to make, so they are kept.
fn prepare_wine(sh: &Shell, root: &Path) -> Result<()> {
    let prefix = root.join("target/windows/wine");
    sh.set_var("WINEPREFIX", &prefix);
    sh.set_var("WINEDEBUG", "-all");
    // It is not to offer downloads of Mono and Gecko, nor to add menu entries.
    sh.set_var("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
    cmd!(sh, "wine wineboot").ignore_stderr().run()?;
    let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !sh.path_exists(&library) {
        let source = root.join("xtask/windows/bcryptprimitives.c");
        cmd!(sh, "x86_64-w64-mingw32-gcc -shared -o {library} {source}").run()?;
    }
    Ok(())
}

fn check_window(sh: &Shell, screen: &Screen<'_>) -> Result<()> {
    let game = cmd!(sh, "wine oanquan.exe {QUICK...} --opponent=easy");
    let game = Running::start(Command::from(game).stdin(Stdio::null()))?;
    // Under wine 8 the first frame on Vulkan stays black, so a pit is picked and let go.
    screen.active_window()?;
    screen.press(&["3"])?;
    let window = screen.drawn_game()?;
    screen.press(&["Escape"])?;
    ensure!(screen.windows() == [window.as_str()], "another window opened beside the game's");
    screen.check_fit_and_full_screen(&window)?;
    player::play_to_the_end(sh, |keys| screen.press(keys))?;
    screen.press(&[xvfb::CLOSE])?;
    game.finish("the game")
}

/// Runs the game from Windows' shell, in a console whose text goes to `console.txt`.
fn in_a_console(sh: &Shell, arguments: &str) -> Result<Running> {
    let line = format!("wine cmd /c 'oanquan.exe {} {arguments}'", QUICK.join(" "));
    let script = cmd!(sh, "script --quiet --return --flush --command {line} console.txt");
    Running::start(Command::from(script).stdin(Stdio::piped()).stdout(Stdio::null()))
}

fn check_text(sh: &Shell, screen: &Screen<'_>) -> Result<()> {
    in_a_console(sh, "--help")?.finish("--help")?;
    ensure!(sh.read_file("console.txt")?.contains("--opponent"), "the console shows no help");
    in_a_console(sh, "--help > help.txt")?.finish("--help")?;
    ensure!(sh.read_file("help.txt")?.contains("--opponent"), "the help was not redirected");

    sh.remove_path("data")?;
    let piped =
        cmd!(sh, "wine oanquan.exe {QUICK...} --text --opponent=human").stdin("5R\r\n3R\r\n");
    ensure!(piped.read()?.contains("Player 2 wins!"), "moves from a pipe were not played");

    sh.remove_path("data")?;
    let typed = in_a_console(sh, "--text --opponent=easy")?;
    screen.active_window()?;
    player::saved(sh, 0)?;
    screen.press(&["3", "r", "Return"])?;
    player::saved(sh, 2)?;
    screen.press(&["q", "Return"])?;
    typed.finish("--text")?;
    println!("--help writes to its console or a file, and --text plays typed and piped moves");
    Ok(())
}

fn check_dialog(sh: &Shell, screen: &Screen<'_>) -> Result<()> {
    wait_until("the last window to go", || screen.windows().is_empty())?;
    // Windows has no Metal, and `start` opens a program as Explorer does.
    let game = cmd!(sh, "wine start /wait oanquan.exe {QUICK...}").env("WGPU_BACKEND", "metal");
    let game = Running::start(Command::from(game).stdin(Stdio::null()))?;
    wait_until("a dialog", || {
        screen.windows().iter().any(|it| screen.place(it).is_some_and(|[.., height]| height < 300))
    })?;
    let dialog = screen.active_window()?;
    screen.press(&["Return"])?;
    wait_until("a console", || screen.windows().iter().any(|it| *it != dialog))?;
    screen.active_window()?;
    screen.press(&["q", "Return"])?;
    game.finish("the game with no graphics")?;
    println!("with no graphics and no console it shows a dialog, and then plays in a console");
    Ok(())
}
