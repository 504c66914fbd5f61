/** What the console asks for in each step, and the words on its main button. */

import {
  type Action,
  answer,
  barAnswer,
  closeStep,
  closingWords,
  draft,
  type Entry,
  enter,
  questionOf,
  toggled,
} from "../device/entry";
import { nominations, poll } from "../device/naming";
import { votes } from "../device/votes";
import { rich, t } from "../i18n";
import { me, table } from "../net/room";
import { Who } from "../ui/Who";
import { DeckToDeal } from "./DeckToDeal";
import { holders } from "./marks";
import { call, rollCall } from "./night";
import { showSign } from "./Sign";
import { giveFloor, nextSpeaker, speech } from "./speeches";
import { startTotals, totals } from "./totals";

function deal(): Entry {
  const { real_cards, players, step } = table();
  if (real_cards) {
    const body = <DeckToDeal />;
    return { ask: t("console-deck"), hint: t("console-deck-hint", { count: players.length }), body };
  }
  const count = players.filter(({ ready }) => ready).length;
  return {
    ask: t("console-dealt"),
    hint: t("console-dealt-hint", { count, of: players.length }),
    pick(seat) {
      showSign({ words: "card", seat });
      void enter({ type: "ready", step, seat });
    },
  };
}

function discussion(): Entry {
  const speaker = speech()?.seat;
  const open = table().settings.rules.ballot === "open";
  if (!speaker) {
    const entry = open ? { ask: t("device-talk"), hint: t("device-talk-hint") } : nominations();
    const begin = { id: "speeches", words: t("console-speeches"), run: () => giveFloor(nextSpeaker()) };
    return { ...entry, actions: [!entry.back && begin] };
  }
  const next = nextSpeaker();
  const entry = open ? { lit: [speaker] } : nominations(speaker);
  return {
    ...entry,
    ask: <Who seat={speaker} />,
    hint: t(open ? "console-speaks" : "console-speaks-nominates"),
    back: () => giveFloor(),
    forward: {
      id: "next-speaker",
      words: next ? t("console-speech-next", { seat: next }) : t("console-speech-last"),
      run: () => giveFloor(next),
    },
  };
}

function ballot(): Entry {
  const given = draft().totals;
  if (given) return totals(given);
  const entry = votes();
  if (entry.back) return entry;
  return { ...entry, actions: [{ id: "totals", words: t("console-totals"), run: startTotals }] };
}

function arbiter(): Entry {
  const [question] = me().questions;
  const lit = table().candidates;
  if (!question) return { ask: t("console-arbiter-none"), hint: t("console-arbiter-none-hint"), lit };
  const picked = question.picked ?? [];
  return {
    ask: rich("hands-arbitrates", { player: <Who seat={question.seat} /> }),
    hint: t(table().settings.rules.reveal ? "hands-arbiter-hint" : "console-arbiter-secret"),
    picked,
    lit,
    bar: (seat) => barAnswer(question, seat),
    pick: (seat) => answer(question.seat, toggled(picked, seat)),
  };
}

export function stepEntry(): Entry {
  const { phase, floor } = table();
  const question = questionOf(0);
  switch (phase) {
    case "deal":
      return deal();
    case "roll-call":
    case "meet":
    case "call":
      return question?.kind === "identify" ? rollCall(question) : call(question);
    case "discussion":
      return discussion();
    case "poll":
      return poll();
    case "vote":
    case "revote":
      return ballot();
    case "arbiter":
      return arbiter();
  }
  if (!floor) return { ask: t("console-nobody-wakes") };
  return { ask: <Who seat={floor} />, hint: t("console-speaks"), lit: [floor] };
}

export function closing(): Action {
  const { phase, awake } = table();
  const chosen = !questionOf(0) || me().night.some(([who]) => holders(awake).includes(who));
  const words =
    phase === "deal"
      ? t("console-to-night")
      : phase === "call" && !chosen
        ? t("console-no-choice")
        : closingWords();
  return { id: "close-step", words, run: closeStep };
}
