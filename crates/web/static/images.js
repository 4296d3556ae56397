// From an image file to the pixels that the tracer takes. The browser does the decoding.

/** @import { Raster } from './engine/types.js' */

const MAX_PIXELS = 64e6;
const WORKING_PIXELS = 2e6;

/** In Base64, this many leave room in a request of 2 MiB. */
const MAX_PACKED_BYTES = 1.5e6;

/** @type {(file: File) => Promise<string>} */
const startOf = async (file) =>
  String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));

/** @type {(file: File) => Promise<boolean>} */
const isHeic = async (file) => /^ftyp(hei|hev|mif)/.test((await startOf(file)).slice(4));

/** An SVG file may carry a drawing, so it does not count. @type {(file: File) => Promise<boolean>} */
export const isImage = async (file) =>
  /^image\/(?!svg)/.test(file.type) ||
  /^(\x89PNG|\xff\xd8\xff)/.test(await startOf(file)) ||
  isHeic(file);

/** @type {(blob: Blob) => Promise<string>} */
function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/**
 * The image, scaled down until it fits into a request, and a copy of that to show.
 *
 * @type {(file: File) => Promise<{ raster: Raster, copy: Blob }>}
 */
export async function decode(file) {
  const image = await load(file);
  const count = image.naturalWidth * image.naturalHeight;
  if (count > MAX_PIXELS) {
    throw new Error('the image has more than 64 million pixels. Crop it, or scale it down');
  }
  for (let scale = Math.min(1, Math.sqrt(WORKING_PIXELS / count)); ;) {
    const paper = scaled(image, scale);
    const { width, height } = paper.canvas;
    const packed = await pack(paper.getImageData(0, 0, width, height).data);
    if (packed.size <= MAX_PACKED_BYTES) {
      const copy = await new Promise((resolve) => paper.canvas.toBlob(resolve, 'image/jpeg'));
      return { raster: { width, height, base64: await base64Of(packed) }, copy };
    }
    scale *= 0.93 * Math.sqrt(MAX_PACKED_BYTES / packed.size);
  }
}

/** Its size is then known, but its pixels need not be decoded yet. @param {File} file */
async function load(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const { type } = await new Promise((resolve) => (image.onload = image.onerror = resolve));
  URL.revokeObjectURL(image.src);
  if (type === 'load') return image;
  throw new Error(
    (await isHeic(file))
      ? 'this browser cannot read a HEIC image. Export it as a JPEG, or set the camera’s format to Most Compatible'
      : 'the image is damaged, or is of a kind that this browser cannot read',
  );
}

/** @type {(image: HTMLImageElement, scale: number) => CanvasRenderingContext2D} */
function scaled(image, scale) {
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) =>
    Math.max(1, Math.floor(side * scale)),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const paper = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext('2d', { willReadFrequently: true })
  );
  Object.assign(paper, { fillStyle: 'white', imageSmoothingQuality: 'high' });
  paper.fillRect(0, 0, width, height);
  paper.drawImage(image, 0, 0, width, height);
  return paper;
}

/** Differences between neighbours compress better than pixels. @param {Uint8ClampedArray} rgba */
function pack(rgba) {
  const bytes = new Uint8Array((rgba.length / 4) * 3);
  for (let from = 0, to = 0; from < rgba.length; from++) {
    if (from % 4 < 3) bytes[to++] = rgba[from] - (from < 4 ? 0 : rgba[from - 4]);
  }
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate-raw'));
  return new Response(stream).blob();
}
