const REMEMBERED = "quermesse-page-language";

/** @param {string} tag */
const primary = (tag) => tag.toLowerCase().split("-")[0];

/** @param {string} wanted */
function closest(wanted) {
  const known = Object.keys(TEXTS);
  return (
    known.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ??
    known.find((tag) => primary(tag) === primary(wanted))
  );
}

function remembered() {
  try {
    return localStorage.getItem(REMEMBERED);
  } catch {
    return null;
  }
}

/** The link's language, else the one last played in, else the browser's, else English. */
export function preferredLanguage() {
  const wanted = [new URLSearchParams(location.search).get("lang"), remembered(), ...navigator.languages];
  return wanted.map((tag) => closest(tag ?? "")).find(Boolean) ?? "en";
}

/** @param {string} tag */
export function rememberLanguage(tag) {
  try {
    localStorage.setItem(REMEMBERED, tag);
  } catch {
    // The game warns about storage itself, and this is only a nicety.
  }
}

/**
 * Fills every element that names a text in `data-text`, and names the app for installing.
 * @param {string} tag
 */
export function translatePage(tag = document.documentElement.lang) {
  document.documentElement.lang = tag;
  document.querySelector("link[rel=manifest]")?.setAttribute("href", LANGUAGES[tag].manifest.url);
  for (const element of document.querySelectorAll("[data-text]")) {
    const key = element.getAttribute("data-text") ?? "";
    element.textContent = TEXTS[tag]?.[key] ?? TEXTS.en[key];
  }
}
