//! Whether the desktop is dark, and whether it is to keep still. Where it does not say, it is neither.

use twenty48_app::SystemLook;

#[cfg(target_os = "linux")]
pub fn of_desktop() -> SystemLook {
    let settings = output(
        "gsettings",
        &["list-recursively", "org.gnome.desktop.interface"],
    );
    SystemLook {
        is_dark: settings.contains("color-scheme 'prefer-dark'"),
        reduces_motion: settings.contains("enable-animations false"),
    }
}

#[cfg(target_os = "macos")]
pub fn of_desktop() -> SystemLook {
    SystemLook {
        is_dark: output("defaults", &["read", "-g", "AppleInterfaceStyle"]).trim() == "Dark",
        reduces_motion: output(
            "defaults",
            &["read", "com.apple.universalaccess", "reduceMotion"],
        )
        .trim()
            == "1",
    }
}

#[cfg(unix)]
fn output(program: &str, arguments: &[&str]) -> String {
    let output = std::process::Command::new(program).args(arguments).output();
    String::from_utf8_lossy_owned(output.map_or_default(|it| it.stdout))
}

#[cfg(windows)]
pub fn of_desktop() -> SystemLook {
    use windows_sys::Win32::System::Registry::{HKEY_CURRENT_USER, RRF_RT_REG_DWORD, RegGetValueW};
    use windows_sys::Win32::UI::WindowsAndMessaging::{
        SPI_GETCLIENTAREAANIMATION, SystemParametersInfoW,
    };
    use windows_sys::w;
    let mut is_light = 1u32;
    let mut length = 4u32;
    let mut animates = 1i32;
    // SAFETY: each writes at most the four bytes that it is shown, and nothing if it fails.
    unsafe {
        RegGetValueW(
            HKEY_CURRENT_USER,
            w!(r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"),
            w!("AppsUseLightTheme"),
            RRF_RT_REG_DWORD,
            std::ptr::null_mut(),
            (&raw mut is_light).cast(),
            &raw mut length,
        );
        SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animates).cast(), 0);
    }
    SystemLook {
        is_dark: is_light == 0,
        reduces_motion: animates == 0,
    }
}
