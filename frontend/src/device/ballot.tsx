/** A secret ballot: the device goes from hand to hand, and each voter finds it blank. */

import { motion } from "../game/ballots";
import { Accused, YesOrNo } from "../game/day/Confirm";
import { rich, t } from "../i18n";
import { me, table } from "../net/room";
import { Who } from "../ui/Who";
import type { Question } from "../wire";
import {
  amend,
  answer,
  barVoter,
  draft,
  drafted,
  type Entry,
  guestSeats,
  questionOf,
  redraft,
} from "./entry";

const waiting = () => me().questions.filter(({ seat }) => seat !== me().seat);

const whoVotes = (): Entry => ({
  ask: t("ballot-who"),
  hint: t("ballot-who.hint"),
  only: guestSeats(),
  bar: (seat) => (table().players[seat - 1]?.ready ? t("hands-has-chosen", { seat }) : barVoter(seat)),
  pick: (who) => redraft({ who }),
});

function paper(question: Question): Entry {
  const { seat, options, may_pass } = question;
  const picks = drafted(question);
  const mark = (picks: readonly number[] | undefined) => amend({ who: seat, picks });
  function cast() {
    redraft({ who: waiting().find((asked) => asked.seat > seat)?.seat });
    void answer(seat, picks ?? []);
  }
  const blank = picks?.length === 0 && !motion();
  return {
    ask: rich("ballot-yours", { player: <Who seat={seat} /> }),
    hint: t("ballot-yours.hint"),
    only: options,
    picked: picks ?? [],
    pick: (target) => mark(picks?.includes(target) ? undefined : [target]),
    body: motion() && (
      <>
        <Accused />
        <YesOrNo
          key={seat}
          said={picks ? picks.length > 0 : null}
          say={(yes) => mark(yes ? options.slice(0, 1) : [])}
        />
      </>
    ),
    back: () => redraft({ who: 0 }),
    actions: [may_pass && !motion() && { id: "abstain", words: t("hands-abstain"), run: () => mark([]) }],
    forward: { id: "cast", words: t(blank ? "ballot-cast.blank" : "ballot-cast"), run: picks && cast },
  };
}

/** Goes round by itself; `who: 0` is the list of voters. */
export function secretVotes(): Entry {
  const { who } = draft();
  const question = who === 0 ? undefined : (questionOf(who) ?? waiting()[0]);
  return question ? paper(question) : whoVotes();
}
