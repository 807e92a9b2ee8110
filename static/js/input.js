// Turns events into commands. It runs before Python, so that nothing the reader does is lost.

import { byId } from "./text.js";

const TYPING_PAUSE = 500;
const MARGIN = 100; // pixels
const SHORTCUTS = {
  ArrowRight: ["forward"], ".": ["forward"],
  ArrowLeft: ["back"], ",": ["back"],
  Home: ["reset"], r: ["reset"],
  End: ["end"], e: ["end"],
  b: ["next-backtrack"], n: ["next-solution"], o: ["step-over"], u: ["step-out"],
  "+": ["speed-by", "1"], "=": ["speed-by", "1"], "-": ["speed-by", "-1"],
  Escape: ["pause"],
};
const NAVIGATION = /^(Arrow|Home$|End$)/;
const GRID_MOVES = {
  ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
  Home: [-99, 0], End: [99, 0],
};

export function listen(send) {
  const sendFor = ({ dataset }) => send(dataset.command, dataset.value ?? "");
  let typing;

  document.addEventListener("click", ({ target }) => {
    const control = target.closest("[data-command]");
    if (!control || control.matches("input, select")) return;
    if (control.dataset.field) send(control.dataset.command, byId(control.dataset.field).value);
    else sendFor(control);
    reveal(control.dataset);
  });
  // A click leaves no focus on a square, so that Space plays instead of removing the queen.
  byId("board").addEventListener("click", ({ target, detail }) => detail && target.blur());

  const sendField = (field) => {
    typing = clearTimeout(typing);
    send(field.dataset.command, field.type === "checkbox" ? String(+field.checked) : field.value);
  };
  document.addEventListener("input", ({ target }) => {
    if (!target.dataset.command) return;
    if (target.type !== "text") return sendField(target);
    typing = clearTimeout(typing);
    if (target.value.trim()) typing = setTimeout(sendField, TYPING_PAUSE, target);
  });
  document.addEventListener("change", ({ target }) => {
    if (target.dataset.command && target.type === "text") sendField(target);
  });
  document.addEventListener("focusout", ({ target }) => typing && sendField(target));

  let litRow = "";
  const light = (element) => {
    const row = element?.closest?.("[data-row]")?.dataset.row ?? "";
    if (row !== litRow) send("light", (litRow = row));
  };
  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, ({ target }) => light(target));
  }
  document.documentElement.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType === "mouse") light(null);
  });

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { target } = event;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (target.closest("dialog, textarea, select, input[type=text]")) return;
    const activates = key === " " || key === "Enter";
    const grid = target.closest("[role=grid]");
    if (grid && key in GRID_MOVES) moveInGrid(grid, target, GRID_MOVES[key]);
    else if (key === " " && target.dataset.queen === "fixed") sendFor(byId("play"));
    else if (grid && activates) sendFor(target);
    else if (target.id === "tree" && (activates || NAVIGATION.test(key))) send("tree-key", key);
    else if (NAVIGATION.test(key) && target.matches("[type=range], [type=radio], .scrolls")) return;
    else if (activates && target.matches("button, summary, a, input:not([type=range])")) return;
    else if (key === " " || key === "k") sendFor(byId("play"));
    else if (key in SHORTCUTS) send(SHORTCUTS[key][0], SHORTCUTS[key][1] ?? "");
    else return;
    event.preventDefault();
  });
}

/** Scrolls to what a click has changed, if that is out of sight. A figure never scrolls its post. */
function reveal({ command, value }) {
  const changesBoard = ["start", "solution", "preset", "grid"].includes(command);
  const element = command === "panel" ? byId(`${value}-panel`) : changesBoard && byId("stage");
  if (!element || element.hidden || parent !== window) return;
  const { top } = element.getBoundingClientRect();
  if (top < -MARGIN || top > innerHeight - MARGIN) element.scrollIntoView({ block: "nearest" });
}

/** A grid is one stop for Tab, and the arrows move within it. */
function moveInGrid(grid, cell, [across, down]) {
  const cells = [...grid.querySelectorAll("[data-command]")];
  const size = Math.sqrt(cells.length);
  const index = cells.indexOf(cell);
  const clamp = (value) => Math.min(Math.max(value, 0), size - 1);
  const next = cells[clamp(Math.floor(index / size) + down) * size + clamp((index % size) + across)];
  for (const each of grid.querySelectorAll("[tabindex='0']")) each.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}
