#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| pegboard::fuzz::fleet_clues(input));
