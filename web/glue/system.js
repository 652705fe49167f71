/** @import { Bridge } from "./bridge.js" */

const MOST_LANGUAGES = 16;
const LONGEST_QUERY_VALUE = 4096;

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
  document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}

/**
 * The small things that the game asks of the browser.
 * @param {Bridge} bridge
 * @param {(tag: string) => void} onLanguage
 */
export function systemHost(bridge, onLanguage) {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const coarsePointer = matchMedia("(pointer: coarse)");
  /** @param {Event} event */
  const askFirst = (event) => event.preventDefault();
  return {
    // It listens only while it must, since a listener keeps the page out of the back button's cache.
    /** @param {number} on */
    guardLeaving: (on) => (on ? addEventListener : removeEventListener)("beforeunload", askFirst),
    /** @param {number} address @param {number} size */
    copyText(address, size) {
      const text = bridge.text(address, size);
      if (navigator.clipboard) navigator.clipboard.writeText(text).catch(() => copyBySelection(text));
      else copyBySelection(text);
    },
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
    /** @param {number} address @param {number} size */
    setLanguage: (address, size) => onLanguage(bridge.text(address, size)),
    postLanguages() {
      const tags = navigator.languages.slice(0, MOST_LANGUAGES);
      for (const tag of tags) bridge.post(tag);
      return tags.length;
    },
    /** @param {number} name @param {number} size */
    postQuery(name, size) {
      const value = new URLSearchParams(location.search).get(bridge.text(name, size)) ?? "";
      bridge.post(value.slice(0, LONGEST_QUERY_VALUE));
    },
    prefersReducedMotion: () => reducedMotion.matches,
    prefersTouch: () => coarsePointer.matches,
    unixSeconds: () => Date.now() / 1000,
    /** @param {number} address @param {number} size */
    fillRandomly: (address, size) => void crypto.getRandomValues(bridge.bytes(address, size)),
  };
}
