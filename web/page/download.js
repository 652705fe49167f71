/**
 * Reads the bytes itself, which gives true progress and works whatever type the host calls the file.
 * @param {Asset} asset
 * @param {(bytes: number) => void} advance
 */
export async function download({ url, bytes }, advance) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
  const contents = new Uint8Array(bytes);
  const reader = response.body.getReader();
  let filled = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (filled + chunk.value.length > bytes) throw new Error(`${url}: longer than ${bytes} bytes`);
    contents.set(chunk.value, filled);
    filled += chunk.value.length;
    advance(chunk.value.length);
  }
  if (filled < bytes) throw new Error(`${url}: only ${filled} of ${bytes} bytes`);
  return contents;
}

/**
 * It stands for every weight, so that no browser thickens it.
 * @param {string} name
 * @param {Asset} asset
 * @param {(bytes: number) => void} advance
 */
export async function loadFont(name, asset, advance) {
  const face = new FontFace(`Quermesse ${name}`, await download(asset, advance), { weight: "100 900" });
  document.fonts.add(await face.load());
}
