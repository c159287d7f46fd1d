// Music. A tune fades in and out, goes on from where it was silenced, and is fetched only once a
// tap or a key lets the browser play it.

/** The time constant of a fade, in seconds. After `FADED` it cannot be heard. */
const FADE = 0.1;
const FADED = 6 * FADE;

/** @typedef {{ buffer: Promise<AudioBuffer | undefined>, position: number }} Tune */

/** @type {AudioContext | undefined} */
let context;
let wanted = { name: "", gain: 0 };
/** @type {Map<string, Tune>} */
const tunes = new Map();
/** @type {{ name: string, source: AudioBufferSourceNode, volume: GainNode, began: number } | undefined} */
let playing;

export function listen() {
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, () => follow((context ??= new AudioContext())), true);
  }
  for (const change of ["focus", "blur", "visibilitychange"]) {
    addEventListener(change, () => context && follow(context));
  }
}

/**
 * @param {string} name
 * @param {number} gain
 */
export function play(name, gain) {
  wanted = { name, gain };
  if (context) follow(context);
}

function audible() {
  return document.hasFocus() && !document.hidden ? wanted.name : "";
}

/** @param {AudioContext} context */
async function follow(context) {
  const name = audible();
  if (playing?.name !== name) silence(context);
  if (!name) return;
  context.resume().catch(() => {});
  const tune = load(context, name);
  const buffer = await tune.buffer;
  if (!buffer || audible() !== name) return;
  if (!playing) {
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const volume = new GainNode(context, { gain: 0 });
    source.connect(volume).connect(context.destination);
    source.start(0, tune.position % buffer.duration);
    playing = { name, source, volume, began: context.currentTime - tune.position };
  }
  playing.volume.gain.setTargetAtTime(wanted.gain, context.currentTime, FADE);
}

/** @param {AudioContext} context */
function silence(context) {
  const tune = playing && tunes.get(playing.name);
  if (playing && tune) tune.position = context.currentTime - playing.began;
  playing?.volume.gain.setTargetAtTime(0, context.currentTime, FADE);
  playing?.source.stop(context.currentTime + FADED);
  playing = undefined;
  // A running context keeps a phone's processor awake.
  setTimeout(() => audible() || context.suspend(), 1000 * FADED);
}

/**
 * @param {AudioContext} context
 * @param {string} name
 */
function load(context, name) {
  const fetchAndDecode = async () => {
    const response = await fetch(new URL(`assets/music/${name}.ogg`, import.meta.url));
    return context.decodeAudioData(await response.arrayBuffer());
  };
  const tune = tunes.get(name) ?? { buffer: fetchAndDecode().catch(() => undefined), position: 0 };
  // A decoded tune takes about 18 MB, so only the latest two are kept.
  tunes.delete(name);
  tunes.set(name, tune);
  [...tunes.keys()].slice(0, -2).forEach((old) => tunes.delete(old));
  return tune;
}
