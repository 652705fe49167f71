/** @import { Bridge } from "./bridge.js" */
import { credentialsForm } from "./credentials.js";
import { reportKey } from "./keyboard.js";

// The field is never empty, because a phone reports Backspace only when there is something to delete.
const FILLER = "\u200b";

/**
 * How much of the canvas's foot a phone's keyboard hides.
 * @param {HTMLCanvasElement} canvas
 */
function keyboardHeight(canvas) {
  if (!visualViewport || visualViewport.scale > 1) return 0;
  return Math.max(0, canvas.getBoundingClientRect().bottom - visualViewport.offsetTop - visualViewport.height);
}

/**
 * Typing goes through an unseen input element, which brings dead keys, input methods, paste and a
 * phone's keyboard. The game draws the text.
 * @param {Bridge} bridge
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLInputElement} field
 */
export function textEntryHost(bridge, canvas, field) {
  /** @type {HTMLInputElement | undefined} */
  let active;

  /** @param {string} text */
  function enter(text) {
    const { pastedCharacters } = bridge.limits;
    field.value = FILLER;
    if (!text || !active) return;
    // The first cut is cheap, and the second keeps surrogate pairs whole.
    bridge.post([...text.slice(0, 2 * pastedCharacters)].slice(0, pastedCharacters).join(""));
    bridge.wasm._text_entered();
  }
  const enterTyped = () => enter(field.value.replaceAll(FILLER, ""));
  const credentials = credentialsForm(bridge, field, enter);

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
  for (const input of [field, ...credentials.inputs]) {
    input.addEventListener("paste", (event) => {
      event.preventDefault();
      enter(event.clipboardData?.getData("text/plain") ?? "");
    });
    input.addEventListener("beforeinput", (event) => {
      if (event.isComposing || event.inputType !== "deleteContentBackward") return;
      event.preventDefault();
      for (const down of [true, false]) reportKey(bridge, { code: "Backspace" }, down);
    });
  }
  // iOS shows its keyboard only for a focus made during a touch.
  canvas.addEventListener("touchend", () => active?.focus({ preventScroll: true }));

  return {
    /** @type {(...numbers: number[]) => void} */
    beginTextEntry(x, y, width, height, purpose, text, size) {
      const box = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
      for (const input of [field, ...credentials.inputs]) Object.assign(input.style, box);
      if (purpose) {
        active = credentials.open(purpose, bridge.text(text, size));
        field.hidden = true;
      } else if (active !== field) {
        active = Object.assign(field, { hidden: false, value: FILLER });
        field.focus({ preventScroll: true });
        credentials.close();
      }
    },
    endTextEntry() {
      active = undefined;
      field.hidden = true;
      field.blur();
      credentials.close();
    },
    keyboardHeight: () => keyboardHeight(canvas),
  };
}
