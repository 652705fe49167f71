/** @import { Bridge } from "./bridge.js" */

/**
 * The clipboard's own interface needs HTTPS, so play over a home network takes the old way.
 * @param {string} text
 */
function copyBySelection(text) {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "unseen",
  });
  document.body.append(area);
  area.select();
  // iOS selects nothing without this.
  area.setSelectionRange(0, text.length);
  document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}

/**
 * The small things that the game asks of the browser.
 * @param {Bridge} bridge
 */
export function systemHost(bridge) {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const coarsePointer = matchMedia("(pointer: coarse)");
  /** @param {Event} event */
  const askFirst = (event) => event.preventDefault();
  let copied = Promise.resolve();
  return {
    // It listens only while it must, since a listener keeps the page out of the back button's cache.
    /** @param {number} on */
    guardLeaving: (on) => (on ? addEventListener : removeEventListener)("beforeunload", askFirst),
    /** @param {number} address @param {number} size */
    copyText(address, size) {
      const text = bridge.text(address, size);
      if (navigator.clipboard) copied = navigator.clipboard.writeText(text).catch(() => copyBySelection(text));
      else copyBySelection(text);
    },
    hasGuide: () => "en" in GUIDES,
    // The rest need a gesture, which still counts in the frames that follow it.
    openGuide() {
      window.open(GUIDES[document.documentElement.lang] ?? GUIDES.en, "_blank", "noopener");
    },
    /** @param {number} address @param {number} size */
    openLink(address, size) {
      const url = bridge.text(address, size);
      // The new tab takes the focus, without which a copy that is under way would fail.
      copied.then(() => window.open(url, "_blank", "noopener,noreferrer"));
    },
    /** @type {(...numbers: number[]) => void} */
    share(text, textSize, url, size) {
      // Dismissing the sheet is a rejection too.
      navigator.share?.({ text: bridge.text(text, textSize), url: bridge.text(url, size) }).catch(() => {});
    },
    canShare: () => Boolean(navigator.share),
    isInsecure: () => !isSecureContext,
    canFullscreen: () => Boolean(document.fullscreenEnabled),
    isFullscreen: () => Boolean(document.fullscreenElement),
    /** @param {number} on */
    setFullscreen(on) {
      const change = on
        ? document.documentElement.requestFullscreen?.({ navigationUI: "hide" })
        : document.exitFullscreen?.();
      // A refusal shows in isFullscreen, which is all that the game goes by.
      change?.catch(() => {});
    },
    /** @param {number} address @param {number} size */
    setTitle(address, size) {
      document.title = bridge.text(address, size);
    },
    prefersReducedMotion: () => reducedMotion.matches,
    prefersTouch: () => coarsePointer.matches,
    unixSeconds: () => Date.now() / 1000,
    /** @param {number} address @param {number} size */
    fillRandomly: (address, size) => void crypto.getRandomValues(bridge.bytes(address, size)),
  };
}
