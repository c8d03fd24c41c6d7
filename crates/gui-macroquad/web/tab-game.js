// The game of this tab, so that a reload resumes it and not whichever tab played last.

const KEY = "twenty48-game";

/** Returns its name, if it has one. Where sessionStorage is blocked, even naming it throws. */
export function getTabGameName() {
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export function setTabGameName(name) {
  try {
    sessionStorage.setItem(KEY, name);
  } catch {
    // A reload then resumes the game that was played last.
  }
}
