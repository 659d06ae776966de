//! A small WebAssembly module that unpacks the game's large one, for `loading.js`.
//!
//! A browser's own `DecompressionStream` needs Safari 16.4.

#![allow(unsafe_code, reason = "an export needs `no_mangle`, and nothing else has these names")]

use std::cell::RefCell;

use miniz_oxide::inflate::decompress_to_vec_zlib;

thread_local! {
    /// First the packed bytes, and then the unpacked ones.
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for so many packed bytes, which the script then writes at [`bytes_address`].
#[unsafe(no_mangle)]
pub extern "C" fn make_room(length: usize) {
    BYTES.set(vec![0; length]);
}

/// Unpacks the bytes, and returns how many there now are: none if they were damaged or cut short.
#[unsafe(no_mangle)]
pub extern "C" fn unpack_bytes() -> usize {
    BYTES.set(decompress_to_vec_zlib(&BYTES.take()).unwrap_or_default());
    BYTES.with_borrow(Vec::len)
}

/// Where the bytes are in the module's memory.
#[unsafe(no_mangle)]
pub extern "C" fn bytes_address() -> *mut u8 {
    BYTES.with_borrow_mut(Vec::as_mut_ptr)
}
