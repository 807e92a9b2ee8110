// What the page shows until Python runs: the linked position, and the reader's first clicks.
// It searches nothing. Python replays the same commands and then paints over it.

import { isOn, keysOf, sizeOf, squaresOf } from "./link.js";
import { byId, number, say, setLanguage, setTheme } from "./text.js";

const STEP_KINDS = {
  reject: ["blocked", "column", "sum", "difference", "dead-end"],
  place: ["place", "place-ahead"],
  backtrack: ["backtrack"],
};
const ENDINGS = {
  solved: ["given", "solved", "solved-again"],
  exhausted: ["hopeless", "finished", "exhausted"],
};
const SENTENCES = Object.values({ ...STEP_KINDS, ...ENDINGS }).flat();

let keys = new Map();
let size = 8;
let refusedSize = null;

function resize(text) {
  refusedSize = sizeOf(text) ? null : text.slice(0, 40);
  if (refusedSize === null && sizeOf(text) !== size) edit("n", String((size = sizeOf(text))));
}

function edit(key, value) {
  keys.set(key, value);
  keys.delete("still");
  keys.delete("step");
}

const PREVIEWS = {
  open(text) {
    const embed = isOn(keys.get("embed"));
    const kept = embed ? [...keys].filter(([key]) => /^(embed|lang|theme|panels)$/.test(key)) : [];
    keys = new Map([...kept, ...keysOf(text)]);
    size = sizeOf(keys.get("n") || "8") ?? size;
    resize(keys.get("n") || "8");
  },
  square(name) {
    if (isOn(keys.get("predict")) || keys.has("tool")) return;
    const fixed = squaresOf(keys.get("q"), size).map((square) => square.name);
    const others = fixed.filter((each) => each !== name);
    edit("q", (fixed.includes(name) ? others : [name, ...others.slice(1)]).join());
    showPlaying(false);
  },
  size: resize,
  "size-by": (change) => resize(String(size + Number(change))),
  "set-lang": (language) => keys.set("lang", language),
  "set-theme": (theme) => keys.set("theme", theme),
  panel(name) {
    const panels = panelNames();
    const others = panels.filter((each) => each !== name);
    keys.set("panels", (panels.includes(name) ? others : [...others, name]).join());
  },
  play: () => showPlaying(true),
  pause: () => showPlaying(false),
};

export function preview(command, value) {
  if (!Object.hasOwn(PREVIEWS, command)) return;
  refusedSize = null;
  PREVIEWS[command](value);
  setLanguage(keys.get("lang"));
  setTheme(keys.get("theme"));
  document.documentElement.toggleAttribute("data-embed", isOn(keys.get("embed")));
  showControls();
  showPosition();
}

export const previewedKeys = () => keys;

/** The `data-state` of a figure that nobody has touched yet. */
export function restingState() {
  const key = keys.get("still")?.split("~")[3];
  return Object.keys(ENDINGS).find((state) => ENDINGS[state].includes(key)) ?? "paused";
}

export function erasePreview() {
  for (const id of ["under-pieces", "setting", "pieces"]) byId(id).replaceChildren();
  for (const square of byId("board").querySelectorAll("[aria-label]")) {
    for (const name of ["aria-label", "data-queen", "data-blocked"]) square.removeAttribute(name);
  }
}

const panelNames = () => keys.get("panels")?.match(/[a-z]+/g) ?? [];

function showPlaying(playing) {
  byId("play").dataset.command = playing ? "pause" : "play";
}

