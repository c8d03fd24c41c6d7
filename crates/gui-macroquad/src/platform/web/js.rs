//! Calls into `web/host.js`. Text and bytes go over as a pointer and a length. What comes back is
//! held by the page, which tells its length, until `take` copies it.

use std::time::Duration;

mod raw {
    // The page only reads the memory that it is shown, so any slice's parts are safe to pass.
    #[link(wasm_import_module = "twenty48")]
    unsafe extern "C" {
        pub unsafe fn take(into: *mut u8, room: usize);
        pub safe fn now() -> f64;
        pub safe fn random() -> u32;
        pub safe fn utc_offset(moment: f64) -> i32;
        pub safe fn locale() -> i32;
        pub safe fn query() -> i32;
        pub safe fn prefers(query: *const u8, length: usize) -> bool;
        pub safe fn wake_in(millis: f64);
        pub safe fn storage_read(path: *const u8, length: usize) -> i32;
        pub safe fn storage_write(
            path: *const u8,
            length: usize,
            bytes: *const u8,
            size: usize,
        ) -> f64;
        pub safe fn storage_append(
            path: *const u8,
            length: usize,
            known: f64,
            keep: usize,
            bytes: *const u8,
            size: usize,
        ) -> f64;
        pub safe fn storage_remove(path: *const u8, length: usize) -> bool;
        pub safe fn storage_list(folder: *const u8, length: usize) -> i32;
        pub safe fn storage_revision(path: *const u8, length: usize) -> f64;
        pub safe fn storage_failure() -> i32;
        pub safe fn storage_changed() -> bool;
        pub safe fn storage_has_uncommitted() -> bool;
        pub safe fn tab_game_name() -> i32;
        pub safe fn set_tab_game_name(name: *const u8, length: usize);
        pub safe fn arrival_kind() -> i32;
        pub safe fn arrival_subject() -> i32;
        pub safe fn arrival_content() -> i32;
        pub safe fn fetch_asset(name: *const u8, length: usize);
        pub safe fn prefetch_asset(name: *const u8, length: usize);
        pub safe fn paste();
        pub safe fn pick_file();
        pub safe fn download(name: *const u8, length: usize, bytes: *const u8, size: usize);
        pub safe fn announce(text: *const u8, length: usize);
        pub safe fn copy(text: *const u8, length: usize);
        pub safe fn copy_link(text: *const u8, length: usize, query: *const u8, size: usize);
        pub safe fn describe(language: *const u8, length: usize, background: u32, is_chosen: bool);
        pub safe fn show_elements(markup: *const u8, length: usize);
        pub safe fn place_elements(areas: *const u8, length: usize);
        pub safe fn follow_depth(depth: usize);
        pub safe fn prepare_sound();
        pub safe fn load_sound(
            name: *const u8,
            length: usize,
            samples: *const f32,
            count: usize,
            rate: u32,
        );
        pub safe fn play_sound(name: *const u8, length: usize);
        pub safe fn loop_music(samples: *const f32, count: usize, rate: u32);
    }
}

/// What the page holds, given its length; none for a negative one.
fn held(length: i32) -> Option<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(length).ok()?];
    take(&mut bytes);
    Some(bytes)
}

fn take(room: &mut [u8]) {
    // SAFETY: the page writes no more than the room that it is given.
    unsafe { raw::take(room.as_mut_ptr(), room.len()) };
}

fn held_text(length: i32) -> String {
    String::from_utf8_lossy_owned(held(length).unwrap_or_default())
}

macro_rules! with_text {
    ($($name:ident),*) => {$(
        pub fn $name(text: &str) {
            raw::$name(text.as_ptr(), text.len());
        }
    )*};
}

with_text!(
    fetch_asset,
    announce,
    copy,
    prefetch_asset,
    play_sound,
    show_elements,
    place_elements,
    set_tab_game_name
);

pub fn now() -> u64 {
    raw::now() as u64
}

pub fn random() -> u64 {
    u64::from(raw::random()) << 32 | u64::from(raw::random())
}

pub fn utc_offset(moment: u64) -> i32 {
    raw::utc_offset(moment as f64)
}

pub fn locale() -> String {
    held_text(raw::locale())
}

