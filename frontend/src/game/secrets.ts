/** What only this player knows, and when the screen may show it. */

import { signal } from "@preact/signals";
import { t } from "../i18n";
import { feed, isNight, me, remote, table } from "../net/room";
import type { Player, Turned, Visits } from "../wire";
import { checkWord, foundBy, readerOf } from "./checks";
import { oneGang } from "./sides";

/** A finger is on the card. */
export const held = signal(false);

export function hold(down: boolean): void {
  held.value = down;
}

// A phone that locks under a finger never reports the release.
document.addEventListener("visibilitychange", () => hold(false));

/** Online, nobody sits in the next chair. */
export const alone = remote;

/** A shared device also holds the answers given to other people. */
export const myChecks = () => me().checks.filter((check) => readerOf(check) === me().seat);

export const tonightsChecks = () => myChecks().filter((check) => check.round === table().round);

/** On a called night, the answer that this player's own call has brought. */
export function answerInCall() {
  const { phase, awake, copy } = table();
  const mine = phase === "call" && awake === me().role && (!copy || copy === me().copy);
  return mine ? tonightsChecks().find((check) => !check.to) : undefined;
}

/** The changes of card that this player has been told of, in this round or so many before it. */
export const changes = (back = 0) =>
  feed().filter((item): item is Turned => item.type === "turned" && item.round >= table().round - back);

export const hasPartners = () =>
  table().players.some(({ seat, out }) => {
    const card = me().cards[seat];
    return !out && seat !== me().seat && card && oneGang(card, me().role ?? "");
  });

/** An older program stored only who chose whom. */
export const actionsOf = ({ actions, choices }: Visits): Visits["actions"] =>
  actions.length ? actions : choices.map(([actor, target]) => [actor, target, ""]);

/** The night's choices that this player may see: tonight's so far, or by day last night's. */
export function visits(): Visits["actions"] {
  const { round } = table();
  if (isNight()) return me().actions;
  const told = feed().find((item): item is Visits => item.type === "visits" && item.round === round);
  return told ? actionsOf(told) : [];
}

export function publicNote({ seat, card, out, silenced, votes }: Player): string {
  if (card) return t("card-short", { role: card });
  if (out) return t(`fate-${out.fate}`);
  if (silenced) return t("mark-silenced");
  if (!votes) return t("mark-votes", { votes });
  return seat === me().seat ? t("mark-you") : "";
}

/** A card that this player knows, or what a check found of that seat alone. */
export function knownAs(seat: number): string {
  const card = seat === me().seat ? null : me().cards[seat];
  const check = myChecks()
    .filter((made) => made.seat === seat && !made.other && !made.visitors && foundBy(made) !== "blocked")
    .at(-1);
  return card ? t("card-short", { role: card }) : check ? checkWord(check) : "";
}

/** That, and whom they visit. */
export function secretNote({ seat }: Player): string {
  const known = knownAs(seat);
  const targets = visits().flatMap(([actor, target]) => (actor === seat ? [target] : []));
  return known && targets.length ? t("note-visit", { card: known, seat: targets.join(", ") }) : known;
}

/** The line under a name, with secrets only where they may be shown now. */
export const noteOn = (player: Player, open = alone()) => (open && secretNote(player)) || publicNote(player);
