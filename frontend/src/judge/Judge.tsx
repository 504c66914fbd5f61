/** The judge's console: words to say, the seats, the keys and one main button, each always in its place. */

import "./judge.css";
import "../console/console.css";
import "../console/sign.css";
import { useState } from "preact/hooks";
import { Curtain, hidden } from "../console/Curtain";
import { Glance, townAsleep } from "../console/cover";
import { ruling } from "../console/rulings";
import { Sign, signUp, tonightsAnswer } from "../console/Sign";
import { draft } from "../device/entry";
import { eyesMayBeOpen } from "../eyes";
import { checkHeading, foundBy } from "../game/checks";
import { Lines } from "../game/Lines";
import { t } from "../i18n";
import { me, table } from "../net/room";
import { Button } from "../ui/Button";
import { Who } from "../ui/Who";
import type { Check, LineCode } from "../wire";
import { counted } from "./ballot";
import { Keys, type Prompt } from "./Keys";
import { More } from "./More";
import { carried, isEmpty, sanctioned, undo, undoPoint } from "./pace";
import { Seats } from "./Seats";
import { byKeys, goOn, stepPrompt } from "./steps";
import { Timer } from "./Timer";

const UNSPOKEN: readonly LineCode[] = ["manners", "undone", "corrected", "new-owner", "console-moved"];
const GESTURES = ["mafia", "clean", "tagged", "untagged"];

const Answer = ({ check }: { check: Check }) => (
  <div class="judge-answer" data-found={foundBy(check)}>
    <Who seat={check.seat} />
    <strong>{checkHeading(check)}</strong>
    {GESTURES.includes(foundBy(check)) && t(`judge-gesture.${foundBy(check)}`)}
  </div>
);

function Words() {
  const found = townAsleep() && tonightsAnswer();
  const lines = [...carried.value, ...table().lines, ...me().script];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="judge-words" aria-label={t("console-say")} tabIndex={0}>
      {found ? (
        <Answer check={found} />
      ) : (
        <Lines lines={eyesMayBeOpen() ? [] : lines.filter(({ code }) => !UNSPOKEN.includes(code))} />
      )}
    </section>
  );
}

function Candidates() {
  const { candidates, vote_cancelled, traits } = table();
  const byDay = traits.time === "day";
  return (
    <p class="judge-candidates">
      {byDay && (vote_cancelled || candidates.length > 0) && (
        <small>{t(vote_cancelled ? "judge-candidates.cancelled" : "judge-candidates")}</small>
      )}
      {(byDay ? candidates : []).map((seat, at) => (
        <b key={seat} data-candidate={seat}>
          {seat}
          {at < counted.value.length && <i>{counted.value[at]}</i>}
        </b>
      ))}
    </p>
  );
}

function Foot({ prompt }: { prompt: Prompt }) {
  const [more, showMore] = useState(false);
  const point = undoPoint();
  const back = (!sanctioned.value && prompt.back) || (point && (() => undo(point)));
  const { id, words, run, plain } = prompt.forward ?? goOn();
  return (
    <div class="judge-foot">
      <Button icon="undo" label={t("console-undo-one")} data-do="undo" aria-disabled={!back} onClick={back} />
      <Button icon="gavel" label={t("judge-more")} data-do="more" onClick={() => showMore(true)} />
      <Glance />
      <Button kind={plain ? "plain" : "primary"} class="grow" data-do={id} aria-disabled={!run} onClick={run}>
        {words}
      </Button>
      {more && <More onClose={() => showMore(false)} />}
    </div>
  );
}

export function Judge() {
  if (hidden()) return <Curtain />;
  const errand = ruling();
  const prompt = errand ? byKeys(errand) : stepPrompt();
  const [{ complaint }, sign] = [draft(), signUp()];
  return (
    <div class="judge" data-passing={isEmpty(table())}>
      <Words />
      <Seats lit={prompt.lit} />
      <div class="judge-ask">
        <div class="grow">
          <h2>{prompt.ask}</h2>
          <p class={complaint ? "error" : ""} role="status">
            {complaint ?? prompt.hint}
          </p>
        </div>
        {!prompt.untimed && <Timer />}
      </div>
      <Candidates />
      <Keys prompt={prompt} />
      <Foot prompt={prompt} />
      {sign && <Sign {...sign} />}
    </div>
  );
}
