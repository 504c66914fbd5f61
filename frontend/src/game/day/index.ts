/** What only some decks and house rules add to a day. Everyone fetches a part at the same moment. */

import { guide, playerAt, table } from "../../net/room";
import { lazy } from "../../ui/lazy";

export const Confirm = lazy(() => import("./Confirm").then((module) => module.Confirm), "day");
export const Ayes = lazy(() => import("./Confirm").then((module) => module.Ayes), "day");
export const BestMove = lazy(() => import("./BestMove").then((module) => module.BestMove));
export const DayNotes = lazy(() => import("./DayNotes").then((module) => module.DayNotes));
export const ShowCard = lazy(() => import("./ShowCard").then((module) => module.ShowCard), "day");

/** Whether a card that can be turned face up may still be hidden. It follows from what the table knows. */
export function cardsToShow(): boolean {
  const { phase, players } = table();
  const { showing, cards } = guide();
  const hidden = (role: string) => players.filter(({ card }) => card === role).length !== (cards[role] || -1);
  return phase === "discussion" && showing.some(hidden);
}

export function mayShowCard(seat: number): boolean {
  const player = playerAt(seat);
  return cardsToShow() && Boolean(player && !player.out && !player.card);
}
