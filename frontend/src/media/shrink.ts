/** Any picture that the browser can open, as a small JPEG. Its words are the catalogue `media`. */

import { t } from "../i18n";
import { MediaFault } from "./store";

const HEAVIEST = 50_000_000;
/** Under the host's limit, so that a room holds many. */
const SMALL = 40_000;
const PAPER = "#f3ead8";

export interface Frame {
  width: number;
  height: number;
}

/** An `<img>` turns a photo as its EXIF says, and runs no script of an SVG. */
async function open(file: Blob): Promise<HTMLImageElement> {
  if (file.size > HEAVIEST) throw new MediaFault(t("picture-huge", { n: HEAVIEST / 1e6 }));
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((settled) => {
    image.onload = image.onerror = settled;
  });
  return image;
}

/** It fills the frame, and what is left over is cut off: more from the foot, since faces are near the top. */
function draw(image: HTMLImageElement, { width, height }: Frame): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen || !image.width || !image.height) throw new Error("nothing to draw");
  const scale = Math.max(width / image.width, height / image.height);
  const [across, down] = [image.width * scale, image.height * scale];
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, (width - across) / 2, (height - down) / 3, across, down);
  return canvas;
}

/** Only the pixels are kept, so no place or date goes along. Throws a `MediaFault`. */
export async function shrinkPicture(file: Blob, frame: Frame = { width: 320, height: 320 }): Promise<Blob> {
  const image = await open(file);
  try {
    const canvas = draw(image, frame);
    for (let quality = 0.85; quality > 0; quality -= 0.2) {
      const made = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", quality));
      if (made && made.size <= SMALL) return made;
    }
    throw new Error("it will not shrink");
  } catch {
    throw new MediaFault(t("picture-unreadable"));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
