// Part of the page itself, so that it can report whatever else fails to arrive.
import { preferredLanguage, rememberLanguage, translatePage } from "./language.js";

const FONTS = [
  { family: "Quermesse Display", weight: "900", asset: ASSETS.display },
  { family: "Quermesse Body", weight: "700", asset: ASSETS.body },
];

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
const totalBytes = FONTS.reduce((sum, { asset }) => sum + asset.bytes, ASSETS.wasm.bytes);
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
  progress.style.setProperty("--done", `${percent}%`);
  progress.setAttribute("aria-valuenow", String(percent));
}

/**
 * Reads the bytes itself, which gives true progress and works whatever type the host calls the file.
 * @param {Asset} asset
 */
async function download({ url, bytes }) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
  const contents = new Uint8Array(bytes);
  const reader = response.body.getReader();
  let filled = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (filled + chunk.value.length > bytes) throw new Error(`${url}: longer than ${bytes} bytes`);
    contents.set(chunk.value, filled);
    filled += chunk.value.length;
    advance(chunk.value.length);
  }
  if (filled < bytes) throw new Error(`${url}: only ${filled} of ${bytes} bytes`);
  return contents;
}

/** @param {(typeof FONTS)[number]} font */
async function loadFont({ family, weight, asset }) {
  document.fonts.add(await new FontFace(family, await download(asset), { weight }).load());
}

async function open() {
  if (!window.WebAssembly || !window.WebGL2RenderingContext) return fail("page.no_webgl");
  /** @type {Promise<typeof import("../glue/main.js")>} */
  const glue = import(ASSETS.glue.url);
  const arrived = await Promise.all([glue, download(ASSETS.wasm), ...FONTS.map(loadFont)]).catch((error) =>
    fail("page.download_failed", error),
  );
  if (!arrived) return;
  const [{ start }, code] = arrived;
  const started = await start(code, {
    canvas: element("game", HTMLCanvasElement),
    field: element("typing", HTMLInputElement),
    onLanguage(tag) {
      rememberLanguage(tag);
      translatePage(tag);
    },
    onFirstFrame: () => (curtain.dataset.state = "open"),
    onCrash: (error) => fail("page.crashed", error),
  });
  if (!started) fail("page.no_webgl");
}

translatePage(preferredLanguage());
element("retry", HTMLButtonElement).addEventListener("click", () => location.reload());
open().catch((error) => fail("page.crashed", error));
