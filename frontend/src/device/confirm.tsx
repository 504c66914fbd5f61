/** A verdict confirmed, or a lift carried, by show of hands: tap those who are for it, and the rest are against. */

import { against, lifting, secretBallot, weigh } from "../game/ballots";
import { rich, t } from "../i18n";
import { me, oneDevice, playerAt, table } from "../net/room";
import { Who } from "../ui/Who";
import { type Action, amend, answer, barVoter, type Entry, enter } from "./entry";
import { ownSeats } from "./naming";
import { Tokens } from "./Tokens";
import { handsFor, raisedText } from "./votes";

/** Players with phones answer for themselves. */
const guests = () => me().questions.filter(({ seat }) => playerAt(seat)?.kind === "guest");

function restAgainst(): Action | undefined {
  const { step, players } = table();
  const rest = guests().filter(({ picked }) => !picked);
  const awaited = me().questions.some(({ seat, picked }) => !picked && playerAt(seat)?.kind !== "guest");
  const last =
    (oneDevice() || me().console) &&
    !awaited &&
    players.every(({ kind, out, ready }) => kind !== "bot" || out || ready);
  async function run() {
    const taken = await Promise.all(rest.map(({ seat }) => answer(seat, [])));
    if (last && taken.every(Boolean)) await enter({ type: "next", step });
  }
  const none = rest.length === guests().length;
  return rest.length
    ? { id: "rest-against", words: t(none ? "hands-against.all" : "hands-against"), run }
    : undefined;
}

export function confirmation(accused: number): Entry {
  const ayes = handsFor(accused);
  const others = guests().filter(({ seat }) => !ayes.includes(seat));
  const allFor = () => {
    for (const { seat } of others) void answer(seat, [accused]);
  };
  // The console may be overlooked, so of a secret ballot it shows only the hands that the host has entered.
  const shown = secretBallot() ? ayes.filter((seat) => playerAt(seat)?.kind === "guest") : ayes;
  return {
    ask: lifting()
      ? rich("hands-lifts", { players: <Tokens seats={table().candidates} /> })
      : rich("hands-confirms", { player: <Who seat={accused} /> }),
    hint: secretBallot()
      ? t("hands-raised", { count: shown.length })
      : `${raisedText(accused)} ${against().length ? t("hands-nays", { count: weigh(against()) }) : ""}`,
    only: ownSeats(),
    picked: shown,
    lit: table().candidates,
    bar: barVoter,
    pick(seat) {
      amend({});
      void answer(seat, shown.includes(seat) ? [] : [accused]);
    },
    actions: [{ id: "all-for", words: t("hands-all-for"), run: others.length ? allFor : undefined }],
    forward: restAgainst(),
  };
}
