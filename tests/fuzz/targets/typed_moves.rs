//! Typed moves, which must read the same wherever a pipe cuts them.
#![no_main]

use twenty48_app::TypedReader;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let read = |piece: usize| {
        let mut reader = TypedReader::for_player();
        input.chunks(piece).for_each(|bytes| reader.feed(bytes));
        reader.finish();
        Vec::from_iter(reader)
    };
    let whole = read(usize::MAX);
    assert_eq!(whole, read(1 + input.len() % 5));
    for fault in whole.into_iter().filter_map(Result::err) {
        assert!(!fault.to_string().contains(char::is_control));
    }
});
