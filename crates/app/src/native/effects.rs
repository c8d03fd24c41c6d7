//! The effects that the window and the terminal carry out in the same way.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use twenty48_storage::{Destination, ErrorCause, ReadError, SaveError, is_zip, read_game_bytes};

use crate::screens::Input;

/// Carries out [`Effect::Export`](crate::Effect::Export).
pub fn export(name: &str, bytes: &[u8]) -> Input {
    Input::Exported(create_download(name).and_then(|destination| {
        destination.write_new_file(bytes)?;
        Ok(destination.path().display().to_string())
    }))
}

/// Returns a destination in the downloads directory. As in a browser, `name` is numbered if taken.
pub(super) fn create_download(name: &str) -> Result<Destination, SaveError> {
    let folders = [
        dirs::download_dir(),
        dirs::home_dir().map(|home| home.join("Downloads")),
        dirs::home_dir(),
    ];
    let folder = folders
        .into_iter()
        .flatten()
        .find(|folder| folder.is_dir())
        .unwrap_or_default();
    let numbered = (2..).map(|number| name.replacen('.', &format!("-{number}."), 1));
    let mut paths = [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .map(|name| folder.join(name));
    let path = paths
        .find(|path| !path.exists())
        .expect("the names are endless");
    Destination::check(&path, false)
}

/// Carries out [`Effect::ReadFile`](crate::Effect::ReadFile). No shell has seen the path, so it may
/// still have its quotes or its `~`.
pub fn read_typed_path(typed: &str) -> Input {
    let typed = typed.trim().trim_matches(['"', '\'']);
    let at_home = typed
        .strip_prefix("~/")
        .and_then(|rest| Some(dirs::home_dir()?.join(rest)));
    read_chosen_file(at_home.unwrap_or_else(|| typed.into()))
}

/// Answers [`Effect::PickFile`](crate::Effect::PickFile) with the file at `path`.
pub fn read_chosen_file(path: PathBuf) -> Input {
    read_file(&path).unwrap_or_else(|cause| Input::File(Err(ReadError::new(path.display(), cause))))
}

fn read_file(path: &Path) -> Result<Input, ErrorCause> {
    // Reading a pipe or a device could block the UI.
    if !path.metadata()?.is_file() {
        return Err(ErrorCause::NotRegularFile);
    }
    let mut signature = Vec::new();
    File::open(path)?.take(4).read_to_end(&mut signature)?;
    if is_zip(&signature) {
        return Ok(Input::Archive(path.into()));
    }
    Ok(Input::File(Ok((
        path.display().to_string(),
        read_game_bytes(path)?,
    ))))
}
