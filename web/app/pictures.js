// What the browser decodes and draws for the program.

/**
 * @param {number} width
 * @param {number} height
 */
function sheet(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
}

/**
 * The picture upright and in sRGB, no larger than is kept.
 * @param {Uint8Array} file
 * @param {number} longestSide
 * @param {string} ground
 */
async function draw(file, longestSide, ground) {
  const picture = await createImageBitmap(new Blob([file.slice()]));
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const copy = Object.assign(sheet(width, height), {
    fillStyle: ground,
    imageSmoothingQuality: "high",
  });
  copy.fillRect(0, 0, width, height);
  copy.drawImage(picture, 0, 0, width, height);
  picture.close();
  return copy;
}

/**
 * @param {Uint8Array} file
 * @param {number} longestSide
 * @param {string} ground
 */
export async function toJpeg(file, longestSide, ground) {
  const { canvas } = await draw(file, longestSide, ground);
  /** @type {Blob} */
  const jpeg = await new Promise((resolve, reject) =>
    canvas.toBlob((it) => (it ? resolve(it) : reject()), "image/jpeg", 0.9),
  );
  return jpeg.arrayBuffer();
}

/**
 * @param {Uint8Array} file
 * @param {number} longestSide
 */
export async function toPixels(file, longestSide) {
  const copy = await draw(file, longestSide, "white");
  return copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height);
}

/** @param {string} path */
export async function fetchAsset(path) {
  const response = await fetch(new URL(`assets/${path}`, import.meta.url));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.arrayBuffer();
}

/**
 * @param {string} text
 * @param {number} size
 * @param {string} colour
 * @param {number} width
 * @param {number} height
 * @param {number} baseline
 */
export function drawText(text, size, colour, width, height, baseline) {
  const paper = Object.assign(sheet(width, height), {
    font: `${size}px sans-serif`,
    fillStyle: colour,
    textAlign: "center",
  });
  paper.fillText(text, width / 2, baseline, width);
  return paper.getImageData(0, 0, width, height).data;
}
