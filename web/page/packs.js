import { download, loadFont } from "./download.js";

/** Each language's texts and font, downloaded when it is first wanted. */
export class Packs {
  /** @type {Map<string, Uint8Array | "coming" | "failed">} */
  #known = new Map([["en", new Uint8Array()]]);

  /**
   * It never rejects: the game says what went wrong.
   * @param {string} tag
   * @param {(bytes: number) => void} advance
   */
  async fetch(tag, advance = () => {}) {
    const { texts, font } = LANGUAGES[tag];
    if (!texts || this.#known.has(tag)) return;
    this.#known.set(tag, "coming");
    const both = Promise.all([download(texts, advance), font && loadFont(tag, font, advance)]);
    this.#known.set(tag, (await both.catch(() => undefined))?.[0] ?? "failed");
  }

  /**
   * Begins the download if need be. A failure is told once, so asking again tries again.
   * @param {string} tag
   */
  poll(tag) {
    this.fetch(tag);
    const state = this.#known.get(tag) ?? "failed";
    if (state === "failed") this.#known.delete(tag);
    return state;
  }
}
