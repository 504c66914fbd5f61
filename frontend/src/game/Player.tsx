/** The screen of someone who holds a card in this game. */

import "./game.css";
import { useState } from "preact/hooks";
import { eyesMayBeOpen } from "../eyes";
import { t } from "../i18n";
import { act, can, me, newsTime, playerAt, remote, table } from "../net/room";
import { wide } from "../route";
import { Skyline } from "../ui/Art";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import type { Question, Role } from "../wire";
import { AnswerButton, Ask, TurnButton } from "./Ask";
import { useAnswer } from "./answering";
import { discussing } from "./ballots";
import { BestMove, Confirm } from "./day";
import { HoldCard } from "./HoldCard";
import { Lines, stepNews } from "./Lines";
import { masked, tappedAt, useMasked } from "./masked";
import { questionsOf, useTurns } from "./questions";
import { CutShort, mayCutShort } from "./Speeches";
import { Stage } from "./Stage";
import { Waiting } from "./Waiting";

const GameTable = lazy(() => import("../screen/GameTable").then((module) => module.GameTable));

function ReadyButton({ disabled }: { disabled?: boolean }) {
  const { phase, step, staging, turnout } = table();
  const { seat, may_ready } = me();
  // A human host closes each step themselves, and needs only to know that the cards were seen.
  if (!may_ready.includes(seat) || (staging.by_hand && phase !== "deal")) return null;
  const ready = playerAt(seat)?.ready ?? false;
  const talk = discussing();
  const dealt = phase === "deal" && ready;
  return (
    <Button
      kind={talk ? "plain" : "primary"}
      data-do="ready"
      aria-pressed={talk ? ready : undefined}
      aria-disabled={disabled || dealt}
      onClick={() => disabled || dealt || act({ type: "ready", step, seat, on: !ready })}
    >
      {t(dealt ? "ready.waiting" : talk ? "ready.discussion" : phase === "deal" ? "ready" : "ready.speech")}
      {turnout && <small>{t("ready-count", { done: turnout[0], all: turnout[1] })}</small>}
    </Button>
  );
}

/** Alone among bots, one need not wait for others to read the news. */
function OnwardButton() {
  const { step, players } = table();
  if (mayCutShort()) return <CutShort />;
  const solo = players.every(({ kind, seat }) => kind === "bot" || seat === me().seat);
  if (!solo || !can("next") || !newsTime()) return <ReadyButton />;
  return (
    <Button data-do="onward" onClick={() => act({ type: "next", step })}>
      {t("next")}
    </Button>
  );
}

function Deal({ card }: { card: Role }) {
  const [seen, setSeen] = useState(false);
  return (
    <div class="stage deal">
      <HoldCard card={card} copy={me().copy} onSeen={() => setSeen(true)} />
      <p class="deal-goal">{t("deal-goal")}</p>
      <Lines lines={stepNews().filter((line) => line.code !== "manners" || !remote())} />
      <div class="stage-dock">
        <ReadyButton disabled={!seen} />
      </div>
    </div>
  );
}

function Asked({ questions }: { questions: readonly Question[] }) {
  const turns = useTurns(() =>
    questionsOf(me().seat).map((asked, at) => (masked() ? tappedAt(at) : asked.picked) !== null),
  );
  const question = questions[turns.at] as Question;
  const answer = useMasked(questions, turns, useAnswer(question, masked() ? undefined : turns.moveOn));
  if (question.kind === "confirm" || question.kind === "lift") {
    return (
      <Stage>
        <Confirm {...{ question, answer }} />
      </Stage>
    );
  }
  // A speech has to be ended, so the way to withdraw its nomination stands under the seats.
  const speech = question.kind === "nominate";
  const button = (question.may_pass && !speech) || answer.state === "unconfirmed";
  const action = (
    <>
      {turns.count > 1 && <TurnButton turns={turns} />}
      {button ? <AnswerButton {...{ question, answer }} /> : <ReadyButton />}
    </>
  );
  return (
    <Stage ownSecrets={masked()} action={action}>
      <Ask {...{ question, answer, turns }} />
    </Stage>
  );
}

function Step() {
  const { phase, step } = table();
  const { seat, role } = me();
  const questions = questionsOf(seat);
  if (phase === "deal" && role) return <Deal key={step} card={role} />;
  if (questions[0]?.kind === "best-move") return <BestMove key={step} question={questions[0]} />;
  if (questions.length && !eyesMayBeOpen()) return <Asked key={step} questions={questions} />;
  return (
    <Stage action={<OnwardButton />}>
      <Waiting />
    </Stage>
  );
}

export const Player = () => (
  <div class="game">
    {wide.value && (
      <div class="game-table">
        <GameTable />
      </div>
    )}
    <Step />
    <Skyline />
  </div>
);
