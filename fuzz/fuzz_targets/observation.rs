//! No text panics a parser. Form feeds divide the input into the observations of one game.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    harnesser_induce::read_every_way(&text.split('\x0c').take(4).collect::<Vec<_>>());
});
