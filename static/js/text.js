// The language and the theme, and the text of everything that never changes.

const LANGUAGES = ["en", "pl"];
const root = document.documentElement;
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
let catalogue;

export const byId = (id) => document.getElementById(id);

export function say(key, values = {}) {
  let text = catalogue[key];
  if (typeof text !== "string") text = text[new Intl.PluralRules(root.lang).select(values.count)];
  return text.replace(/\{(\w+)\}/g, (_, name) =>
    typeof values[name] === "number" ? number(values[name]).replace("-", "−") : values[name],
  );
}

export const number = (value) => value.toLocaleString(root.lang);

export function setLanguage(wish) {
  const wishes = [wish ?? "", ...navigator.languages].map((tag) => tag.split(/[-_]/)[0]);
  const language = wishes.find((each) => LANGUAGES.includes(each)) ?? LANGUAGES[0];
  if (catalogue && language === root.lang) return;
  root.lang = language;
  catalogue = JSON.parse(byId(`text-${language}`).textContent);
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.dataset.text);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label));
    if (element.localName === "button") element.title = say(element.dataset.label);
  }
  const other = LANGUAGES.find((each) => each !== language);
  byId("language").lang = byId("language").dataset.value = other;
}

export function setTheme(wish) {
  root.dataset.theme = wish ?? "";
  const dark = wish === "dark" || (wish !== "light" && darkScheme.matches);
  byId("theme").dataset.value = dark ? "light" : "dark";
}

darkScheme.addEventListener("change", () => setTheme(root.dataset.theme));
