/** A question and its seats. The server says what may be picked; this only draws it. */

import { t } from "../i18n";
import { isNight, me, refusalText, table } from "../net/room";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { SeatPicker } from "../ui/SeatPicker";
import type { Question } from "../wire";
import type { Answering } from "./answering";
import { seatNote, secretBallot, votesFor, voting } from "./ballots";
import { aboutWhom, checkWord } from "./checks";
import { Lines, stepNews } from "./Lines";
import { masked, notTaken, tapFell } from "./masked";
import { blind, planWords } from "./plan";
import { insteadOf, isShared, moveWords, questionsOf, type Turns } from "./questions";
import { FloorNotes } from "./Speeches";
import { alone, answerInCall, hasPartners, held } from "./secrets";
import { Turnout } from "./Turnout";

interface Props {
  question: Question;
  answer: Answering;
}

/** At a table a secret vote leaves the screen as soon as it is in. */
export const sealed = ({ state }: Answering) =>
  secretBallot() && !alone() && (state === "picked" || state === "passed");

const TOLD_ABOVE = ["speeches", "speech", "no-speech"];

const speechAsk = () => (table().penalty === "silence" ? "ask-silent" : "ask-speech");

const inSpeech = ({ kind }: Question) => kind === "nominate" && table().floor !== null;

function heading(question: Question, { at }: Turns): string {
  if (question.kind === "power") return moveWords("ask", question);
  if (inSpeech(question)) return t(speechAsk());
  const again = questionsOf(question.seat)[at - 1]?.kind === "suspect";
  return t(again ? "ask-suspect.more" : `ask-${question.kind}`);
}

function hint(question: Question): string {
  if (secretBallot()) return t("ask-secret");
  if (inSpeech(question)) return t(`${speechAsk()}.hint`);
  if (question.kind === "vote" && question.final) return t("ask-final-vote");
  if (isShared(question) && blind()) return planWords() || t("ask-blind");
  if (question.kind !== "power") return t(`ask-${question.kind}.hint`);
  const instead = insteadOf(question);
  if (instead) return t("ask-instead", { move: moveWords("mark", instead) });
  return isShared(question) && !hasPartners() ? t("ask-alone") : moveWords("hint", question);
}

function above({ at, count }: Turns, hidden: boolean): string {
  if (hidden) return t("ask-masked.above");
  // On a called night the answer to one question may come while another is still open.
  const check = answerInCall();
  const parts = [
    masked() && t(count > 1 ? "card-short" : "card-name", { role: me().role ?? "" }),
    check && t("check-of", { seat: aboutWhom(check).join(", "), answer: checkWord(check) }),
    count > 1 && t("ask-turn", { at: at + 1, count }),
  ];
  return parts.filter(Boolean).join(" · ");
}

function progress({ question, answer }: Props, { at }: Turns, hidden: boolean): string {
  const { state, refusal } = answer;
  if (hidden)
    return t(state === "waiting" ? (tapFell(at) ? "answer-lost" : "ask-masked.hint") : "ask-masked.noted");
  const missed = masked() ? questionsOf(question.seat).findIndex((one, n) => n < at && notTaken(one, n)) : -1;
  if (missed >= 0) return t("answer-missed", { at: missed + 1 });
  if (refusal) return refusalText(refusal);
  if (question.fixed) return t("refusal-choice-final");
  if (state === "unconfirmed") {
    return t(question.final ? "answer-final" : masked() ? "answer-teammate.again" : "answer-teammate");
  }
  if (question.lost && state !== "sending") return t("answer-lost");
  if (sealed(answer)) return t("answer-sealed");
  if (inSpeech(question) && state === "picked") return t(`nominee-stands.${table().settings.rules.withdraw}`);
  if (inSpeech(question) && state === "passed") return hint(question);
  // The plan is needed most by one who has just tapped the wrong seat.
  if (isShared(question) && planWords()) return planWords();
  if (state !== "waiting") return t(`answer-${state}`);
  return hint(question);
}

export function Ask({ question, answer, turns }: Props & { turns: Turns }) {
  const { players } = table();
  const hidden = masked() && !held.value;
  const open = isNight() ? !hidden : alone();
  const eyebrow = above(turns, hidden);
  const covered = t(turns.count > 1 ? "ask-turn" : "ask-masked", { at: turns.at + 1, count: turns.count });
  const listed = players.filter(({ seat }) => question.options.includes(seat) || seat in question.barred);
  return (
    <div
      class="ask"
      data-question={masked() ? "night" : question.kind}
      data-turn={turns.at + 1}
      data-answer={answer.state}
    >
      <div class="ask-words" aria-live="polite">
        {eyebrow && <p class="eyebrow">{eyebrow}</p>}
        <h2>{hidden ? covered : heading(question, turns)}</h2>
        <p class="ask-hint">{progress({ question, answer }, turns, hidden)}</p>
      </div>
      <SeatPicker
        players={listed}
        picked={sealed(answer) ? [] : answer.picks}
        onPick={answer.tap}
        barred={(seat) => !hidden && seat in question.barred}
        note={(player) => seatNote(player, open)}
        count={votesFor}
      />
      {inSpeech(question) && question.may_pass && answer.picks.length > 0 && (
        <Button data-do="withdraw" onClick={() => answer.give([])}>
          {t("withdraw")}
        </Button>
      )}
      {voting() && <Turnout />}
      <Lines lines={stepNews().filter(({ code }) => !(inSpeech(question) && TOLD_ABOVE.includes(code)))} />
      {inSpeech(question) && <FloorNotes />}
    </div>
  );
}

export function TurnButton({ turns: { at, other, show } }: { turns: Turns }) {
  const to = (other < 0 ? at + 1 : other) + 1;
  return (
    <Button
      data-do="turn"
      data-onward={to > at + 1}
      aria-label={t("ask-turn.to", { at: to })}
      aria-disabled={other < 0}
      onClick={() => other < 0 || show(other)}
    >
      <Icon name="back" />
      {to}
    </Button>
  );
}

/** Confirms a pick that needs it; otherwise passes, where that is allowed. */
export function AnswerButton({ question, answer }: Props) {
  if (answer.state === "unconfirmed" && !masked()) {
    return (
      <Button
        key="confirm"
        kind={isNight() ? "plain" : "primary"}
        data-do="confirm"
        onClick={() => answer.give(answer.picks)}
      >
        {t(question.kind === "nominate" ? "confirm.nominate" : "confirm", { seat: answer.picks[0] ?? 0 })}
      </Button>
    );
  }
  if (!question.may_pass || (question.fixed && !masked())) return null;
  // A pass by day that ends the question is as final as a pick.
  async function pass() {
    if (!question.final || isNight() || (await askTwice(t("pass.sure"), t("pass")))) answer.give([]);
  }
  return (
    <Button key="pass" data-do="pass" onClick={pass}>
      {t(question.kind === "vote" ? "pass.vote" : "pass")}
    </Button>
  );
}
