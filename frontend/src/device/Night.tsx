/** The device in the middle of a table with closed eyes. Nothing on it says who is looking. */

import { eyesMayBeOpen } from "../eyes";
import { askerOf, checkHeading, checkWord, foundBy } from "../game/checks";
import { About } from "../game/Findings";
import { Lines } from "../game/Lines";
import { blind, withBots } from "../game/plan";
import { firstPick, insteadOf, isShared, moveWords, powerBehind, questionsOf } from "../game/questions";
import { cardTitle } from "../game/titles";
import { rich, t } from "../i18n";
import { factsOf } from "../library";
import { me, playerAt, table } from "../net/room";
import { Emblem, Skyline } from "../ui/Art";
import { WhoAll } from "../ui/Who";
import type { Question, Role } from "../wire";
import { Actions, Ask, Forward } from "./Ask";
import { Board } from "./Board";
import { amend, answer, barAnswer, draft, type Entry, redraft, turnBack, turnedTo } from "./entry";
import { TidingsOnShow } from "./Tidings";

// A mouse pointer left lying on a seat would show the choice to the next role, so it is led away.
const mouse = matchMedia("(hover: hover)");

/** The bots in the woken gang. This device may also be a player's, whose own secrets must stay off it. */
function botTeammates(): number[] {
  const { cards, watching } = me();
  const { players, awake } = table();
  const shoots = (role?: Role) =>
    role && factsOf(role).abilities.some((one) => one.of_gang && one.call === awake);
  const team = players.filter(({ seat, out }) => !out && shoots(cards[seat]));
  const bots = team.filter(({ kind }) => kind === "bot").map(({ seat }) => seat);
  return watching && bots.length === team.length ? [] : bots;
}

function teamNote() {
  const bots = botTeammates();
  return bots.length ? rich("device-bots-too", { players: <WhoAll seats={bots} /> }) : null;
}

const unsignedCheck = () => me().checks.find((check) => !askerOf(check));

function choice(question: Question): Entry {
  const { ability, final, fixed, lost, picked } = question;
  const twice = final || mouse.matches;
  const [unconfirmed] = draft().picks ?? [];
  function send(picks: readonly number[]) {
    redraft();
    void answer(0, picks, ability);
  }
  const [instead, check] = [insteadOf(question), unsignedCheck()];
  const found = check && (
    <b>
      <About check={check} /> — {checkWord(check)}
    </b>
  );
  const shared =
    isShared(question) && (blind() ? (withBots() ? "plan.none" : "ask-blind") : "device-tap-together");
  const how = teamNote() ?? t(shared || "device-tap-quietly");
  const noted = powerBehind(question)?.effect === "learn" ? "device-taken.later" : "device-taken";
  const taken = fixed ? "refusal-choice-final" : picked?.length ? noted : "device-passed";
  const made = picked ? <b>{t(taken)}</b> : lost && <b>{t("answer-lost")}</b>;
  const confirm = unconfirmed && t(final ? "device-check" : "device-choose", { seat: unconfirmed });
  return {
    ask: moveWords("prompt", question),
    back: turnBack(question),
    hint: unconfirmed ? <b>{t("device-confirm-hint")}</b> : found || made || how,
    picked: unconfirmed ? [unconfirmed] : (picked ?? []),
    lit: firstPick(question),
    bar: (seat) => barAnswer(question, seat),
    pick: (seat) => (twice ? amend({ picks: [seat] }) : send([seat])),
    // A final pass cannot be taken back either, so it goes through the same button.
    actions: [
      !fixed && {
        id: "pass",
        words: instead ? t("hands-instead", { move: moveWords("mark", instead) }) : t("device-pass"),
        run: () => (final && !instead ? amend({ picks: [] }) : send([])),
      },
    ],
    forward: twice
      ? {
          id: "confirm",
          words: confirm || t(draft().picks ? "hands-confirm" : "device-nobody-chosen"),
          run: draft().picks && (() => send(draft().picks ?? [])),
        }
      : undefined,
  };
}

/** Both answers are equally dim: a glow on the asker's face would tell the table. */
function Answered() {
  const check = unsignedCheck();
  const heading = check ? checkHeading(check) : t("device-accepted");
  return (
    <div class="still" data-found={check && foundBy(check)} role="status">
      {check && playerAt(check.seat) && (
        <p class="still-player">
          <About check={check} />
        </p>
      )}
      <h2 data-long={heading.length > 10}>{heading}</h2>
    </div>
  );
}

export function Night() {
  const { phase, lines, awake } = table();
  const broken = eyesMayBeOpen();
  const questions = questionsOf(0);
  const question = turnedTo() ?? questions.find(({ picked }) => !picked) ?? questions.at(-1);
  const { tidings } = me();
  if (tidings && !broken) {
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      <div class="still" role="status" tabIndex={0}>
        <p class="eyebrow">{cardTitle(awake ?? "", table().copy)}</p>
        <TidingsOnShow tidings={tidings} />
      </div>
    );
  }
  if (phase === "call" && !question && !broken) return <Answered />;
  if (!question || broken) {
    const meeting = phase === "meet" && !broken;
    return (
      <div class="still" data-asleep>
        {meeting && awake ? <Emblem card={awake} /> : <span class="luminary" />}
        {!broken && <Lines lines={lines} />}
        {meeting && <p>{teamNote()}</p>}
        {meeting && blind() && withBots() && <p>{t("plan.none")}</p>}
        <Skyline />
      </div>
    );
  }
  const entry = choice(question);
  return (
    <div class="entry in-the-middle">
      <Ask entry={entry} />
      <Board entry={entry} />
      <div class="foot-bar">
        <Actions entry={entry} />
        {entry.forward && <Forward action={entry.forward} />}
      </div>
    </div>
  );
}