/// Returns the name of the game that this tab was playing before it was reloaded.
pub fn tab_game_name() -> Option<String> {
    held(raw::tab_game_name()).map(String::from_utf8_lossy_owned)
}

pub fn storage_has_uncommitted() -> bool {
    raw::storage_has_uncommitted()
}

pub fn query() -> String {
    held_text(raw::query())
}

/// Replaces the timer for the next frame.
pub fn wake_in(wait: Option<Duration>) {
    raw::wake_in(wait.map_or(-1.0, |wait| wait.as_secs_f64() * 1000.0));
}

/// The page's revisions are whole numbers below 2⁵², and negative for none.
fn revision(number: f64) -> Option<u64> {
    (number >= 0.0).then_some(number as u64)
}

pub fn storage_read(path: &str) -> Option<Vec<u8>> {
    held(raw::storage_read(path.as_ptr(), path.len()))
}

pub fn storage_write(path: &str, bytes: &[u8]) -> u64 {
    raw::storage_write(path.as_ptr(), path.len(), bytes.as_ptr(), bytes.len()) as u64
}

pub fn storage_append(path: &str, known: u64, keep: usize, bytes: &[u8]) -> Option<u64> {
    revision(raw::storage_append(
        path.as_ptr(),
        path.len(),
        known as f64,
        keep,
        bytes.as_ptr(),
        bytes.len(),
    ))
}

/// Whether there was such a file.
pub fn storage_remove(path: &str) -> bool {
    raw::storage_remove(path.as_ptr(), path.len())
}

/// The names in a folder, a line each; none while the page has read only some of its files.
pub fn storage_list(folder: &str) -> Option<String> {
    let length = raw::storage_list(folder.as_ptr(), folder.len());
    (length >= 0).then(|| held_text(length))
}

pub fn storage_revision(path: &str) -> Option<u64> {
    revision(raw::storage_revision(path.as_ptr(), path.len()))
}

/// Why changes are not reaching the browser's database, if they are not.
pub fn storage_failure() -> Option<String> {
    Some(held_text(raw::storage_failure())).filter(|cause| !cause.is_empty())
}

/// Whether another tab has changed games or settings since the last call.
pub fn storage_changed() -> bool {
    raw::storage_changed()
}

/// The kind and the subject of the next arrival, which stays the next until its content is taken.
pub fn next_arrival() -> Option<[String; 2]> {
    let kind = raw::arrival_kind();
    (kind >= 0).then(|| [held_text(kind), held_text(raw::arrival_subject())])
}

pub fn arrival_content() -> Vec<u8> {
    held(raw::arrival_content()).unwrap_or_default()
}

/// The same, kept for good, and at a place where the coach can read weights without copying them.
pub fn arrival_asset() -> &'static [u8] {
    const ALIGNMENT: usize = 64;
    let length = raw::arrival_content().unsigned_abs() as usize;
    let room = vec![0; length + ALIGNMENT].leak();
    let start = room.as_ptr().align_offset(ALIGNMENT);
    let asset = &mut room[start..][..length];
    take(asset);
    asset
}

/// Gives the browser's history an entry for each of so many open screens.
pub fn follow_depth(depth: usize) {
    raw::follow_depth(depth);
}

pub fn pick_file() {
    raw::pick_file();
}

pub fn download(name: &str, bytes: &[u8]) {
    raw::download(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}

pub fn paste() {
    raw::paste();
}

pub fn copy_link(text: &str, query: &str) {
    raw::copy_link(text.as_ptr(), text.len(), query.as_ptr(), query.len());
}

/// Whether a media query holds. The page asks for a frame when that changes.
pub fn prefers(query: &str) -> bool {
    raw::prefers(query.as_ptr(), query.len())
}

pub fn describe(language: &str, background: u32, is_chosen: bool) {
    raw::describe(language.as_ptr(), language.len(), background, is_chosen);
}

pub fn prepare_sound() {
    raw::prepare_sound();
}

pub fn load_sound(name: &str, samples: &[f32], rate: u32) {
    raw::load_sound(
        name.as_ptr(),
        name.len(),
        samples.as_ptr(),
        samples.len(),
        rate,
    );
}

/// No samples stop the music.
pub fn loop_music(samples: &[f32], rate: u32) {
    raw::loop_music(samples.as_ptr(), samples.len(), rate);
}
