//! `.vrs` text, as it comes and after a header that is sure to be good.
#![no_main]

use twenty48_core::format::{decode, encode_vrs};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    for file in [text, &[b"2x3-1_", text].concat()] {
        if let Ok(game) = decode(file)
            && let Ok(written) = encode_vrs(&game)
        {
            let again = decode(&written).unwrap();
            assert_eq!((again.board(), again.score()), (game.board(), game.score()));
        }
    }
});
