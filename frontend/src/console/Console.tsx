import "./console.css";
import "./sign.css";
import { useEffect, useState } from "preact/hooks";
import { LatestTalk } from "../chat/LatestTalk";
import { Actions, Ask, Forward } from "../device/Ask";
import { Board } from "../device/Board";
import { draft } from "../device/entry";
import { eyesClosing, eyesMayBeOpen } from "../eyes";
import { Countdown } from "../game/Countdown";
import { orator } from "../game/floor";
import { giveFoul } from "../game/fouls";
import { Lines } from "../game/Lines";
import { t } from "../i18n";
import { can, isNight, me, table } from "../net/room";
import { wide } from "../route";
import { Button } from "../ui/Button";
import { playerText } from "../ui/Who";
import type { Player } from "../wire";
import { Curtain, hidden, hide } from "./Curtain";
import { Glance, knowledge, townAsleep } from "./cover";
import { Powers, ScreenLink } from "./Powers";
import { ruling } from "./rulings";
import { Sign, SignChoice, showSign, signUp } from "./Sign";
import { closing, stepEntry } from "./steps";
import { Redo, UndoList, UndoOne } from "./Undo";

/** Notes for the record, which a host does not read out. */
const UNSPOKEN = ["undone", "corrected", "new-owner", "console-moved"];

function Prompter() {
  const { lines, step } = table();
  const spoken = [...lines, ...me().script].filter((line) => !UNSPOKEN.includes(line.code));
  return (
    <section
      key={step}
      class="prompter"
      aria-label={t("console-say")}
      data-many={spoken.length > 3}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
    >
      {wide.value && <h2 class="eyebrow">{t("console-say")}</h2>}
      {eyesMayBeOpen() ? (
        <div class="lines">{eyesClosing() && <p>{t("notice-eyes")}</p>}</div>
      ) : (
        <Lines lines={spoken} />
      )}
      <LatestTalk />
    </section>
  );
}

const foulButton = (player: Player) =>
  !player.out && (
    <Button
      kind="quiet"
      icon="foul"
      label={t("foul-give", { player: playerText(player.seat) })}
      data-foul={player.seat}
      onClick={() => giveFoul(player)}
    />
  );

/** A phone shows this many seats at once when each has a foul's button. */
const MOST_WITH_FOULS = 21;

/** At night a seat out of sight costs more than a foul that is two taps further. */
const fouling = () => can("foul") && (wide.value || !isNight() || table().players.length <= MOST_WITH_FOULS);

function Desk() {
  const [sheet, open] = useState<"powers" | "undo" | "signs" | null>(null);
  const close = () => open(null);
  const errand = ruling();
  const entry = errand ?? stepEntry();
  const sign = signUp();
  const signs = townAsleep() && !errand;
  const refused = draft().complaint && table().phase === "call";
  const tool = (id: string, icon: string, words: string, run: () => void) => (
    <Button key={id} icon={icon} label={wide.value ? undefined : words} data-do={id} onClick={run}>
      {wide.value ? words : null}
    </Button>
  );
  return (
    <div class="console">
      {(wide.value || !errand) && (
        <div class="console-script">
          <Prompter />
          {wide.value && <ScreenLink />}
        </div>
      )}
      <div class="entry">
        <Ask entry={entry}>
          {orator() && !errand && <Countdown />}
          <Actions entry={entry} />
          {signs &&
            (refused
              ? tool("sign-refusal", "picture", t("console-sign-another"), () =>
                  showSign({ words: "another" }),
                )
              : tool("signs", "picture", t("console-signs"), () => open("signs")))}
        </Ask>
        {entry.body ?? <Board entry={entry} secrets={knowledge} aside={fouling() ? foulButton : undefined} />}
      </div>
      <div class="foot-bar">
        {townAsleep() ? tool("hide", "eye-off", t("console-hide"), () => hide(true)) : <Glance />}
        <UndoOne />
        <Redo />
        {tool("powers", "gavel", t("console-powers"), () => open("powers"))}
        <Forward action={entry.forward ?? closing()} />
      </div>
      {sheet === "powers" && <Powers onClose={close} onUndo={() => open("undo")} />}
      {sheet === "undo" && <UndoList onClose={close} />}
      {sheet === "signs" && signs && <SignChoice onClose={close} />}
      {sign && <Sign {...sign} />}
    </div>
  );
}

export function Console() {
  useEffect(() => {
    // By the key's place, so that it works on a Russian layout too.
    const onKey = ({ code, target, ctrlKey, metaKey }: KeyboardEvent) =>
      code === "KeyH" && !ctrlKey && !metaKey && !(target instanceof HTMLInputElement) && hide(true);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return hidden() ? <Curtain /> : <Desk />;
}
