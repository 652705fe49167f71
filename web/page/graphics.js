/**
 * Opens the canvas's context, which takes a while, as the game downloads. Later calls get this same one.
 * @param {HTMLCanvasElement} canvas
 */
export function openGraphics(canvas) {
  // This asks the browser to bring a lost context back.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  // 3D scenes have a target of their own, with its depth and its samples.
  return canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
}
