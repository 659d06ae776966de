//! Windows gives a program with a window no console, so the game finds one for its text.
#![allow(unsafe_code, reason = "the standard library has no way to a console")]

use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::windows::io::{AsRawHandle, IntoRawHandle, RawHandle};

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AllocConsole, AttachConsole, FreeConsole, STD_ERROR_HANDLE,
    STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

/// Writes to the console that the game was started from, if there is one.
pub(super) fn share() {
    // SAFETY: It takes no pointer.
    change(|| unsafe { AttachConsole(ATTACH_PARENT_PROCESS) } != 0);
}

/// Opens a console to type in, unless the input is a file or a pipe. A shell does not wait for a
/// program with a window, so in the shell's console the two would compete for each line.
pub(super) fn open_for_typing() {
    if redirection(&io::stdin()).is_none() {
        // SAFETY: Neither takes a pointer, and `change` replaces the handles to the old console.
        change(|| unsafe {
            FreeConsole();
            AllocConsole() != 0
        });
    }
}

/// A stream's handle, if it leads to something other than a console.
pub(super) fn redirection(stream: &(impl AsRawHandle + IsTerminal)) -> Option<RawHandle> {
    let handle = stream.as_raw_handle();
    // SAFETY: Any value may be asked about; one that is no handle has an unknown type.
    let is_open = unsafe { GetFileType(handle) } != FILE_TYPE_UNKNOWN;
    (is_open && !stream.is_terminal()).then_some(handle)
}

/// Leads each standard stream to the console that `connect` gets, unless it was redirected.
/// Left to itself, Windows would replace all three or none.
fn change(connect: impl FnOnce() -> bool) {
    let streams = [
        (STD_INPUT_HANDLE, redirection(&io::stdin()), "CONIN$"),
        (STD_OUTPUT_HANDLE, redirection(&io::stdout()), "CONOUT$"),
        (STD_ERROR_HANDLE, redirection(&io::stderr()), "CONOUT$"),
    ];
    if !connect() {
        return;
    }
    for (stream, redirected, device) in streams {
        let console = || File::options().read(true).write(true).open(device).ok();
        if let Some(handle) = redirected.or_else(|| console().map(File::into_raw_handle)) {
            // SAFETY: The handle is open, and nothing closes it.
            unsafe { SetStdHandle(stream, handle) };
        }
    }
}
