#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| oanquan::desktop::fuzz_placement(bytes));
