/** @import { Bridge } from "./bridge.js" */

// In the order of qm::Face. The page loads both, and the system's fonts stand in for missing letters.
const FACES = ['700 SIZE "Quermesse Body"', '900 SIZE "Quermesse Display"'];
// Text is measured at one size and scaled, since browsers round small glyphs' widths to whole pixels.
const MEASURING_SIZE = 256;
const Verb = { move: 0, line: 1, curve: 2 };

/** @param {number} r @param {number} g @param {number} b @param {number} a */
const colour = (r, g, b, a) => `rgba(${r * 255},${g * 255},${b * 255},${a})`;

/** @param {number} face @param {number} size */
function font(face, size) {
  // Chinese and Japanese have a font each, named for the page's language.
  const fallbacks = `"Quermesse ${document.documentElement.lang}", "Quermesse Names", system-ui, sans-serif`;
  return `${FACES[face].replace("SIZE", `${size}px`)}, ${fallbacks}`;
}

function makeContext() {
  // Painting in memory avoids a round trip to the graphics card for every small picture.
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("Canvas 2D is not available");
  return context;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Uint8Array} verbs
 * @param {Float32Array} points
 */
function tracePath(context, verbs, points) {
  let cursor = 0;
  const next = () => points[cursor++];
  context.beginPath();
  for (const verb of verbs) {
    if (verb === Verb.move) context.moveTo(next(), next());
    else if (verb === Verb.line) context.lineTo(next(), next());
    else if (verb === Verb.curve) context.bezierCurveTo(next(), next(), next(), next(), next(), next());
    else context.closePath();
  }
}

/** @param {CanvasRenderingContext2D} context */
function paintHost(context) {
  /** @type {CanvasGradient | undefined} */
  let gradient;
  /** @param {string | CanvasGradient} paint */
  const use = (paint) => {
    context.fillStyle = context.strokeStyle = paint;
  };
  return {
    /** @param {Parameters<typeof colour>} channels */
    useColour: (...channels) => use(colour(...channels)),
    /** @param {[number, number, number, number]} ends */
    useLinearGradient: (...ends) => use((gradient = context.createLinearGradient(...ends))),
    /** @param {number} x @param {number} y @param {number} radius */
    useRadialGradient: (x, y, radius) =>
      use((gradient = context.createRadialGradient(x, y, 0, x, y, Math.max(0, radius)))),
    /** @param {number} offset @param {Parameters<typeof colour>} channels */
    addStop: (offset, ...channels) =>
      gradient?.addColorStop(Math.min(1, Math.max(0, offset)), colour(...channels)),
  };
}

/** @param {Bridge} bridge @param {CanvasRenderingContext2D} context */
function textHost(bridge, context) {
  const rulers = FACES.map(makeContext);
  return {
    /** @type {(...numbers: number[]) => void} */
    fillText(text, size, face, fontSize, x, y) {
      context.font = font(face, fontSize);
      context.fillText(bridge.text(text, size), x, y);
    },
    /** @type {(...numbers: number[]) => void} */
    strokeText(text, size, face, fontSize, x, y, width) {
      context.font = font(face, fontSize);
      context.lineWidth = width;
      if (width > 0) context.strokeText(bridge.text(text, size), x, y);
    },
    /** @type {(...numbers: number[]) => number} */
    measureText(text, size, face, fontSize) {
      rulers[face].font = font(face, MEASURING_SIZE);
      return (rulers[face].measureText(bridge.text(text, size)).width * fontSize) / MEASURING_SIZE;
    },
  };
}

/**
 * The Painter, on Canvas 2D.
 * @param {Bridge} bridge
 * @param {HTMLCanvasElement} screen
 */
export function painterHost(bridge, screen) {
  const context = makeContext();
  return {
    ...paintHost(context),
    ...textHost(bridge, context),
    /** @param {number} width @param {number} height */
    beginPicture(width, height) {
      // Setting the size clears the pixels, the transform and the clip.
      Object.assign(context.canvas, { width, height });
      Object.assign(context, { lineCap: "round", lineJoin: "round", textRendering: "geometricPrecision" });
    },
    /** @param {number} x @param {number} y */
    uploadPicture(x, y) {
      const gl = screen.getContext("webgl2");
      if (!gl || context.canvas.width * context.canvas.height === 0) return;
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, context.canvas);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    },
    postPng() {
      // toBlob would answer after the picture is gone, and after the press that allows a download.
      const base64 = context.canvas.toDataURL("image/png").split(",")[1];
      bridge.post(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
    },
    save: context.save.bind(context),
    restore: context.restore.bind(context),
    translate: context.translate.bind(context),
    scale: context.scale.bind(context),
    rotate: context.rotate.bind(context),
    /** @param {number} verbs @param {number} count @param {number} points */
    trace: (verbs, count, points) => tracePath(context, bridge.bytes(verbs, count), bridge.floats(points)),
    clip: () => context.clip(),
    fill: () => context.fill(),
    /** @param {number} width */
    stroke(width) {
      // A canvas ignores a width of zero and would keep the last one.
      context.lineWidth = width;
      if (width > 0) context.stroke();
    },
  };
}
