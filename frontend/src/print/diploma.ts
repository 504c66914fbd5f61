/** What a diploma says and how it is laid out, for the paper and the picture alike. */

import { language, t } from "../i18n";
import { table } from "../net/room";
import { drawing } from "../ui/drawings";
import type { Diploma, Diplomas } from "../wire";
import { HEIGHT, WIDTH } from "./Paper";

export const TEXT_WIDTH = 160;
const [INK, MUTED, RED, GOLD] = ["#141a2b", "#585a66", "#ab251f", "#a8843a"];
const ICON: Partial<Record<Diploma["merit"], string>> = {
  champion: "trophy",
  alone: "crown",
  saves: "heal",
  finds: "eye",
  unbeaten: "crown",
  intuition: "moon",
  aim: "check",
  disguise: "eye-off",
  comeback: "trophy",
  accuser: "eye",
  lucky: "shield",
  persuader: "chat",
  survivor: "shield",
  team: "bond",
  wins: "trophy",
  answers: "help",
  care: "heal",
  versatile: "repeat",
  owl: "moon",
  visited: "moon",
  dissent: "chat",
};

export const iconOf = ({ merit }: Diploma) => ICON[merit] ?? "sun";
export const titleOf = ({ merit, wording }: Diploma) => t(`diploma-${merit}`, { wording });
export const reasonOf = ({ merit, n, of }: Diploma) => t(`diploma-${merit}.why`, { n, of });
export const eventTitle = () => table().settings.title || t("diploma-event");
export const dateOf = ({ date }: Diplomas) =>
  new Date(date).toLocaleDateString(language.value === "en" ? "en-GB" : language.value, {
    dateStyle: "long",
  });

/** `y` is the line's middle. It and `size` are in millimetres. */
interface Line {
  text: string;
  y: number;
  size: number;
  colour: string;
  display?: boolean;
}

export function linesOf(evening: Diplomas, diploma: Diploma): Line[] {
  const { name, merit, games, wins } = diploma;
  const score = wins && !["champion", "wins", "unbeaten"].includes(merit);
  return [
    { text: t("diploma-heading"), y: 46, size: 26, colour: INK, display: true },
    { text: eventTitle(), y: 70, size: 7, colour: MUTED },
    { text: name, y: 158, size: 19, colour: INK, display: true },
    { text: t("diploma-for"), y: 183, size: 5, colour: MUTED },
    { text: titleOf(diploma), y: 197, size: 13, colour: RED, display: true },
    { text: reasonOf(diploma), y: 214, size: 6, colour: INK },
    { text: score ? t("diploma-wins.why", { n: wins, of: games }) : "", y: 223, size: 5, colour: MUTED },
    { text: dateOf(evening), y: 248, size: 5.5, colour: MUTED },
  ];
}

/** The frame and the rosette, as SVG markup. They are lines, which take little ink. */
export function ornamentOf(diploma: Diploma): string {
  const icon = drawing(`icons/${iconOf(diploma)}`).replace(
    "<svg ",
    '<svg x="87" y="97" width="26" height="26" ',
  );
  const corners = [11, WIDTH - 11].flatMap((x) =>
    [11, HEIGHT - 11].map((y) => `M${x} ${y - 3}l3 3-3 3-3-3z`),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" fill="none" color="${RED}">
<path stroke="${INK}" stroke-width="1.2" d="M5 5H${WIDTH - 5}V${HEIGHT - 5}H5z"/>
<path stroke="${GOLD}" stroke-width=".5" d="M17 9v8H9V${HEIGHT - 17}h8v8H${WIDTH - 17}v-8h8V17h-8V9z"/>
<path fill="${RED}" d="${corners.join("")}M100 172l2 2-2 2-2-2z"/>
<path stroke="${GOLD}" stroke-width=".4" d="M40 174h55m10 0h55"/>
<circle cx="100" cy="110" r="26" stroke="${GOLD}" stroke-width="6" stroke-dasharray=".8 2.603"/>
<circle cx="100" cy="110" r="21" stroke="${INK}" stroke-width=".8"/>${icon}</svg>`;
}
