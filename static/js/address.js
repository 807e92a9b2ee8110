// Keeps the address up to date without adding to the history. Browsers refuse a page that
// rewrites it too often, so writes are rationed: a burst at once, then two a second.

const BURST = 30;
const REFILL = 500;
let spentUntil = 0;
let lastWrite = -Infinity;
let timer;

export function setAddress(fragment, playing) {
  clearTimeout(timer);
  // A figure keeps its query string: the links that drive it must differ in the fragment alone.
  const query = document.documentElement.hasAttribute("data-embed") ? location.search : "";
  if (location.search + location.hash === `${query}#${fragment}`) return;
  const now = performance.now();
  const wait = Math.max(spentUntil - BURST * REFILL, playing ? lastWrite + 2 * REFILL : 0) - now;
  if (wait > 0) {
    timer = setTimeout(setAddress, wait, fragment, playing);
    return;
  }
  [spentUntil, lastWrite] = [Math.max(spentUntil, now) + REFILL, now];
  history.replaceState(null, "", `${location.pathname}${query}#${fragment}`);
}

addEventListener("hashchange", () => clearTimeout(timer));
