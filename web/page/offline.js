/** Has the worker keep this version, and the language in use, for when there is no network. */
export async function keepOffline() {
  try {
    const { installing, waiting, active } = await navigator.serviceWorker.register("./offline.js");
    for (const worker of [installing, waiting, active]) worker?.postMessage(document.documentElement.lang);
  } catch {
    // Plain HTTP and private windows have no workers, and the fair plays on without one.
  }
}
