// Keeps the site for when there is no network. Each version has a cache of its own, and every asset is named
// by its contents, so no page can be given another version's. Nothing here ever reloads a page.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
// One origin may host several fairs.
const PREFIX = `quermesse ${PAGE} `;
const CACHE = PREFIX + VERSION;
const PATIENCE_MS = 3000;

/** @param {Record<string, Asset>} assets */
async function keep(assets) {
  const cache = await caches.open(CACHE);
  const keepOne = async (/** @type {Asset} */ { url, bytes }) => {
    if (await cache.match(url)) return;
    const response = (await caches.match(url)) ?? (await fetch(url));
    // A hotel's sign-in page answers for every address.
    const whole = response.ok && (await response.clone().arrayBuffer()).byteLength === bytes;
    if (!whole) throw new Error(`${url} did not arrive whole`);
    await cache.put(url, response);
  };
  await Promise.all(Object.values(assets).map(keepOne));
}

/** English, and any that an earlier version has kept. */
async function languagesToKeep() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const isKept = (/** @type {string} */ tag) => kept.flat().some(({ url }) => url.startsWith(`${PAGE}assets/${tag}.`));
  return Object.keys(LANGUAGES).filter((tag) => tag === "en" || isKept(tag));
}

// The page goes in last, so a cache that has one is complete.
async function install() {
  await Promise.all([keep(ASSETS), ...(await languagesToKeep()).map((tag) => keep(LANGUAGES[tag]))]);
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(VERSION)) throw new Error("The page is of another version");
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put(PAGE, new Response(page, { headers }));
  await worker.skipWaiting();
}

// The version before stays, since a page that is open may still want its sound or its language.
async function tidy() {
  let spared = false;
  for (const cacheName of (await caches.keys()).reverse()) {
    if (!cacheName.startsWith(PREFIX) || cacheName === CACHE) continue;
    if (!spared && (await caches.match(PAGE, { cacheName }))) spared = true;
    else await caches.delete(cacheName);
  }
}

/**
 * The newest, if the network gives it soon enough.
 * @param {Request} request
 */
async function openPage(request) {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) return fetch(request);
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request).catch(() => undefined), patience]);
  return fresh && fresh.status < 400 ? fresh : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(tidy()));
worker.addEventListener("message", (event) => {
  if (Object.hasOwn(LANGUAGES, event.data)) event.waitUntil(keep(LANGUAGES[event.data]).catch(() => {}));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && [PAGE, `${PAGE}index.html`].includes(address)) {
    event.respondWith(openPage(request));
  } else if (address.startsWith(`${PAGE}assets/`)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
