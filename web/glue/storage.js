/** @import { Bridge } from "./bridge.js" */

const PREFIX = "quermesse/";
// Files are kept as the text they are. One that is not UTF-8 is kept a byte to a character, after this.
const RAW = "\0";

/** @param {Uint8Array} bytes */
function toItem(bytes) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    if (!text.startsWith(RAW)) return text;
  } catch {
    // Not text.
  }
  return RAW + Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** @param {string} item */
function toBytes(item) {
  if (!item.startsWith(RAW)) return new TextEncoder().encode(item);
  return Uint8Array.from(item.slice(RAW.length), (character) => character.charCodeAt(0));
}

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} from @param {string} to */
function rename(from, to) {
  const item = localStorage.getItem(from);
  if (item === null) throw new Error(`there is no ${from}`);
  if (from === to) return;
  try {
    localStorage.setItem(to, item);
    localStorage.removeItem(from);
  } catch {
    // There is no room for both copies.
    localStorage.removeItem(from);
    try {
      localStorage.setItem(to, item);
    } catch (error) {
      localStorage.setItem(from, item);
      throw error;
    }
  }
}

/** @param {Bridge} bridge */
export function storageHost(bridge) {
  /** @param {number} name @param {number} size */
  const key = (name, size) => PREFIX + bridge.text(name, size);

  /** @param {() => void} change */
  function attempt(change) {
    try {
      change();
      return true;
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      bridge.post(full ? "the browser's storage is full" : `the browser's storage refused: ${error}`);
      return false;
    }
  }

  return {
    /** @type {(...numbers: number[]) => boolean} */
    hasStored: (name, size) => read(key(name, size)) !== null,
    /** @type {(...numbers: number[]) => boolean} */
    postStored(name, size, maxBytes) {
      const item = read(key(name, size));
      const bytes = item !== null && item.length <= maxBytes + RAW.length && toBytes(item);
      if (!bytes || bytes.length > maxBytes) return false;
      bridge.post(bytes);
      return true;
    },
    /** @type {(...numbers: number[]) => boolean} */
    store: (name, nameSize, bytes, size) =>
      attempt(() => localStorage.setItem(key(name, nameSize), toItem(bridge.bytes(bytes, size)))),
    /** @type {(...numbers: number[]) => boolean} */
    renameStored: (from, fromSize, to, toSize) => attempt(() => rename(key(from, fromSize), key(to, toSize))),
  };
}
