// Part of the page itself, so that it can report whatever else fails to arrive.
import { download, loadFont } from "./download.js";
import { openGraphics } from "./graphics.js";
import { preferredLanguage, rememberLanguage, translatePage } from "./language.js";
import { keepOffline } from "./offline.js";
import { Packs } from "./packs.js";

const FONTS = Object.entries({ Display: ASSETS.display, Body: ASSETS.body, Names: ASSETS.names });
const language = preferredLanguage();

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no #${id}`);
  return found;
}

const curtain = element("curtain", HTMLElement);
const progress = element("progress", HTMLElement);
const needed = [ASSETS.wasm, LANGUAGES[language].texts, LANGUAGES[language].font, ...FONTS.map(([, asset]) => asset)];
const totalBytes = needed.reduce((sum, asset) => sum + (asset?.bytes ?? 0), 0);
let arrivedBytes = 0;

/** @param {string} key @param {unknown} [cause] */
function fail(key, cause = "") {
  curtain.dataset.state = "failed";
  element("message", HTMLElement).dataset.text = key;
  element("cause", HTMLElement).textContent = cause instanceof Error ? cause.message : String(cause);
  translatePage();
}

/** @param {number} bytes */
function advance(bytes) {
  arrivedBytes += bytes;
  const percent = Math.min(100, Math.floor((100 * arrivedBytes) / totalBytes));
  // A whole bulb at a time.
  progress.style.setProperty("--done", `${percent - (percent % 10)}%`);
  progress.setAttribute("aria-valuenow", String(percent));
}

async function open() {
  if (!window.WebAssembly || !window.WebGL2RenderingContext) return fail("page.no_webgl");
  /** @type {Promise<typeof import("../glue/main.js")>} */
  const glue = import(ASSETS.glue.url);
  const packs = new Packs();
  const canvas = element("game", HTMLCanvasElement);
  const downloads = Promise.all([
    glue,
    download(ASSETS.wasm, advance),
    packs.fetch(language, advance),
    ...FONTS.map(([name, asset]) => loadFont(name, asset, advance)),
  ]).catch((error) => fail("page.download_failed", error));
  if (!openGraphics(canvas)) return fail("page.no_webgl");
  const arrived = await downloads;
  if (!arrived) return;
  const [{ start }, code] = arrived;
  const started = await start(code, {
    canvas,
    field: element("typing", HTMLInputElement),
    packs,
    onLanguage(tag) {
      rememberLanguage(tag);
      translatePage(tag);
      if (curtain.dataset.state === "open") keepOffline();
    },
    onFirstFrame() {
      curtain.dataset.state = "open";
      keepOffline();
    },
    onCrash: (error) => fail("page.crashed", error),
  });
  if (!started) fail("page.no_webgl");
}

translatePage(language);
element("retry", HTMLButtonElement).addEventListener("click", () => location.reload());
open().catch((error) => fail("page.crashed", error));
