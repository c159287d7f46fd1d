// Sounds. A browser plays none before the first tap or key, so none is fetched until then.

/** A sound that arrives later than this is left out. */
const MOST_LATE_MS = 300;
/** A running context keeps a phone's processor awake. */
const REST_MS = 10_000;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const sounds = new Map();
const folders = new Set(["kit"]);
/** @type {ReturnType<typeof setTimeout> | undefined} */
let restTimer;

export function listen() {
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wakeUp, true);
}

function wakeUp() {
  if (!context) {
    context = new AudioContext();
    folders.forEach(prepare);
  }
  context.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = setTimeout(() => context?.suspend(), REST_MS);
}

/** @param {string} name */
function load(name) {
  const fetchAndDecode = async () => {
    const response = await fetch(new URL(`assets/sounds/${name}.wav`, import.meta.url));
    return context?.decodeAudioData(await response.arrayBuffer());
  };
  // One that fails is fetched again the next time.
  if (!sounds.has(name))
    sounds.set(
      name,
      fetchAndDecode().catch(() => void sounds.delete(name)),
    );
  return sounds.get(name);
}

/** @param {string} folder */
export async function prepare(folder) {
  folders.add(folder);
  if (!context) return;
  const files = await fetch(new URL("files.txt", import.meta.url))
    .then((it) => it.text())
    .catch(() => "");
  for (const [, name] of files.matchAll(/^assets\/sounds\/(.*)\.wav$/gm)) {
    if (name.startsWith(`${folder}/`)) load(name);
  }
}

/**
 * @param {string} name
 * @param {number} gain
 */
export async function play(name, gain) {
  if (!context) return;
  wakeUp();
  const asked = performance.now();
  const buffer = await load(name);
  if (!buffer || performance.now() - asked > MOST_LATE_MS) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}
