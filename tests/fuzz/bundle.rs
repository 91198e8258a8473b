#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| pegboard::fuzz::bundle(input));
