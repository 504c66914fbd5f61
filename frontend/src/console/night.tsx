/** The console at night: the roll call for real cards, then one choice for each role. */

import { amend, answer, barAnswer, draft, type Entry, redraft, toggled, turnBack } from "../device/entry";
import { isEmpty, ownChange } from "../device/Tidings";
import { aboutWhom, checkWord, foundBy } from "../game/checks";
import { About } from "../game/Findings";
import {
  abilityOf,
  firstPick,
  insteadOf,
  isSecond,
  moveWords,
  powerBehind,
  questionAfter,
  questionsOf,
} from "../game/questions";
import { cardTitle } from "../game/titles";
import { rich, t } from "../i18n";
import { factsOf, kindOf, plainCard } from "../library";
import { me, playerAt, table } from "../net/room";
import { WhoAll } from "../ui/Who";
import type { Question, Tidings } from "../wire";
import { tonight } from "./marks";
import { answerSign, showSign, tonightsAnswer } from "./Sign";

export function rollCall(question: Question): Entry {
  const { most, options } = question;
  const role = question.role ?? "";
  const { team } = factsOf(role);
  const amongGang = kindOf(team) === "gang" && role !== plainCard(team);
  // Taps come faster than the server's answers, so they are counted here.
  const picks = draft().picks ?? question.picked ?? [];
  const taken = (seat: number) =>
    amongGang ? t("console-among-gang", { role }) : t("console-card-known", { seat });
  return {
    ask: t("card-who", { role }),
    hint: table().copy
      ? t("console-identify-one.copy", { card: cardTitle(role, table().copy) })
      : most === 1
        ? t("console-identify-one")
        : t("console-identified", { count: picks.length, of: most }),
    picked: picks,
    bar: (seat) => (options.includes(seat) ? null : taken(seat)),
    pick(seat) {
      const next = toggled(picks, seat, most);
      if (next.length > most) return amend({ complaint: t("console-identified-all", { of: most }) });
      amend({ picks: next });
      void answer(0, next);
    },
  };
}

const awakeNow = (seats: readonly number[]) =>
  rich("console-awake", { count: seats.length, players: <WhoAll seats={seats} /> });

function callHint(question: Question, picks: readonly number[]) {
  const { confirm, fixed, lost } = question;
  const found = tonightsAnswer();
  if (found && foundBy(found) === "blocked") return <b>{t("console-found-blocked")}</b>;
  if (found)
    return <b>{rich("console-found", { player: <About check={found} />, answer: checkWord(found) })}</b>;
  if (fixed || lost) return <b>{t(fixed ? "refusal-choice-final" : "answer-lost")}</b>;
  if (picks.some((seat) => confirm.includes(seat))) return <b>{t("console-own-mafia")}</b>;
  if (picks.length && powerBehind(question)?.effect === "learn" && !isSecond(questionAfter(question)))
    return <b>{t("console-found-later")}</b>;
  return awakeNow(me().woken);
}

export function call(question: Question | undefined): Entry {
  const { awake, phase } = table();
  const lit = me().woken;
  if (phase === "meet") {
    return { ask: t("console-meet", { role: awake ?? "" }), hint: awakeNow(lit), lit };
  }
  if (!question) return { ask: t("console-role-out"), hint: t("console-role-out-hint") };
  const picks = question.picked ?? [];
  const { ability } = question;
  const theirs = (seat: number) =>
    tonight().flatMap(({ actor, target, id }) =>
      actor === seat && id === abilityOf(question) ? [target] : [],
    );
  const next = questionAfter(question);
  return {
    ask: moveWords("prompt", question),
    back: turnBack(question),
    forward: next && {
      id: "next-move",
      words: t(insteadOf(question) ? "hands-instead" : "hands-next-move", { move: moveWords("mark", next) }),
      run: () => redraft({ ability: next.ability }),
    },
    hint: callHint(question, picks),
    picked: picks,
    lit: [...lit, ...firstPick(question)],
    bar: (seat) => barAnswer(question, seat),
    names: (seat) => (lit.includes(seat) ? theirs(seat) : []),
    async pick(seat) {
      amend({ ability });
      const checking = powerBehind(question)?.effect === "learn";
      // An answer that has been given cannot be taken back, only shown again.
      if (!(await answer(0, checking && tonightsAnswer() ? [seat] : toggled(picks, seat), ability))) return;
      const following = questionsOf(0).some((one) => one.ability === ability) && questionAfter(question);
      if (following && isSecond(following)) return redraft({ ability: following.ability });
      const found = checking && tonightsAnswer();
      // An asker with a phone reads the answer there.
      if (found && lit.every((one) => playerAt(one)?.kind === "guest")) showSign(answerSign(found));
    },
  };
}

/** The sign is shown with news or without, so that the table hears no difference. */
export function telling(tidings: Tidings): Entry {
  const own = ownChange(tidings);
  const lit = [...new Set([...me().woken, ...(own ? [own.seat] : [])])];
  if (!lit.length) return { ask: t("console-role-out"), hint: t("console-tidings.nobody") };
  const named = [
    ...tidings.checks.flatMap((check) => check.visitors ?? aboutWhom(check)),
    ...(own ? [] : tidings.turned.map(({ seat }) => seat)),
    ...Object.keys(tidings.cards).map(Number),
  ];
  function show() {
    amend({ picks: [] });
    showSign({ words: "tidings" });
  }
  return {
    ask: t(isEmpty(tidings) ? "tidings-none" : "console-tidings"),
    hint: awakeNow(lit),
    lit,
    picked: named,
    forward: draft().picks ? undefined : { id: "tidings", words: t("console-tidings.show"), run: show },
  };
}
