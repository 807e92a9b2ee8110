// Draws a link's position without Python. It searches nothing: the `still` key says it all.

import { isOn, squaresOf } from "./link.js";
import { byId, number, say } from "./text.js";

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

/** The `data-state` of a figure that nobody has touched yet. */
export function restingState(keys) {
  const key = keys.get("still")?.split("~")[3];
  return Object.keys(ENDINGS).find((state) => ENDINGS[state].includes(key)) ?? "paused";
}

export function eraseStill() {
  for (const id of ["under-pieces", "setting", "pieces"]) byId(id).replaceChildren();
  for (const square of byId("board").querySelectorAll("[aria-label]")) {
    for (const name of ["aria-label", "data-queen", "data-blocked"]) square.removeAttribute(name);
  }
}

export function showStill(keys, size) {
  const [path, tests, placements, key, tested, attacker, count, end] = (keys.get("still") ?? "").split("~");
  const [fixed, blocked, placed, [square], [from]] = [
    ...[keys.get("q"), keys.get("blocked"), path, tested, attacker],
  ].map((text) => squaresOf(text, size));

  byId("board").setAttribute("size", size);
  eraseStill();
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
  if (isOn(keys.get("attacked")) || byId("strategy-note").textContent) shade([...fixed, ...placed], size);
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

function shade(queens, size) {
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
