//! What a key stands for, whatever the layout.

use macroquad::miniquad::{KeyCode, KeyMods};

/// The letter keys by their places, each with its letter in the United States.
#[rustfmt::skip]
const LETTERS: [(KeyCode, char); 26] = {
    use KeyCode::*;
    [
        (Q, 'q'), (W, 'w'), (E, 'e'), (R, 'r'), (T, 't'), (Y, 'y'), (U, 'u'), (I, 'i'), (O, 'o'), (P, 'p'),
        (A, 'a'), (S, 's'), (D, 'd'), (F, 'f'), (G, 'g'), (H, 'h'), (J, 'j'), (K, 'k'), (L, 'l'),
        (Z, 'z'), (X, 'x'), (C, 'c'), (V, 'v'), (B, 'b'), (N, 'n'), (M, 'm'),
    ]
};
/// Unicode's Latin letters end here.
const LAST_LATIN: char = '\u{24f}';

/// Whether the key is part of some shortcut of the system's. Ctrl with Alt is AltGr, which types.
pub fn is_chord(modifiers: KeyMods) -> bool {
    modifiers.logo || modifiers.ctrl != modifiers.alt
}

/// Whether Ctrl or Cmd is down.
pub fn is_command(modifiers: KeyMods) -> bool {
    (modifiers.ctrl || modifiers.logo) && !modifiers.alt
}

/// `typed` itself or, if that is not Latin, the Latin letter in the place of its key.
pub fn by_position(typed: char, code: KeyCode) -> char {
    let latin = LETTERS.into_iter().find(|key| key.0 == code);
    latin
        .filter(|_| typed > LAST_LATIN)
        .map_or(typed, |key| key.1)
}

/// It is the same with Num Lock on or off.
pub fn keypad_digit(code: KeyCode) -> Option<char> {
    use KeyCode::{Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9};
    let mut digits = ('0'..).zip([Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9]);
    digits.find(|digit| digit.1 == code).map(|digit| digit.0)
}

/// The letter that the player's layout has in the place of `code`.
#[cfg(windows)]
pub fn letter_on(code: KeyCode) -> Option<char> {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VSC_TO_VK, MapVirtualKeyW};
    let scan_codes = (0x10..=0x19).chain(0x1e..=0x26).chain(0x2c..=0x32);
    let (scan_code, _) = scan_codes.zip(LETTERS).find(|(_, key)| key.0 == code)?;
    // SAFETY: it takes no pointer.
    char::from_u32(unsafe { MapVirtualKeyW(scan_code, MAPVK_VSC_TO_VK) })
        .filter(char::is_ascii_uppercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latin_letters_go_by_what_they_type_and_all_others_by_their_place() {
        let keys = [
            ('z', KeyCode::W),
            ('é', KeyCode::Key2),
            ('ո', KeyCode::W),
            ('წ', KeyCode::W),
        ];
        assert_eq!(
            keys.map(|(typed, code)| by_position(typed, code)),
            ['z', 'é', 'w', 'w']
        );
    }
}
