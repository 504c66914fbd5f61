/** What the console asks for in each step, and the words on its main button. */

import { confirmation } from "../device/confirm";
import {
  type Action,
  answer,
  barAnswer,
  closeStep,
  closingWords,
  type Entry,
  enter,
  questionOf,
  toggled,
} from "../device/entry";
import { blast, nominations, poll } from "../device/naming";
import { votes } from "../device/votes";
import { eyesClosing, eyesMayBeOpen } from "../eyes";
import { accused } from "../game/ballots";
import { NextFloor } from "../game/Speeches";
import { phaseTitle } from "../game/titles";
import { rich, t } from "../i18n";
import { can, me, table } from "../net/room";
import { PrintButton } from "../print/buttons";
import { Who } from "../ui/Who";
import { uncovered } from "./cover";
import { DeckToDeal, needsNumbers } from "./DeckToDeal";
import { tonight } from "./marks";
import { call, rollCall, telling } from "./night";
import { showSign } from "./Sign";
import { ayeTotals, startTotals, totals } from "./totals";
import { wokenQuestion } from "./woken";

function deal(): Entry {
  const { real_cards, players, step } = table();
  if (real_cards) {
    const body = (
      <>
        <DeckToDeal />
        <PrintButton />
      </>
    );
    return {
      ask: t("console-deck"),
      hint: t(needsNumbers() ? "console-deck-hint.numbers" : "console-deck-hint", { count: players.length }),
      body,
    };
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
  const open = table().settings.rules.ballot === "open";
  return open ? { ask: t("device-talk"), hint: t("device-talk-hint") } : nominations();
}

function ballot(): Entry {
  const verdict = accused();
  const entry = verdict ? (ayeTotals(verdict) ?? confirmation(verdict)) : (totals() ?? votes());
  if (entry.back || !can("give-totals")) return entry;
  return { ...entry, actions: [{ id: "totals", words: t("console-totals"), run: startTotals }] };
}

function arbiter(): Entry {
  const [question] = me().questions;
  const lit = table().candidates;
  // Whether there is an arbiter, and who, tells a closed card.
  if (!table().settings.rules.reveal && !uncovered()) {
    const pick = (seat: number) => question && lit.includes(seat) && answer(question.seat, [seat]);
    return { ask: t("console-arbiter-unnamed"), hint: t("console-arbiter-unnamed.hint"), lit, pick };
  }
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

function stopped(): Entry {
  const goOn = eyesClosing() ? () => enter({ type: "pause", on: false }) : undefined;
  return {
    ask: t("console-night-stopped"),
    hint: t("console-night-stopped.hint"),
    forward: { id: "eyes-closed", words: t("console-night-stopped.over"), run: goOn },
  };
}

export function stepEntry(): Entry {
  const { phase, floor, next_floor, untold } = table();
  const question = wokenQuestion();
  if (eyesMayBeOpen()) return stopped();
  const { tidings, questions } = me();
  if (tidings) return telling(tidings);
  if (questions[0]?.kind === "blast") return blast(questions[0]);
  switch (phase) {
    case "dusk":
    case "rest":
      return { ask: t(`console-${phase}`), hint: t("console-eyes-hint") };
    case "morning":
    case "verdict":
      return untold
        ? { ask: t(`console-tell-${phase}`), hint: t("console-tell-hint") }
        : { ask: t("console-told"), hint: t("console-told.hint") };
    case "deal":
      return deal();
    case "roll-call":
    case "meet":
    case "call":
      return question?.kind === "identify" ? rollCall(question) : call(question);
    case "speech":
      if (questions.length) return nominations();
      break;
    case "discussion":
      return discussion();
    case "poll":
      return poll();
    case "vote":
    case "revote":
    case "confirm":
      return ballot();
    case "arbiter":
      return arbiter();
  }
  if (!floor) return { ask: phaseTitle() };
  return { ask: <Who seat={floor} />, hint: next_floor ? <NextFloor /> : t("console-speaks"), lit: [floor] };
}

function onward(): string {
  const { phase, awake, untold, settings } = table();
  const chosen =
    !questionOf(0) || tonight().some(({ actor, call }) => call === awake && me().woken.includes(actor));
  if (untold) return t("console-reveal");
  if (phase === "deal" || phase === "verdict") return t("console-to-night");
  if (phase === "morning") return t(settings.rules.speeches ? "console-to-speeches" : "console-to-talk");
  return phase === "call" && !chosen ? t("console-no-choice") : closingWords();
}

export const closing = (): Action => ({ id: "close-step", words: onward(), run: closeStep });
