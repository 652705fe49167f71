/** @import { Bridge } from "./bridge.js" */
import { reportKey } from "./keyboard.js";

// The field is never empty, because a phone reports Backspace only when there is something to delete.
const FILLER = "\u200b";

/**
 * Typing goes through an unseen input element, which brings dead keys, input methods, paste and a
 * phone's keyboard. The game draws the text.
 * @param {Bridge} bridge
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLInputElement} field
 */
export function textEntryHost(bridge, canvas, field) {
  /** @param {string} text */
  function enter(text) {
    const { pastedCharacters } = bridge.limits;
    field.value = FILLER;
    if (!text || field.hidden) return;
    // The first cut is cheap, and the second keeps surrogate pairs whole.
    bridge.post([...text.slice(0, 2 * pastedCharacters)].slice(0, pastedCharacters).join(""));
    bridge.wasm._text_entered();
  }
  const enterTyped = () => enter(field.value.replaceAll(FILLER, ""));

  /** @param {string} text */
  function compose(text) {
    bridge.post(text.replaceAll(FILLER, ""));
    bridge.wasm._text_composed();
  }

  field.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || enterTyped());
  field.addEventListener("compositionupdate", ({ data }) => compose(data));
  field.addEventListener("compositionend", () => {
    compose("");
    enterTyped();
  });
  field.addEventListener("paste", (event) => {
    event.preventDefault();
    enter(event.clipboardData?.getData("text/plain") ?? "");
  });
  field.addEventListener("beforeinput", (event) => {
    if (event.isComposing || event.inputType !== "deleteContentBackward") return;
    event.preventDefault();
    for (const down of [true, false]) reportKey(bridge, { code: "Backspace" }, down);
  });
  // iOS shows its keyboard only for a focus made during a touch.
  canvas.addEventListener("touchend", () => field.hidden || field.focus({ preventScroll: true }));

  return {
    /** @type {(...box: number[]) => void} */
    beginTextEntry(x, y, width, height) {
      Object.assign(field.style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
      if (!field.hidden) return;
      Object.assign(field, { hidden: false, value: FILLER });
      field.focus({ preventScroll: true });
    },
    endTextEntry() {
      field.hidden = true;
      field.blur();
    },
  };
}
