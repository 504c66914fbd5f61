/** A diploma as a picture, to keep on a phone. */

import { display, plain, write } from "../story/picture";
import { saveFile } from "../ui/save";
import type { Diploma, Diplomas } from "../wire";
import { linesOf, ornamentOf, TEXT_WIDTH } from "./diploma";
import { HEIGHT, WIDTH } from "./Paper";

/** Pixels to a millimetre. */
const SCALE = 7;

export async function saveDiploma(evening: Diplomas, diploma: Diploma): Promise<void> {
  const [width, height] = [WIDTH * SCALE, HEIGHT * SCALE];
  const lines = linesOf(evening, diploma).map((line) => ({
    ...line,
    font: (line.display ? display : plain)(line.size * SCALE),
  }));
  const ornament = new Image();
  const sized = ornamentOf(diploma).replace("<svg ", `<svg width="${width}" height="${height}" `);
  ornament.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  await Promise.all([ornament.decode(), ...lines.map(({ font, text }) => document.fonts.load(font, text))]);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(pen, { fillStyle: "#fbf6ea", textBaseline: "middle" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(ornament, 0, 0);
  for (const { text, y, font, colour } of lines)
    write(pen, text, width / 2, y * SCALE, TEXT_WIDTH * SCALE, font, colour);
  saveFile(await new Promise<Blob>((done) => canvas.toBlob((blob) => done(blob as Blob))), "diploma.png");
}
