// Starts PyScript. Left alone, it would ask for each file only when the one before has arrived,
// and would hang on a failure. So all the downloads start here, where they can be watched.

import { standInForIndexedDB } from "./storage.js";

const STALL = 20000;
const PATIENCE = 4000;
const nativeFetch = fetch;

const absolute = (path) => new URL(path, location.href).href;
const message = (name, values = {}) => ({ key: `loading.${name}`, values });

/** Asks the host itself, not the browser's cache. Gives null if there is no answer in time. */
function ask(path, options) {
  const signal = AbortSignal.timeout(PATIENCE);
  return nativeFetch(path, { cache: "reload", signal, ...options }).catch(() => null);
}

/** Gives null if a reload would bring a page, and otherwise a message that says why not. */
export async function checkSite() {
  const page = await ask(location.href);
  if (page?.ok) return null;
  // An answer that may not be read, as after a move to another domain, is still an answer.
  if (!page && (await ask(location.href, { mode: "no-cors" }))) return null;
  return message(navigator.onLine ? "unreachable" : "offline");
}

async function isReplaced(runtime) {
  const html = await ask(location.href).then((page) => page?.text()).catch(() => null);
  const latest = new DOMParser().parseFromString(html, "text/html").getElementById("runtime");
  return latest && Object.keys(runtime.files).some((path) => !latest.textContent.includes(path));
}

/** The browser does not say why a module failed, so the file is asked for once more. */
async function explain(file) {
  const response = await ask(file);
  if (!response) {
    const isRefused = origin === "null" && (await ask(file, { mode: "no-cors" }));
    return message(isRefused ? "no-cors" : "failed");
  }
  response.body?.cancel();
  if (!response.ok) return message("missing", { file, status: String(response.status) });
  const type = response.headers.get("Content-Type") ?? "";
  const isWrongType = file.endsWith(".js") && !/(java|ecma)script/i.test(type);
  return isWrongType ? message("wrong-type", { file, type }) : message("failed");
}

/** Browsers compile WebAssembly only if it has the right type, which not every host gives it. */
function withRightType(response, path) {
  const type = "application/wasm";
  if (!path.endsWith(".wasm") || response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}

/** Not every browser preloads modules. In those that do not, a failure shows only later. */
function preload(href, onerror) {
  const link = { rel: "modulepreload", href, onerror };
  document.head.append(Object.assign(document.createElement("link"), link));
}

/**
 * `runtime` is written by the build: the modules, PyScript's entry, the rest of the page, and the
 * other files' sizes. `onFailure` gets the key of a text and its values. `onNewRelease` must reload
 * the page, whose own files are gone.
 */
export function boot(runtime, { onProgress, onRest, onFailure, onNewRelease }) {
  const total = Object.values(runtime.files).reduce((sum, size) => sum + size);
  const responses = new Map();
  let received = 0;
  let watchdog;
  let hasFailed = false;

  function alive(bytes) {
    if (hasFailed) return;
    clearTimeout(watchdog);
    const silence = message(received + bytes < total ? "stalled" : "crashed");
    watchdog = setTimeout(() => onFailure(silence), STALL);
    onProgress((received += bytes) / total);
  }

  async function download(path) {
    const response = nativeFetch(path).then((answer) => {
      if (!answer.ok) throw new Error(`${path}: ${answer.status}`);
      return withRightType(answer, path);
    });
    responses.set(absolute(path), response);
    const counter = new WritableStream({ write: (chunk) => alive(chunk.length) });
    await (await response).clone().body.pipeTo(counter);
  }

  async function lose(file) {
    if (hasFailed) return;
    hasFailed = true;
    clearTimeout(watchdog);
    const [isOld, why] = await Promise.all([isReplaced(runtime), explain(file)]);
    if (isOld) onNewRelease();
    else onFailure(why);
  }

  alive(0);
  standInForIndexedDB();
  window.fetch = (resource, options) => {
    const started = responses.get(absolute(resource));
    responses.delete(absolute(resource));
    return started ?? nativeFetch(resource, options);
  };
  for (const file of Object.keys(runtime.files)) download(file).catch(() => lose(file));
  for (const file of runtime.modules) preload(file, () => lose(file));
  // Python paints the whole page, so the rest of it must be there first.
  fetch(runtime.rest).then((response) => response.json()).then(onRest).then(
    () => import(absolute(runtime.entry)).catch(() => lose(runtime.entry)),
    () => lose(runtime.rest),
  );
  // A lost file makes PyScript throw too. The pause lets the file, which says more, be first.
  addEventListener("unhandledrejection", () => {
    setTimeout(() => hasFailed || onFailure(message("crashed")), 500);
  });
}
