import "./lines.css";
import { me, table } from "../net/room";
import { RoleCard } from "../ui/Art";
import { LineWords, Who } from "../ui/Who";
import type { Line, LineCode } from "../wire";

/** Lines that only open a step, which a title or a question already shows. */
const CUES: readonly LineCode[] = [
  "deal",
  "deal-device",
  "deal-real",
  "dusk",
  "dusk-together",
  "identify",
  "meet",
  "wake",
  "tell",
  "sleep",
  "morning",
  "discussion",
  "discussion-nominate",
  "poll",
  "vote",
  "revote",
  "confirm",
  "lift",
  "best-move",
  "candidates",
  "all-candidates",
];

/** Lines that tell people what to do, and are no news afterwards. */
const ORDERS: readonly LineCode[] = [
  "manners",
  "mute-call",
  "night-again",
  "eyes-arbiter",
  "eyes-dead",
  "vote-default",
  "vote-missing",
  "vote-stalled",
  "speeches",
  "speech",
  "defence",
  "last-word",
  "sitting",
];

export const isCue = (line: Line) => CUES.includes(line.code);
export const isNews = (line: Line) => !isCue(line) && !ORDERS.includes(line.code);

/** A person hosts, and this is not their console: what they are prompted to say is theirs to say. */
export const inTheAudience = () => table().staging.by_hand && !me().console;

/** This step's lines. A ballot must say beforehand where the missing votes go. */
export const shownLines = () =>
  table().lines.filter(
    (line) =>
      !inTheAudience() || (isNews(line) && !table().untold) || (me().seat && line.code === "vote-default"),
  );

export const stepNews = () => shownLines().filter((line) => !isCue(line));

const isFoul = ({ code }: Line) => code.endsWith("foul");

/** The seats keep the count of fouls, and a line for each would push them from under a finger. */
const withLastFoul = (lines: readonly Line[]) =>
  lines.filter((line) => !isFoul(line) || line === lines.findLast(isFoul));

/** What the host says, a paragraph for each line. */
export const Lines = ({ lines }: { lines: readonly Line[] }) => (
  <div class="lines">
    {withLastFoul(lines).map((line, index) => (
      <p key={`${index}-${line.code}`} data-line={line.code}>
        <LineWords line={line} />
      </p>
    ))}
  </div>
);

const GOODBYES: readonly LineCode[] = ["killed", "jailed", "struck", "removed"];

/** The seats that went out in this step. */
export function justOut(): number[] {
  const { lines, phase, players, round } = table();
  const named = lines.flatMap(({ code, seats }) => (GOODBYES.includes(code) ? seats : []));
  // After their dying words, the morning does not name the night's victims again.
  const mourned = players.filter(
    ({ out }) => phase === "morning" && out?.round === round && out.fate === "killed",
  );
  return [...new Set([...mourned.map(({ seat }) => seat), ...named])];
}

/** Their cards: face up, or face down where the rules keep them closed. */
export const Farewell = () => (
  <div class="farewell">
    {justOut().map((seat) => (
      <figure key={seat}>
        <RoleCard card={table().players[seat - 1]?.card ?? null} />
        <figcaption>
          <Who seat={seat} />
        </figcaption>
      </figure>
    ))}
  </div>
);
