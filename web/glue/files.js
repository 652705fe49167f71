/** @import { Bridge } from "./bridge.js" */

// As FileOpened::Problem numbers them.
const Problem = { none: 0, tooLarge: 1, unreadable: 2 };
const DOWNLOAD_LIFETIME_MS = 60_000;

/** @param {Bridge} bridge @param {File | undefined} file */
async function open(bridge, file) {
  if (!file) return;
  const tooLarge = file.size > bridge.limits.fileBytes;
  const contents = tooLarge ? null : await file.arrayBuffer().catch(() => null);
  bridge.post(file.name);
  bridge.post(new Uint8Array(contents ?? new ArrayBuffer(0)));
  bridge.wasm._file_opened(contents ? Problem.none : tooLarge ? Problem.tooLarge : Problem.unreadable);
}

/**
 * Picking, dropping and downloading files.
 * @param {Bridge} bridge
 */
export function filesHost(bridge) {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", () => {
    open(bridge, picker.files?.[0]);
    // Otherwise picking the same file again would be no change.
    picker.value = "";
  });

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(bridge, event.dataTransfer?.files[0]);
  });

  return {
    pickFile: () => picker.click(),
    /** @type {(...numbers: number[]) => void} */
    exportFile(name, nameSize, bytes, size) {
      const download = bridge.text(name, nameSize);
      const href = URL.createObjectURL(
        new Blob([bridge.bytes(bytes, size)], { type: "application/octet-stream" }),
      );
      Object.assign(document.createElement("a"), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
      bridge.post(download);
      bridge.wasm._file_exported();
    },
  };
}
