// Answers the reader's first clicks while there is no Python. Python replays the same commands,
// and then paints over this.

import { isOn, keysOf, sizeOf, squaresOf } from "./link.js";
import { showStill } from "./still.js";
import { byId, say, setLanguage, setTheme } from "./text.js";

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
  showStill(keys, size);
}

export const previewedKeys = () => keys;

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
