//! What `web/arrivals.js` has to tell.

use twenty48_app::Input;
use twenty48_app::view::ControlId;

use super::js;

pub enum Arrival {
    Input(Input),
    /// The browser has gone back by so many entries.
    Back(usize),
    Asset(String, &'static [u8]),
    NoAsset(String),
}

impl Arrival {
    /// Takes the next one, which is of this `kind`.
    pub fn take(kind: &str, subject: String) -> Option<Self> {
        if kind == "asset" {
            return Some(Self::Asset(subject, js::arrival_asset()));
        }
        let content = js::arrival_content();
        let control = || subject.parse().ok().map(ControlId);
        let text = || str::from_utf8(&content).ok();
        Some(Self::Input(match kind {
            "no-asset" => return Some(Self::NoAsset(subject)),
            "back" => return subject.parse().ok().map(Self::Back),
            "file" => Input::File(Ok((subject, content))),
            "paste" => Input::Paste(text()?.into()),
            "downloading" => Input::Downloading(subject.parse().ok()?),
            "copied" => Input::Copied,
            "not-copied" => Input::NotCopied(subject),
            "press" => Input::Press(control()?),
            "pick" => Input::Pick(control()?, text()?.parse().ok()?),
            "fill" => Input::Fill(control()?, text()?.into()),
            "focus" => Input::Focus(control()?),
            "focus-row" => Input::FocusRow(subject.parse().ok()?),
            _ => return None,
        }))
    }
}
