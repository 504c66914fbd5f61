import { t } from "../i18n";
import { makeRoom } from "../net/api";
import { token } from "../net/identity";
import { act, enter, table } from "../net/room";
import { recall } from "../storage";

/** The smallest table with two mafia, a commissar and a doctor. */
const PLAYERS = 8;

/** Make a room, fill it with bots and deal, all before it is shown. Gives its code. */
export async function dealSolo(): Promise<string> {
  const code = await makeRoom("online");
  const leave = enter(code, token());
  await act({ type: "join", name: recall("name") || t("home-solo.name") });
  await act({ type: "add-bots", count: PLAYERS - 1 });
  await act({ type: "start", step: table().step });
  leave();
  return code;
}
