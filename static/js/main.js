// The shell around Python. It queues the reader's commands until Python takes over.

import { setAddress } from "./address.js";
import "./board.js";
import { boot } from "./boot.js";
import { offerHeight, watchView } from "./figure.js";
import { listen } from "./input.js";
import { isOn, linkText } from "./link.js";
import { preview, previewedKeys } from "./preview.js";
import { eraseStill, restingState } from "./still.js";
import { byId, say, setLanguage, setTheme } from "./text.js";

const root = document.documentElement;
const runtime = JSON.parse(byId("runtime").textContent);
const backlog = [];
let python = null;
let booting = false;

const isFigure = () => root.hasAttribute("data-embed");

function send(command, value) {
  if (python) return python(command, value);
  backlog.push([command, value]);
  preview(command, value);
}

function explainEmptyPanels(key) {
  for (const note of document.querySelectorAll(".until-python")) {
    note.textContent = say((note.dataset.text = key));
  }
}

function wake() {
  if (booting || location.protocol === "file:") return;
  booting = true;
  byId("main").dataset.state = "loading";
  byId("loading").hidden = false;
  explainEmptyPanels("loading.panel");
  boot(runtime, {
    onProgress: (fraction) => (byId("loading-progress").value = fraction),
    onFailure() {
      if (python) return;
      byId("main").dataset.state = "error";
      byId("alert").textContent = say("loading.failed");
      [byId("loading").hidden, byId("retry").hidden] = [true, false];
    },
  });
}

function retry() {
  history.replaceState({ wake: true }, "", `#${new URLSearchParams([...previewedKeys()])}`);
  location.reload();
}

window.queensShell = {
  site: location.href.replace(/[?#].*/, ""),
  language: () => root.lang,
  setAddress,
  appear(language, theme, embed) {
    setLanguage(language);
    setTheme(theme);
    root.toggleAttribute("data-embed", embed);
  },
  /** Python says where commands go from now on, and gets those that have waited. */
  handOver(receiver) {
    python = receiver;
    eraseStill();
    root.dataset.python = "";
    byId("loading").hidden = byId("retry").hidden = true;
    // A figure stores nothing on the reader's device.
    if (!isFigure() && parent === window) navigator.serviceWorker?.register("sw.js").catch(() => {});
    return JSON.stringify(backlog);
  },
};

send("open", linkText(location.href));
byId("file-hint").hidden = location.protocol !== "file:";
listen((command, value) => {
  wake();
  send(command, value);
});
byId("retry").addEventListener("click", retry);
byId("share-dialog").addEventListener("close", () => send("share-close", ""));
addEventListener("hashchange", ({ newURL }) => {
  byId("share-dialog").close();
  wake();
  send("open", linkText(newURL));
});
watchView((welcome) => {
  send("watch", String(+welcome));
  if (welcome && isOn(previewedKeys().get("autoplay"))) wake();
});
if (parent !== window) offerHeight();

if (isFigure() && !history.state?.wake) {
  byId("main").dataset.state = restingState(previewedKeys());
  explainEmptyPanels("loading.asleep");
  addEventListener("click", ({ target }) => target.closest("a") || wake());
  addEventListener("keydown", ({ key }) => /^(Tab|Shift|Control|Alt|Meta)$/.test(key) || wake());
} else {
  wake();
}
