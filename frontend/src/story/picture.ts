/** The game as one picture for a chat: the winners, every card, the turning point and the awards. */

import { t } from "../i18n";
import { faceOf } from "../ui/drawings";
import { isLong } from "../ui/Name";
import { saveFile } from "../ui/save";
import type { Story } from "../wire";
import { mentionAll, plainly } from "./mentions";

const [WIDTH, MARGIN, GAP] = [1080, 64, 24];
const [NIGHT, PAPER, MUTED, RED] = ["#0d1220", "#f3ead8", "#a6aab8", "#f2837a"];
export const display = (size: number) => `700 ${size}px "Playfair Display", serif`;
export const plain = (size: number, weight = 400) => `${weight} ${size}px "Golos Text", sans-serif`;
type Pen = CanvasRenderingContext2D;

async function imageOf(role: string): Promise<[string, HTMLImageElement]> {
  const image = new Image();
  // Firefox draws an SVG on a canvas only if it states its size.
  const sized = faceOf(role).replace("<svg ", '<svg width="250" height="350" ');
  image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  await image.decode();
  return [role, image];
}

/** Write one centred line, in smaller type if it is too wide. */
export function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  width: number,
  font: string,
  colour: string,
) {
  Object.assign(pen, { font, fillStyle: colour, textAlign: "center" });
  const scale = Math.min(1, width / pen.measureText(text).width);
  pen.font = font.replace(/[\d.]+(?=px)/, (size) => `${+size * scale}`);
  pen.fillText(text, x, y);
}

/** A seat's number and name. A long name takes two lines, parted at the space or hyphen nearest its middle. */
function caption(seat: number, name: string): string[] {
  if (!isLong(name)) return [`${seat} ${name}`];
  const middle = name.length / 2;
  const cuts = [...name.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  const [cut = 0] = cuts.sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
  return [`${seat} ${name.slice(0, cut)}`.trim(), name.slice(cut)];
}

/** Write centred lines from `y` down, and give where they end. */
function paragraph(pen: Pen, text: string, y: number): number {
  const [width, lines] = [WIDTH - 2 * MARGIN, [""]];
  pen.font = plain(30);
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (pen.measureText(longer).width > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  for (const [at, line] of lines.entries())
    write(pen, line.trim(), WIDTH / 2, y + 40 * at, width, plain(30), PAPER);
  return y + 40 * lines.length;
}

function drawCards(pen: Pen, story: Story, images: Map<string, HTMLImageElement>, top: number): number {
  const count = story.characters.length;
  const rows = Math.ceil(count / (count > 21 ? 8 : count > 12 ? 7 : count > 10 ? 6 : 5));
  const columns = Math.ceil(count / rows);
  const width = Math.min(200, (WIDTH - 2 * MARGIN + GAP) / columns - GAP);
  const [height, size] = [width * 1.4, Math.max(18, width * 0.15)];
  const pitch = height + size * (story.characters.some(({ name }) => isLong(name)) ? 4.9 : 3.8);
  for (const [at, { seat, name, role, out }] of story.characters.entries()) {
    const row = Math.floor(at / columns);
    const across = Math.min(columns, count - row * columns);
    const x = WIDTH / 2 + ((at % columns) - (across - 1) / 2) * (width + GAP);
    const [y, image] = [top + row * pitch, images.get(role)];
    pen.save();
    pen.beginPath();
    pen.roundRect(x - width / 2, y, width, height, width * 0.04);
    pen.clip();
    if (image) pen.drawImage(image, x - width / 2, y, width, height);
    write(pen, t("card-name", { role }), x, y + height * 0.92, width * 0.84, display(width * 0.105), PAPER);
    pen.restore();
    const colour = story.winners.includes(seat) ? RED : PAPER;
    const lines = caption(seat, name);
    const under = (line: number) => y + height + size * (1.35 + 1.1 * line);
    const room = width + GAP - 10;
    for (const [line, text] of lines.entries())
      write(pen, text, x, under(line), room, plain(size, 600), colour);
    if (out) write(pen, t(`fate-${out.fate}`), x, under(lines.length), room, plain(size * 0.8), MUTED);
  }
  return top + rows * pitch;
}

function draw(pen: Pen, story: Story, images: Map<string, HTMLImageElement>): number {
  const [middle, width] = [WIDTH / 2, WIDTH - 2 * MARGIN];
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, WIDTH, pen.canvas.height);
  pen.strokeStyle = "#2d3853";
  pen.lineWidth = 2;
  pen.strokeRect(20, 20, WIDTH - 40, pen.canvas.height - 40);
  write(pen, story.title, middle, 96, width, plain(28), MUTED);
  write(pen, story.scenes.at(-1)?.title ?? "", middle, 200, width, display(96), PAPER);
  let y = drawCards(pen, story, images, 260) + 10;
  const turning = story.turning_point;
  const parts = story.awards.map(({ title, seats, reason }) => [title, `${mentionAll(seats)}. ${reason}`]);
  if (turning) parts.unshift([t("story-turning"), `${story.scenes[turning.scene]?.title}. ${turning.text}`]);
  for (const [title = "", text = ""] of parts) {
    write(pen, title, middle, y + 36, width, display(36), RED);
    y = paragraph(pen, plainly(story, text), y + 80) - 10;
  }
  return y + MARGIN;
}

export async function savePicture(story: Story): Promise<void> {
  const fonts = [display(9), plain(9), plain(9, 600)].map((font) =>
    document.fonts.load(font, "Mafia №1 Мафия"),
  );
  const [images] = await Promise.all([
    Promise.all(story.characters.map(({ role }) => imageOf(role))),
    ...fonts,
  ]);
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d") as Pen;
  canvas.width = WIDTH;
  // The first drawing only measures.
  canvas.height = draw(pen, story, new Map(images));
  draw(pen, story, new Map(images));
  saveFile(await new Promise<Blob>((done) => canvas.toBlob((blob) => done(blob as Blob))), "mafia.png");
}
