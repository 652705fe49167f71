/** @import { Bridge } from "./bridge.js" */
/** @import { Packs } from "../page/packs.js" */

const MOST_LANGUAGES = 16;
// As Browser::fetch_language numbers them.
const Download = { coming: 0, arrived: 1, failed: 2 };

/**
 * @param {Bridge} bridge
 * @param {Packs} packs
 * @param {(tag: string) => void} onLanguage
 */
export function languagesHost(bridge, packs, onLanguage) {
  let waiting = false;
  return {
    awaitsLanguage: () => waiting,
    /** @param {number} address @param {number} size */
    fetchLanguage(address, size) {
      const pack = packs.poll(bridge.text(address, size));
      waiting = pack === "coming";
      if (typeof pack === "string") return Download[pack];
      bridge.post(pack);
      return Download.arrived;
    },
    /** @param {number} address @param {number} size */
    setLanguage: (address, size) => onLanguage(bridge.text(address, size)),
    postLanguages() {
      const tags = navigator.languages.slice(0, MOST_LANGUAGES);
      for (const tag of tags) bridge.post(tag);
      return tags.length;
    },
  };
}
