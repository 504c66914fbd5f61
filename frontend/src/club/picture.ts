/** The top of the standings and the awards, as one picture for a chat. */

import { t } from "../i18n";
import { display, plain, write } from "../story/picture";
import { saveFile } from "../ui/save";
import { day, points, prizeTitle, today } from "./pieces";
import type { Standings } from "./wire";

const [WIDTH, MARGIN, ROW, MOST] = [1080, 64, 62, 20];
const [NIGHT, STRIPE, LINE, PAPER, MUTED, RED] = [
  "#0d1220",
  "#151c30",
  "#2d3853",
  "#f3ead8",
  "#a6aab8",
  "#f2837a",
];
const MEDALS = ["#e3b64f", "#c4c9d4", "#cf8f5b"];
const COLUMNS = [
  ["games", 590],
  ["wins", 700],
  ["extras", 815],
  ["total", 945],
] as const;
const [NAME_AT, NAME_WIDTH] = [150, 385];
type Pen = CanvasRenderingContext2D;

function writeName(pen: Pen, name: string, y: number): void {
  pen.font = plain(32, 600);
  const width = Math.min(NAME_WIDTH, pen.measureText(name).width);
  write(pen, name, NAME_AT + width / 2, y, NAME_WIDTH, plain(32, 600), PAPER);
}

function draw(pen: Pen, { places, awards, games }: Standings, title: string, subtitle: string): number {
  const [middle, width] = [WIDTH / 2, WIDTH - 2 * MARGIN];
  Object.assign(pen, { fillStyle: NIGHT, strokeStyle: LINE, lineWidth: 2 });
  pen.fillRect(0, 0, WIDTH, pen.canvas.height);
  pen.strokeRect(20, 20, WIDTH - 40, pen.canvas.height - 40);
  write(pen, title, middle, 140, width, display(76), PAPER);
  write(pen, `${subtitle} · ${t("club-games", { n: games })}`, middle, 200, width, plain(32), RED);
  for (const [key, x] of COLUMNS) write(pen, t(`club-column.${key}`), x, 280, 105, plain(24), MUTED);
  let y = 300;
  for (const { place, name, figures } of places.slice(0, MOST)) {
    const medal = MEDALS[place - 1];
    pen.fillStyle = place % 2 ? STRIPE : NIGHT;
    pen.fillRect(MARGIN, y, width, ROW);
    if (medal) {
      pen.fillStyle = medal;
      pen.beginPath();
      pen.arc(104, y + ROW / 2, 22, 0, 2 * Math.PI);
      pen.fill();
    }
    write(pen, String(place), 104, y + 41, 44, plain(28, 600), medal ? NIGHT : MUTED);
    writeName(pen, name, y + 42);
    for (const [key, x] of COLUMNS) {
      const [font, colour] = key === "total" ? [plain(32, 600), medal ?? PAPER] : [plain(28), MUTED];
      write(pen, points(figures[key]), x, y + 42, key === "total" ? 130 : 100, font, colour);
    }
    y += ROW;
  }
  const prizes = awards.slice(0, 6);
  for (const [at, prize] of prizes.entries()) {
    const row = Math.floor(at / 3);
    const x = middle + ((at % 3) - (Math.min(3, prizes.length - 3 * row) - 1) / 2) * (width / 3);
    write(pen, prizeTitle(prize), x, y + 76 + 110 * row, width / 3 - 20, display(28), RED);
    write(pen, prize.name, x, y + 118 + 110 * row, width / 3 - 20, plain(30, 600), PAPER);
  }
  y += 90 + 110 * Math.ceil(prizes.length / 3);
  write(pen, day(today()), middle, y, width, plain(24), MUTED);
  return y + MARGIN;
}

export async function savePicture(table: Standings, title: string, subtitle: string, name: string) {
  await Promise.all(
    [display(9), plain(9), plain(9, 600)].map((font) => document.fonts.load(font, "Mafia №1 Мафия")),
  );
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d") as Pen;
  canvas.width = WIDTH;
  // The first drawing only measures.
  canvas.height = draw(pen, table, title, subtitle);
  draw(pen, table, title, subtitle);
  saveFile(await new Promise<Blob>((done) => canvas.toBlob((blob) => done(blob as Blob))), name);
}
