/** @import { Bridge } from "./bridge.js" */

// The code of any key that an input method has consumed.
const CONSUMED = 229;
// Stands in until the layout is known; letters and digits are named by their codes.
const US_LABELS = {
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

/** @param {string} key */
const isCharacter = (key) => [...key].length === 1;

/**
 * Shortcuts stay the browser's, and so does whatever types into a field.
 * @param {KeyboardEvent} event
 */
function isForBrowser({ ctrlKey, metaKey, altKey, shiftKey, code, key, target }) {
  // The game deletes, whatever else is held; were the field to do so too, more would go.
  if (key === "Backspace" || key === "Delete") return !(target instanceof HTMLInputElement) && (ctrlKey || metaKey);
  if (ctrlKey || metaKey || altKey || /^(F\d+|Browser.*|Media.*|AudioVolume.*)$/.test(code)) return true;
  const types = isCharacter(key) || key === "Dead" || (key === "Insert" && shiftKey);
  return target instanceof HTMLButtonElement || (target instanceof HTMLInputElement && types);
}

/**
 * @param {Bridge} bridge
 * @param {Pick<KeyboardEvent, "code"> & Partial<KeyboardEvent>} event
 * @param {boolean} down
 */
export function reportKey(
  bridge,
  { code, repeat = false, shiftKey = false, ctrlKey = false, metaKey = false },
  down,
) {
  bridge.post(code);
  bridge.wasm._key_changed(down, repeat, shiftKey, ctrlKey || metaKey);
}

/** @param {Bridge} bridge */
export function listenToKeys(bridge) {
  /** @type {Set<string>} */
  const held = new Set();

  addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === CONSUMED) return;
    // A phone's keyboard has no physical keys, but it names Enter and Backspace.
    const code = event.code || (["Enter", "Backspace"].includes(event.key) ? event.key : "");
    if (!code) return;
    if (!isForBrowser(event)) event.preventDefault();
    held.add(code);
    reportKey(bridge, event.code ? event : { code }, true);
  });

  addEventListener("keyup", (event) => {
    const code = event.code || event.key;
    if (held.delete(code)) reportKey(bridge, event.code ? event : { code }, false);
    if (event.key !== "Meta") return;
    // macOS sends no release for keys let go while Command was down.
    for (const stuck of held) reportKey(bridge, { code: stuck }, false);
    held.clear();
  });

  addEventListener("blur", () => held.clear());
}

/**
 * Labels come from the browser where it knows the layout, and otherwise from what the player types.
 * @param {Bridge} bridge
 */
export function keyLabelHost(bridge) {
  const labels = new Map(Object.entries(US_LABELS));
  const readLayout = () =>
    navigator.keyboard
      ?.getLayoutMap()
      .then((layout) => layout.forEach((key, code) => labels.set(code, key)))
      // A page in a frame is refused, and goes on learning from key presses.
      .catch(() => {});
  readLayout();
  addEventListener("focus", readLayout);
  addEventListener("keydown", ({ code, key, shiftKey, altKey, ctrlKey }) => {
    if (isCharacter(key) && key !== " " && !shiftKey && !altKey && !ctrlKey) labels.set(code, key);
  });

  return {
    /** @param {number} address @param {number} size */
    postKeyLabel(address, size) {
      const code = bridge.text(address, size);
      const [, kind, own = ""] = /^(Key|Digit|Numpad)(.*)$/.exec(code) ?? [];
      // AZERTY's digits need Shift but are known by their numbers, and the keypad's are not the row's.
      const label = kind === "Digit" ? own : kind === "Numpad" ? "" : (labels.get(code) ?? own);
      bridge.post(isCharacter(label.toUpperCase()) ? label.toUpperCase() : label);
    },
  };
}
