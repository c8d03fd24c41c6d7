// Plays the samples that the game makes. A browser allows no sound before the first gesture.

/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let music;
/** @type {AudioBufferSourceNode | undefined} */
let playingMusic;

/** @type {(samples: Float32Array<ArrayBuffer>, sampleRate: number) => AudioBuffer} */
function toBuffer(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** Older browsers do not say, and keep silent by themselves. */
const hasPlayerActed = () => navigator.userActivation?.hasBeenActive ?? true;

/** @type {(buffer: AudioBuffer | undefined, loop: boolean) => AudioBufferSourceNode | undefined} */
function start(buffer, loop) {
  if (!buffer || !hasPlayerActed()) return undefined;
  context ??= new AudioContext();
  const source = new AudioBufferSourceNode(context, { buffer, loop });
  source.connect(context.destination);
  source.start();
  return source;
}

function followPlayer() {
  playingMusic ??= start(music, true);
  if (hasPlayerActed()) void (document.hidden ? context?.suspend() : context?.resume());
}

for (const type of ["keyup", "pointerup", "touchend", "visibilitychange"]) addEventListener(type, followPlayer, true);

/** No one moves sooner after the first frame. */
const QUIET_MILLIS = 200;

/** Opening the speakers takes several frames' time, which the first move should not wait for. */
export const prepare = () => void setTimeout(() => (context ??= new AudioContext()), QUIET_MILLIS);

/** @type {(name: string, samples: Float32Array<ArrayBuffer>, rate: number) => void} */
export const load = (name, samples, rate) => void sounds.set(name, toBuffer(samples, rate));

/** @type {(name: string) => void} */
export const play = (name) => void start(sounds.get(name), false);

/** @type {(samples: Float32Array<ArrayBuffer>, rate: number) => void} */
export function loop(samples, rate) {
  playingMusic?.stop();
  music = samples.length > 0 ? toBuffer(samples, rate) : undefined;
  playingMusic = start(music, true);
}
