/**
 * Keeps the canvas at one pixel for each of the screen's, at any display scale.
 * @param {Wasm} wasm
 * @param {HTMLCanvasElement} canvas
 * @returns {() => void} Call it before drawing. Resizing clears the canvas, so any other time flickers.
 */
export function watchDisplay(wasm, canvas) {
  let { width, height } = canvas.getBoundingClientRect();
  /** @type {ResizeObserverSize | undefined} */
  let exact;
  const observer = new ResizeObserver(([entry]) => {
    ({ width, height } = entry.contentRect);
    exact = entry.devicePixelContentBoxSize?.[0];
  });
  const hasExactSizes = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  observer.observe(canvas, { box: hasExactSizes ? "device-pixel-content-box" : "content-box" });

  /**
   * Only the browser knows which way it rounded, but under device emulation it reports the wrong scale.
   * @param {number} points
   * @param {number} reported
   */
  const pixels = (points, reported = NaN) => {
    const estimate = points * devicePixelRatio;
    return Math.max(1, Math.abs(reported - estimate) <= 1 ? reported : Math.round(estimate));
  };

  return () => {
    const pixelWidth = pixels(width, exact?.inlineSize);
    const pixelHeight = pixels(height, exact?.blockSize);
    if (canvas.width !== pixelWidth) canvas.width = pixelWidth;
    if (canvas.height !== pixelHeight) canvas.height = pixelHeight;
    wasm._resized(Math.max(1, width), Math.max(1, height), pixelWidth, pixelHeight);
  };
}