function showControls() {
  byId("play-label").textContent = say(`control.${byId("play").dataset.command}`);
  if (refusedSize === null) byId("size").value = size;
  if (byId("main").dataset.state !== "error") {
    byId("alert").textContent = refusedSize === null ? "" : say("refusal.size", { text: refusedSize });
  }
  const strategy = keys.get("strategy");
  const looksAhead = ["forward-checking", "fewest-first"].includes(strategy);
  byId("strategy-note").textContent = looksAhead ? say(`strategy.${strategy}`) : "";
  const open = [];
  for (const button of document.querySelectorAll("[data-command=panel]")) {
    const name = button.dataset.value;
    const isOpen = panelNames().includes(name);
    button.setAttribute("aria-pressed", isOpen);
    byId(`${name}-panel`).hidden = !isOpen;
    if (isOpen) open.push(name);
    if (isOpen && button.closest("details")) button.closest("details").open = true;
  }
  byId("main").dataset.panels = open.join(" ");
  const onFullPage = [...keys].filter(([key]) => !/^(embed|still|autoplay|loop|from|to)$/.test(key));
  byId("full-page").href = `./#${new URLSearchParams(onFullPage)}`;
}

function showPosition() {
  const [path, tests, placements, key, tested, attacker, count, end] = (keys.get("still") ?? "").split("~");
  const [fixed, blocked, placed, [square], [from]] = [
    ...[keys.get("q"), keys.get("blocked"), path, tested, attacker],
  ].map((text) => squaresOf(text, size));

  byId("board").setAttribute("size", size);
  erasePreview();
  const draw = (layer, shape, { x, y }, style = "") => {
    const place = `x="${(x - 1) * 100}" y="${(y - 1) * 100}"`;
    const markup = `<use href="#${shape}" class="${shape} ${style}" ${place}/>`;
    byId(layer).insertAdjacentHTML("beforeend", markup);
  };
  for (const [holds, squares] of Object.entries({ blocked, fixed, placed })) {
    for (const each of squares) {
      const cell = byId(`square-${size}-${each.name}`);
      cell.setAttribute("aria-label", say(`square.${holds}`, { square: each.name }));
      if (holds === "blocked") cell.dataset.blocked = "";
      else cell.dataset.queen = holds;
      draw("setting", holds, each);
    }
  }
  if (isOn(keys.get("attacked")) || byId("strategy-note").textContent) shade([...fixed, ...placed]);
  const kind = square && Object.keys(STEP_KINDS).find((each) => STEP_KINDS[each].includes(key));
  if (key === "dead-end") {
    const band = `<rect class="emptied" y="${(count - 1) * 100}" width="100%" height="100"/>`;
    byId("under-pieces").insertAdjacentHTML("beforeend", band);
  }
  if (kind) draw("under-pieces", "tested", square, kind);
  if (kind && kind !== "place") draw("pieces", kind === "reject" ? "rejected" : "lifted", square);
  if (kind && from) {
    const [x1, y1, x2, y2] = [from.x, from.y, square.x, square.y].map((value) => value * 100 - 50);
    const line = `<line class="attack" x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`;
    byId("under-pieces").insertAdjacentHTML("beforeend", line);
  }

  const whole = (text) => parseInt(text) || 0;
  const backtracks = whole(placements) - placed.length;
  const step = whole(tests) + backtracks;
  const counters = { step, tests: whole(tests), placements: whole(placements), backtracks };
  for (const [name, value] of Object.entries(counters)) {
    byId("main").dataset[name] = value;
    byId(`count-${name}`).textContent = number(value);
  }
  byId("timeline").max = Math.max(step, whole(keys.get("to")) || whole(end));
  byId("timeline").min = Math.min(step, whole(keys.get("from")));
  byId("timeline").value = step;
  const opening = ["empty", "start", "start-several"][Math.min(fixed.length, 2)];
  byId("sentence").textContent = SENTENCES.includes(key)
    ? say(`step.${key}`, { square: square?.name, attacker: from?.name, count: whole(count) })
    : say(`step.${opening}`, { square: fixed[0]?.name });
}

function shade(queens) {
  let path = "";
  for (let y = 1; y <= size; y++) {
    if (queens.some((queen) => queen.y === y)) continue;
    for (let x = 1; x <= size; x++) {
      const attacks = (queen) => [0, Math.abs(queen.y - y)].includes(Math.abs(queen.x - x));
      if (queens.some(attacks)) path += `M${x * 100 - 100} ${y * 100 - 50}h100`;
    }
  }
  byId("under-pieces").innerHTML = `<path class="ruled-out" d="${path}"/>`;
}
