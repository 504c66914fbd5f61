/** What the keys and the main button do in each step. Whatever is not named here is as on any console. */

import { rollCall } from "../console/night";
import { tonightsAnswer } from "../console/Sign";
import { stepEntry } from "../console/steps";
import { type Action, barAnswer, toggled } from "../device/entry";
import { eyesMayBeOpen } from "../eyes";
import { powerBehind } from "../game/questions";
import { phaseTitle } from "../game/titles";
import { t } from "../i18n";
import { can, me, table } from "../net/room";
import { Who } from "../ui/Who";
import type { Question } from "../wire";
import { ballot, byVoters, lift } from "./ballot";
import type { Prompt } from "./Keys";
import { choose, next, picksIn } from "./pace";

export const goOn = (words = t("hands-go-on")): Action => ({ id: "close-step", words, run: () => next() });

/** Any other console says to tap the player, which here is a foul. */
export const byKeys = (entry: Prompt): Prompt => ({ ...entry, hint: t("judge-key") });

const picking = (question: Question) => ({
  picked: picksIn(question),
  bar: (seat: number) => barAnswer(question, seat),
});

/** The last pick is what the undo button takes back first. */
function naming(question: Question, closes: boolean): Omit<Prompt, "ask"> {
  const picks = picksIn(question);
  return {
    ...picking(question),
    pick(seat) {
      const named = toggled(picks, seat, question.most).slice(0, question.most);
      void choose(question, named, closes && named.length === question.most);
    },
    back: picks.length ? () => choose(question, picks.slice(0, -1)) : undefined,
  };
}

function speaking(floor: number, question?: Question): Prompt {
  const { next_floor, penalty } = table();
  const bestMove = question?.kind === "best-move";
  const hint = bestMove
    ? "judge-best-move"
    : penalty === "silence"
      ? "judge-nominate.only"
      : "judge-nominate";
  return {
    ...(question && naming(question, bestMove)),
    ask: <Who seat={floor} />,
    hint: question ? t(hint) : phaseTitle(),
    lit: [floor],
    forward: goOn(next_floor ? t("judge-next-floor", { seat: next_floor }) : undefined),
  };
}

const shot = (question: Question): Prompt => ({
  ...picking(question),
  ask: t("judge-shot"),
  hint: t("judge-shot.hint"),
  lit: me().woken,
  untimed: true,
  pick: (seat) => choose(question, [seat], true),
  forward: { id: "miss", words: t("judge-miss"), run: () => choose(question, [], true), plain: true },
});

const check = (question: Question): Prompt => ({
  ...picking(question),
  ask: t("judge-check"),
  hint: t("card-name", { role: table().awake ?? "" }),
  lit: me().woken,
  pick: (seat) => choose(question, [seat]),
  forward: goOn(tonightsAnswer() ? undefined : t("judge-check.none")),
});

function identify(question: Question): Prompt {
  const entry = rollCall(question);
  if (question.most > 1) return entry;
  return { ...byKeys(entry), picked: picksIn(question), pick: (seat) => choose(question, [seat], true) };
}

export function stepPrompt(): Prompt {
  const { phase, floor, real_cards, awake, turnout } = table();
  const [question, another] = me().questions;
  if (eyesMayBeOpen()) return stepEntry();
  if (question?.kind === "identify") return identify(question);
  if (question?.kind === "power" && !another) {
    const effect = powerBehind(question)?.effect;
    if (effect === "attack") return shot(question);
    if (effect === "learn") return check(question);
  }
  if (floor && question?.kind !== "blast") return speaking(floor, question);
  switch (phase) {
    case "vote":
    case "revote":
      return can("give-totals") ? ballot() : byVoters();
    case "lift":
      return lift();
    case "deal":
      return real_cards
        ? { ask: t("judge-deal"), hint: t("judge-deal.hint") }
        : { ...stepEntry(), hint: t("judge-deal.dealt", { count: turnout?.[0] ?? 0 }) };
    case "meet":
      return { ask: t("card-name", { role: awake ?? "" }), hint: stepEntry().hint, lit: me().woken };
    case "dusk":
    case "morning":
      return { ask: t(`judge-${phase}`), hint: t(`judge-${phase}.hint`) };
    default:
      return stepEntry();
  }
}
