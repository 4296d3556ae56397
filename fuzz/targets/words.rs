#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| hackenbush_properties::words::check(bytes));
