//! What miniquad leaves wrong about a window on Windows.

use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{HWND, LPARAM};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Shell::DragAcceptFiles;
use windows_sys::Win32::UI::WindowsAndMessaging::EnumThreadWindows;

pub fn prepare_window() {
    // An input method would take the letter keys for itself.
    window::set_ime_enabled(false);
    super::size_window_in_points();
    // SAFETY: the callback has the signature asked for, and uses no pointer of ours.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), Some(refuse_drops), 0) };
}

/// miniquad never tells of a dropped file, and panics on a dropped folder.
unsafe extern "system" fn refuse_drops(window: HWND, _: LPARAM) -> i32 {
    // SAFETY: Windows has just named this window.
    unsafe { DragAcceptFiles(window, 0) };
    1
}
