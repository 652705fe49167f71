/** @import { Bridge } from "./bridge.js" */
import { reportKey } from "./keyboard.js";

// In TextPurpose's order, after `plain`.
const KINDS = ["username", "current-password", "new-password"];

/**
 * An unseen form for nicknames and passwords. Unlike the plain field, its inputs hold what the game's do,
 * which is what password managers look for. The game is told how each edit changed the text.
 * @param {Bridge} bridge
 * @param {HTMLInputElement} plain The field that its inputs are copies of.
 * @param {(text: string) => void} enter
 */
export function credentialsForm(bridge, plain, enter) {
  const form = document.createElement("form");
  form.addEventListener("submit", (event) => event.preventDefault());
  /** @type {HTMLInputElement | undefined} */
  let active;
  let known = "";
  let composing = false;

  /** @param {string} text */
  function reportEdit(text) {
    const [before, after] = [[...known], [...text]];
    known = text;
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    for (let left = before.length; left > same; left--) {
      for (const down of [true, false]) reportKey(bridge, { code: "Backspace" }, down);
    }
    enter(after.slice(same).join(""));
  }

  const inputs = KINDS.map((kind, index) => {
    const input = /** @type {HTMLInputElement} */ (plain.cloneNode());
    Object.assign(input, { id: kind, name: kind, autocomplete: kind, type: index ? "password" : "text", hidden: false });
    input.addEventListener("compositionstart", () => (composing = true));
    input.addEventListener("compositionend", () => (composing = false));
    // The caret and the selection are the game's.
    input.addEventListener("beforeinput", ({ inputType }) => {
      if (inputType === "insertText") input.setSelectionRange(input.value.length, input.value.length);
    });
    input.addEventListener("input", (event) => {
      if (!active) return;
      const { inputType } = /** @type {InputEvent} */ (event);
      const text = input.value.slice(0, bridge.limits.pastedCharacters);
      if (inputType && inputType !== "insertReplacementText") return input === active && reportEdit(text);
      if (input === active) known = text;
      bridge.post(text);
      bridge.wasm._text_filled(index + 1);
    });
    return input;
  });

  return {
    inputs,
    /** @param {number} purpose @param {string} text */
    open(purpose, text) {
      const input = inputs[purpose - 1];
      const last = inputs[purpose === KINDS.length ? 2 : 1];
      if (!form.isConnected) plain.after(form);
      // A form that asks for both passwords would be taken for one that changes it.
      for (const each of [inputs[0], last]) if (!each.isConnected) form.append(each);
      const moved = input !== active;
      active = undefined;
      if (moved) input.focus({ preventScroll: true });
      for (const each of inputs) {
        each.style.pointerEvents = each === input ? "auto" : "";
        if (each !== inputs[0] && each !== last) each.remove();
      }
      if (moved || !composing) input.value = known = text;
      return (active = input);
    },
    close() {
      active = undefined;
      composing = false;
      for (const input of inputs.slice(1)) input.value = "";
      form.remove();
      form.replaceChildren();
    },
  };
}
