// Starts PyScript. Left alone, it would ask for each file only when the one before has arrived,
// and would hang on a failure. So all the downloads start here, where they can be watched.

import { standInForIndexedDB } from "./storage.js";

const STALL = 20000;
const absolute = (path) => new URL(path, location.href).href;

/** `runtime` is written by the build: the modules, PyScript's entry, and the other files' sizes. */
export function boot(runtime, { onProgress, onFailure }) {
  const total = Object.values(runtime.files).reduce((sum, size) => sum + size);
  const nativeFetch = fetch;
  let received = 0;
  let watchdog;

  function alive(bytes) {
    clearTimeout(watchdog);
    watchdog = setTimeout(onFailure, STALL);
    onProgress((received += bytes) / total);
  }

  async function download(path) {
    const response = await nativeFetch(path);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    const counter = new WritableStream({ write: (chunk) => alive(chunk.length) });
    response.clone().body.pipeTo(counter).catch(onFailure);
    return response;
  }

  alive(0);
  standInForIndexedDB();
  const downloads = new Map(Object.keys(runtime.files).map((path) => [absolute(path), download(path)]));
  window.fetch = (resource, options) => {
    const started = downloads.get(absolute(resource));
    downloads.delete(absolute(resource));
    return started ?? nativeFetch(resource, options);
  };
  addEventListener("unhandledrejection", onFailure);
  for (const href of runtime.modules) {
    const preload = { rel: "modulepreload", href, onerror: onFailure };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }
  Promise.all([...downloads.values(), import(absolute(runtime.entry))]).catch(onFailure);
}
