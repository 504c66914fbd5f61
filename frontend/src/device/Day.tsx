/** The shared device by day: the host's news, and entry of what the table says aloud. */

import type { ComponentChildren } from "preact";
import { StatementText } from "../bots";
import { LatestTalk } from "../chat/LatestTalk";
import { discussing, motion, nominating, secretBallot } from "../game/ballots";
import { Countdown } from "../game/Countdown";
import { Farewell, justOut, Lines } from "../game/Lines";
import { FloorNotes, NextFloor } from "../game/Speeches";
import { t } from "../i18n";
import { can, feed, me, oneDevice, table } from "../net/room";
import { Skyline } from "../ui/Art";
import { Button } from "../ui/Button";
import { Who } from "../ui/Who";
import { Actions, Forward } from "./Ask";
import { secretVotes } from "./ballot";
import { confirmation } from "./confirm";
import {
  type Action,
  closeStep,
  closingWords,
  draft,
  dropErrand,
  type Entry,
  enter,
  guestSeats,
  redraft,
} from "./entry";
import { arbiterOnDevice, bestMove, blast, nominations, poll } from "./naming";
import { mayRelay, relay } from "./relay";
import { votes } from "./votes";

export function dayEntry(): Entry | null {
  const { phase, settings } = table();
  if (draft().errand === "relay") return { ...relay(), forward: dropErrand() };
  if (discussing() && settings.rules.ballot === "open") {
    return oneDevice() ? { ask: t("device-talk"), hint: t("device-talk-hint") } : null;
  }
  if (me().questions.every(({ seat }) => seat === me().seat)) return null;
  if (nominating()) return nominations();
  if (phase === "poll") return poll();
  if (phase === "arbiter") return arbiterOnDevice();
  const [[question], verdict] = [me().questions, motion()];
  if (question?.kind === "blast") return blast(question);
  if (question?.kind === "best-move") return bestMove(question);
  if (secretBallot()) return secretVotes();
  return verdict ? confirmation(verdict) : votes();
}

/** Beside phones, a step that they may still be answering is left to close by itself. */
export function closing(): Action | undefined {
  const { phase, step, floor } = table();
  if (floor && floor !== me().seat && me().may_ready.includes(floor)) {
    return {
      id: "close-step",
      words: closingWords(),
      run: () => enter({ type: "ready", step, seat: floor }),
    };
  }
  const mine = oneDevice() && phase !== "arbiter" && can("next");
  return mine ? { id: "close-step", words: closingWords(), run: closeStep } : undefined;
}

export function DayBar({ entry, children }: { entry: Entry | null; children?: ComponentChildren }) {
  const forward = entry?.forward ?? closing();
  const remind = t(oneDevice() ? "device-remind" : "device-remind.guest");
  const free = !entry?.back && draft().errand !== "relay";
  return (
    <div class="foot-bar">
      {children}
      {free && guestSeats().length > 0 && can("peek") && (
        <Button icon="eye" label={remind} data-do="peek" onClick={() => redraft({ errand: "peek" })}>
          {forward || children || entry?.actions?.some(Boolean) ? null : remind}
        </Button>
      )}
      {free && mayRelay() && (
        <Button
          icon="chat"
          data-do="relay"
          onClick={() => redraft({ errand: "relay" })}
          label={t("device-relay")}
        >
          {children ? null : t("device-relay.short")}
        </Button>
      )}
      {entry && <Actions entry={entry} />}
      {forward && <Forward action={forward} />}
    </div>
  );
}

/** What the host has said in this step, or what a bot has just said. */
export function Subtitles() {
  const last = feed().at(-1);
  const { lines, phase } = table();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="device-subtitles" data-long={!nominating() && phase !== "poll"} tabIndex={0}>
      {last?.type === "statement" ? (
        <p>
          <Who seat={last.seat} />: <StatementText item={last} />
        </p>
      ) : (
        <Lines lines={lines} />
      )}
      <FloorNotes />
    </div>
  );
}

/** The morning, a speech or the verdict, with the cards that it turns over. */
export function News() {
  const { lines, floor, settings } = table();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="still" tabIndex={0}>
      {floor ? <Countdown /> : justOut().length ? <Farewell /> : <span class="luminary" />}
      <Lines lines={lines} />
      <FloorNotes />
      <NextFloor />
      {settings.rules.secret_ballot && !nominating() && <LatestTalk fromVote />}
      <Skyline />
    </div>
  );
}
