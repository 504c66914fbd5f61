import { t } from "../i18n";
import { makeRoom } from "../net/api";
import { token } from "../net/identity";
import { act, enter, table } from "../net/room";
import { recall } from "../storage";

/** Among bots the town wins the book's small decks far too often; this one is close to even. */
const PLAYERS = 9;
const CARDS = { mafia: 3, commissar: 1, doctor: 1 };

/** Make a room, fill it with bots and deal, all before it is shown. Gives its code. */
export async function dealSolo(): Promise<string> {
  const code = await makeRoom("online");
  const leave = enter(code, token());
  await act({ type: "join", name: recall("name") || t("home-solo.name") });
  await act({ type: "add-bots", count: PLAYERS - 1 });
  await act({ type: "configure", cards: CARDS });
  await act({ type: "start", step: table().step });
  leave();
  return code;
}
