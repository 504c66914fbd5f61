/** The table's yes or no to a verdict. */

import "./day.css";
import { t } from "../../i18n";
import { Icon } from "../../ui/Art";
import { Who } from "../../ui/Who";
import type { Question } from "../../wire";
import { sealed } from "../Ask";
import type { Answering } from "../answering";
import { accused, against, secretBallot, votesFor, weigh } from "../ballots";
import { Lines, stepNews } from "../Lines";
import { Turnout } from "../Turnout";

const count = (yes: boolean) => (yes ? votesFor(accused() ?? 0) : weigh(against()));

export const Accused = () => (
  <p class="accused">
    <Who seat={accused() ?? 0} />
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
        <small>{t(yes ? "verdict-means.yes" : "verdict-means.no")}</small>
        {!secretBallot() && <span class="seat-count">{count(yes)}</span>}
      </button>
    ))}
  </div>
);

export function Confirm({ question, answer }: { question: Question; answer: Answering }) {
  const waiting = answer.state === "waiting";
  const hint = waiting ? (secretBallot() ? "ask-secret" : "ask-confirm.hint") : "answer-picked";
  return (
    <div class="ask" data-question="confirm" data-answer={answer.state}>
      <div class="ask-words" aria-live="polite">
        <h2>{t("ask-confirm")}</h2>
        <p class="ask-hint">{t(sealed(answer) ? "answer-sealed" : hint)}</p>
      </div>
      <Accused />
      <YesOrNo
        said={waiting || sealed(answer) ? null : answer.picks.length > 0}
        say={(yes) => answer.give(yes ? question.options : [])}
      />
      <Turnout />
      <Lines lines={stepNews()} />
    </div>
  );
}
