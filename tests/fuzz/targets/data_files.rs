//! The small files of a data directory: the settings, the practice deck and a tombstone.
#![no_main]

use std::sync::Arc;

use twenty48_app::Settings;
use twenty48_app::native::HOST;
use twenty48_storage::paths::SETTINGS;
use twenty48_storage::{Day, Library, MemoryStore, Owner, Store};

/// A daily game that the golden tombstone covers.
const GAME: &[u8] =
    include_bytes!("../../../crates/app/tests/golden/v2-folder/games/e83a638a743789ba.2048");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let store = Arc::new(MemoryStore::default());
    check_settings(&*store, bytes);

    let with_checksum = [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    store
        .write("deletions/e83a638a743789ba.0.deleted", &with_checksum)
        .unwrap();
    store.write("games/e83a638a743789ba.2048", GAME).unwrap();
    store.write("practice.txt", bytes).unwrap();
    let mut library = Library::new(store, HOST);
    let history = library.wait_for_history();
    history.stars_by_level();
    history.daily_result(Day(20_819));
    history.streak(Day(20_820));
    let deck = library.deck().clone();
    deck.due_exercises(20_820).count();
    library.save_deck(deck);
});

/// Any settings that `bytes` give must survive being written into a default file.
fn check_settings(store: &dyn Store, bytes: &[u8]) {
    let import_settings = Settings::import_options(Owner::Player).import_settings;
    store.write(SETTINGS, bytes).unwrap();
    let (settings, error) = Settings::load(store);
    if settings == Settings::default() && error.is_none() {
        // An edit of this file must take effect, whatever its comments and line endings.
        import_settings(store, b"size = 3\nsound = off").unwrap();
        let (edited, error) = Settings::load(store);
        assert!(!edited.sound && edited.rules.size.rows() == 3 && error.is_none());
    }
    store.remove(SETTINGS).unwrap();
    import_settings(store, bytes).unwrap();
    assert!(bytes.contains(&0) || Settings::load(store) == (settings, None));
}
