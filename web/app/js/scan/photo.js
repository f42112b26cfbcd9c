/** A picture file, as the browser decodes it and as the engine takes it. */

/** @import { GreyPicture } from "../engine/protocol.js" */
import { h } from "../ui/dom.js";

/** As in the command. */
const MAX_PIXELS = 64_000_000;
const MAX_MEBIBYTES = 128;
const BACKDROP = "rgb(190 190 190)";
/** A larger picture is shrunk to this, which still leaves a small grid enough pixels. */
const LONGEST_SIDE = 2048;

/** @param {File} file */
export function isPicture(file) {
  return file.type.startsWith("image/");
}

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot draw the picture");
  return context;
}

/**
 * The picture the right way up, and no larger than it need be.
 *
 * @param {File} file
 */
export async function decode(file) {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) {
    throw new Error(`the picture's file is over the limit of ${MAX_MEBIBYTES} MiB`);
  }
  const image = h("img", { src: URL.createObjectURL(file) });
  // Loading finds the size. The pixels are unpacked only when they are drawn.
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () =>
      reject(new Error("the picture is damaged, or of a kind that this browser cannot open"));
  }).finally(() => URL.revokeObjectURL(image.src));
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > MAX_PIXELS) {
    const most = MAX_PIXELS / 1e6;
    throw new Error(
      `the picture has ${width}x${height} pixels, and at most ${most} million are read`,
    );
  }
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = h("canvas", {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const context = contextOf(canvas);
  context.fillStyle = BACKDROP;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<GreyPicture>}
 */
export async function inGrey(canvas) {
  const { width, height, data } = contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
  const shades = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < shades.length; pixel++, at += 4) {
    shades[pixel] = (77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8;
  }
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(new Blob([shades]));
  });
  return { width, height, shades: String(reader.result).split(",")[1] };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} square A shade for each pixel, in Base64.
 */
export function paintSquare(canvas, square) {
  const shades = atob(square);
  const image = new ImageData(Math.sqrt(shades.length), Math.sqrt(shades.length));
  image.data.fill(255);
  for (let pixel = 0; pixel < shades.length; pixel++) {
    image.data.fill(shades.charCodeAt(pixel), 4 * pixel, 4 * pixel + 3);
  }
  canvas.width = canvas.height = image.width;
  contextOf(canvas).putImageData(image, 0, 0);
}
