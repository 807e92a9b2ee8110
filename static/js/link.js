// A lenient first reading of the link, to show a board before Python can read it properly.

export const MAX_SIZE = 32;
const MAX_LENGTH = 16000;

const tidy = (text) => text.normalize("NFKC").trim().toLowerCase();

export function linkText(url) {
  const { search, hash } = new URL(url);
  return search + hash;
}

export function keysOf(text) {
  const joined = text.slice(0, MAX_LENGTH).replace(/&(?:amp;|#0*38;)+|[?#]/g, "&");
  return new Map([...new URLSearchParams(joined)].map(([key, value]) => [tidy(key), tidy(value)]));
}

export const isOn = (value) => ["1", "true", "yes", "on"].includes(value);

export function sizeOf(text) {
  const size = Number(/^0*(\d\d?)(?:\s*[x×]\s*0*\1)?$/.exec(tidy(text))?.[1]);
  return size >= 1 && size <= MAX_SIZE ? size : null;
}

export const columnName = (x) => (x > 26 ? "a" : "") + String.fromCharCode(97 + ((x - 1) % 26));

/** The squares named in the text that are on the board, each once. */
export function squaresOf(text = "", size = MAX_SIZE) {
  const found = new Map();
  for (const [, prefix, letter, row] of text.matchAll(/\b(a?)([a-z])\s*(\d+)/g)) {
    const [x, y] = [letter.charCodeAt(0) - 96 + 26 * prefix.length, Number(row)];
    if (x <= size && y >= 1 && y <= size) found.set(columnName(x) + y, { x, y });
  }
  return [...found].map(([name, place]) => ({ name, ...place }));
}
