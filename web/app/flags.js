// The page's query, and the keys after its `#`. A reload goes on from where the player was, and not from the link again.

let flags = new URLSearchParams();
/** The flags for a reload. */
let next = new URLSearchParams();

export function read() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const kept = visit?.type === "navigate" ? undefined : history.state?.flags;
  flags = new URLSearchParams(kept ?? `${location.search}&${location.hash.slice(1)}`);
  if (kept !== undefined && flags.get("game") !== "puzzle") flags.delete("board");
  next = new URLSearchParams(flags);
  ["replay", "picture"].forEach((name) => next.delete(name));
}

/** @param {string} name */
export function flag(name) {
  return flags.get(name) ?? undefined;
}

/**
 * @param {string} name
 * @param {string | undefined} value
 */
export function remember(name, value) {
  if (value === undefined) next.delete(name);
  else next.set(name, value);
  if (history.state?.flags !== String(next)) history.replaceState({ flags: String(next) }, "");
}

/** Once a game is saved, a reload continues that. */
export function forgetStart() {
  ["board", "seed"].forEach((name) => remember(name, undefined));
}
