/** The table's yes or no to a verdict, or to a lift. */

import "./day.css";
import { t } from "../../i18n";
import { table } from "../../net/room";
import { Icon } from "../../ui/Art";
import { askTwice } from "../../ui/Dialog";
import { WhoAll } from "../../ui/Who";
import type { Question } from "../../wire";
import { sealed } from "../Ask";
import type { Answering } from "../answering";
import { against, lifting, motion, secretBallot, votesFor, weigh } from "../ballots";
import { Lines, stepNews } from "../Lines";
import { Turnout } from "../Turnout";

const count = (yes: boolean) => (yes ? votesFor(motion() ?? 0) : weigh(against()));

export const Accused = () => (
  <p class="accused" data-several={lifting()}>
    <WhoAll seats={table().candidates} />
  </p>
);

/** The count so far, for those who only watch. */
export const Ayes = () => (
  <div class="ayes">
    <Accused />
    {!secretBallot() && (
      <dl>
        {[true, false].map((yes) => (
          <div key={yes} data-ayes={yes}>
            <dt>{t(yes ? "aye" : "nay")}</dt>
            <dd>{count(yes)}</dd>
          </div>
        ))}
      </dl>
    )}
  </div>
);

export const YesOrNo = ({ said, say }: { said: boolean | null; say(yes: boolean): void }) => (
  <div class="yes-or-no">
    {[true, false].map((yes) => (
      <button
        key={yes}
        type="button"
        class="button"
        data-do={yes ? "aye" : "nay"}
        aria-pressed={said === yes}
        onClick={() => say(yes)}
      >
        <Icon name={yes ? "check" : "close"} />
        <b>{t(yes ? "aye" : "nay")}</b>
        <small>{t(`${lifting() ? "lift" : "verdict"}-means.${yes ? "yes" : "no"}`)}</small>
        {!secretBallot() && <span class="seat-count">{count(yes)}</span>}
      </button>
    ))}
  </div>
);

export function Confirm({ question, answer }: { question: Question; answer: Answering }) {
  const waiting = answer.state === "waiting";
  const { kind, final, options } = question;
  const hint = waiting || final ? (secretBallot() ? "ask-secret" : `ask-${kind}.hint`) : "answer-picked";
  async function say(yes: boolean) {
    const choice = t(yes ? "aye" : "nay");
    if (!final || (await askTwice(t("ask-lift.sure", { choice }), choice)))
      answer.give(yes ? options.slice(0, 1) : []);
  }
  return (
    <div class="ask" data-question={kind} data-answer={answer.state}>
      <div class="ask-words" aria-live="polite">
        <h2>{t(`ask-${kind}`)}</h2>
        <p class="ask-hint">{t(sealed(answer) ? "answer-sealed" : hint)}</p>
      </div>
      <Accused />
      <YesOrNo said={waiting || sealed(answer) ? null : answer.picks.length > 0} say={say} />
      <Turnout />
      <Lines lines={stepNews()} />
    </div>
  );
}
