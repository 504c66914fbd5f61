/** Nominations, the poll and the arbiter: first who speaks, then whom they name. */

import { NextFloor } from "../game/Speeches";
import { rich, t } from "../i18n";
import { me, playerAt, roundAScreen, table } from "../net/room";
import { Who } from "../ui/Who";
import type { Question } from "../wire";
import {
  amend,
  answer,
  barAnswer,
  barOut,
  draft,
  drafted,
  type Entry,
  questionOf,
  redraft,
  toggled,
} from "./entry";
import { Tokens } from "./Tokens";

export const namedBy = (seat: number) => table().picks.flatMap(([who, whom]) => (who === seat ? [whom] : []));

/** The seats that this device answers for, where that is not nearly all of them. */
export const ownSeats = () => (roundAScreen() ? me().questions.map((asked) => asked.seat) : undefined);

/** Whose choice fell with a removed player. */
export const lostChoices = () => me().questions.flatMap(({ seat, lost }) => (lost ? [seat] : []));

export function barSpeaker(seat: number): string | null {
  if (questionOf(seat)) return null;
  const silenced = playerAt(seat)?.silenced && t("refusal-silenced", { seat });
  return barOut(seat) ?? (silenced || t("hands-not-asked", { seat }));
}

const candidates = () => rich("hands-candidates", { seats: <Tokens seats={table().candidates} /> });

function chooseSpeaker(ask: string): Entry {
  return {
    ask,
    hint: lostChoices().length
      ? rich("hands-lost", { seats: <Tokens seats={lostChoices()} /> })
      : table().candidates.length
        ? candidates()
        : t(me().console ? "hands-nominate-hint" : "device-nominate-hint"),
    only: ownSeats(),
    lit: table().candidates,
    bar: barSpeaker,
    names: namedBy,
    pick: (who) => redraft({ who }),
  };
}

export function nominations(): Entry {
  const { floor, next_floor } = table();
  const question = questionOf(floor ?? draft().who);
  if (!question) return chooseSpeaker(t("hands-who-nominates"));
  const { seat, picked } = question;
  const how = t(picked?.length ? "hands-withdraw-hint" : floor ? "hands-speech.hint" : "hands-nominee-hint");
  const hint =
    floor && next_floor && !picked?.length ? (
      <>
        {how} <NextFloor />
      </>
    ) : (
      how
    );
  return {
    ask: rich(floor ? "hands-speech" : "hands-nominates", { player: <Who seat={seat} /> }),
    hint,
    picked: picked ?? [],
    lit: table().candidates,
    bar: (target) => barAnswer(question, target),
    names: namedBy,
    pick(target) {
      redraft();
      void answer(seat, toggled(picked ?? [], target));
    },
    back: floor ? undefined : () => redraft(),
  };
}

const awaited = ({ seat, picked, lost }: Question) => (!picked || lost) && playerAt(seat)?.kind === "guest";

/** Goes round the guests by itself; `who: 0` is the overview, from which any answer can be mended. */
export function poll(): Entry {
  const { questions } = me();
  const question = questionOf(draft().who ?? questions.find(awaited)?.seat);
  if (!question) return { ...chooseSpeaker(t("hands-who-answers")), hint: t("hands-poll-overview") };
  const { seat, most } = question;
  const picks = draft().picks ?? question.picked ?? [];
  function finish(names: readonly number[]) {
    redraft({ who: questions.find((asked) => asked.seat > seat && awaited(asked))?.seat ?? 0 });
    void answer(seat, names);
  }
  return {
    ask: rich("hands-suspects", { player: <Who seat={seat} /> }),
    hint: t(question.lost ? "answer-lost" : "hands-poll-hint"),
    picked: picks,
    lit: table().candidates,
    bar: (target) => barAnswer(question, target),
    names: namedBy,
    pick(target) {
      const names = toggled(picks, target, most).slice(-most);
      if (names.length === most) finish(names);
      else amend({ who: seat, picks: names });
    },
    back: () => redraft({ who: 0 }),
    forward: {
      id: "poll-on",
      words: t(picks.length ? "hands-poll-on" : "hands-poll-nobody"),
      run: () => finish(picks),
    },
  };
}

/** On the console the pick stands until the host closes the step. Elsewhere it is final. */
export function blast(question: Question): Entry {
  const { seat, final } = question;
  const picks = final ? drafted(question) : question.picked;
  const take = (picks: readonly number[]) => (final ? amend({ picks }) : void answer(seat, picks));
  const [target] = picks ?? [];
  return {
    ask: rich("hands-blast", { player: <Who seat={seat} /> }),
    hint: t("hands-blast.hint"),
    picked: picks ?? [],
    bar: (target) => barAnswer(question, target),
    pick: (target) => take(toggled(picks ?? [], target)),
    actions: [final && { id: "pass", words: t("pass"), run: () => take([]) }],
    forward: final
      ? {
          id: "confirm",
          words: target
            ? t("device-choose", { seat: target })
            : t(picks ? "hands-confirm" : "device-nobody-chosen"),
          run: picks ? () => void answer(seat, picks) : undefined,
        }
      : undefined,
  };
}

export function bestMove(question: Question): Entry {
  const picks = draft().picks ?? question.picked ?? [];
  return {
    ask: rich("hands-best-move", { player: <Who seat={question.seat} /> }),
    hint: t("hands-best-move.hint"),
    picked: picks,
    bar: (target) => (question.options.includes(target) ? null : t("refusal-not-yourself")),
    pick: (target) => amend({ picks: toggled(picks, target, question.most).slice(-question.most) }),
    actions: [
      { id: "pass", words: t("pass"), run: picks.length ? undefined : () => void answer(question.seat, []) },
    ],
    forward: {
      id: "confirm",
      words: picks.length
        ? t("ask-best-move.confirm", { seats: picks.join(", ") })
        : t("device-nobody-chosen"),
      run: picks.length ? () => void answer(question.seat, picks) : undefined,
    },
  };
}

/** With closed cards every guest who is out picks unseen, and only the arbiter's pick counts. */
export function arbiterOnDevice(): Entry {
  const secret = !table().settings.rules.reveal;
  const question = secret ? questionOf(draft().who) : me().questions[0];
  if (!question) {
    return {
      ask: t("hands-who-is-out"),
      hint: t("hands-arbiter-secret"),
      only: me().questions.map((asked) => asked.seat),
      bar: (seat) => (questionOf(seat)?.picked ? t("hands-has-chosen", { seat }) : null),
      pick: (who) => redraft({ who }),
    };
  }
  const picks = drafted(question) ?? [];
  function decide() {
    redraft();
    void answer(question?.seat ?? 0, picks);
  }
  return {
    ask: rich("hands-arbitrates", { player: <Who seat={question.seat} /> }),
    hint: t("hands-arbiter-hint"),
    only: question.options,
    picked: picks,
    pick: (seat) => amend({ picks: toggled(picks, seat) }),
    back: secret ? () => redraft() : undefined,
    forward: { id: "confirm", words: t("hands-confirm"), run: picks.length ? decide : undefined },
  };
}
