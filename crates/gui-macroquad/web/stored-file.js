// One state of one file. It never changes, so it can be held while it is being committed.

/**
 * @typedef {object} StoredFile
 * @property {Uint8Array<ArrayBuffer>} bytes the start of its buffer, whose rest is room to grow
 * @property {number} revision
 * @property {number} root the earliest revision from which only appends led to this one
 */

/** Random, so that tabs need not agree on the next. */
const newRevision = () => Math.floor(Math.random() * 2 ** 52);

/** @type {(bytes: Uint8Array<ArrayBuffer>, revision?: number) => StoredFile} */
export const fileOf = (bytes, revision = newRevision()) => ({ bytes, revision, root: revision });

/**
 * The file cut to `length`, and then with `more`.
 * @param {StoredFile} file
 * @param {number} length
 * @param {Uint8Array} more
 * @returns {StoredFile}
 */
export function extended(file, length, more) {
  const end = length + more.length;
  const isPlainAppend = length === file.bytes.length;
  const inPlace = isPlainAppend && end <= file.bytes.buffer.byteLength;
  const bytes = new Uint8Array(inPlace ? file.bytes.buffer : new ArrayBuffer(2 * end), 0, end);
  if (!inPlace) bytes.set(file.bytes.subarray(0, length));
  bytes.set(more, length);
  return { ...fileOf(bytes), ...(isPlainAppend && { root: file.root }) };
}

/**
 * A game's file that starts with all of another's holds all of its moves.
 * @type {(bytes: Uint8Array, start: Uint8Array) => boolean}
 */
export const startsWith = (bytes, start) => start.length <= bytes.length && start.every((byte, at) => byte === bytes[at]);

/** @type {(path: string) => boolean} */
export const isGame = (path) => path.startsWith("games/");

/**
 * What the paths of all files of one game share.
 * @type {(path: string) => string}
 */
export const stemOf = (path) => path.split(".")[0];

/**
 * A new path for the same game, which the program merges with the others.
 * @type {(path: string) => string}
 */
export const siblingOf = (path) => `${stemOf(path)}.${newRevision().toString(36)}.2048`;
