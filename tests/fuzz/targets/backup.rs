//! Zips, imported into an empty library in memory.
#![no_main]

use std::sync::Arc;

use twenty48_app::Settings;
use twenty48_app::native::HOST;
use twenty48_storage::{ImportSource, Library, MemoryStore, Owner};

libfuzzer_sys::fuzz_target!(|zip: &[u8]| {
    let store = Arc::new(MemoryStore::default());
    let mut library = Library::new(store.clone(), HOST);
    let owner = [Owner::SomeoneElse, Owner::Player][zip.len() % 2];
    let import_zip = || {
        let source = ImportSource::Bytes {
            name: "zip".into(),
            bytes: zip.into(),
        };
        library
            .import(vec![source], Settings::import_options(owner))
            .wait()
    };
    import_zip();
    assert_eq!(import_zip().added_count, 0);
    assert!(library.reload_history().read_errors().is_empty());
    for path in store.paths() {
        let is_contained =
            path.matches('/').count() <= 1 && !path.contains('\\') && !path.ends_with("/..");
        assert!(is_contained, "{path} leads outside the store");
    }
});
