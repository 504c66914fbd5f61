/** The strip along the foot of an online room: the microphone, and who hears it now. */

import "./call.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { callView, can, inGame, isNight, me, playerAt, table } from "../net/room";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { holdProps } from "../ui/hold";
import { speaking } from "../ui/SeatPicker";
import { MOST_CALLERS } from "../wire";
import { listenToKeys } from "./keys";
import type { Mesh } from "./mesh";
import { offersCall, sheetOpen } from "./offer";
import { callers, failed, isMuted, names, others, people, tooMany } from "./people";
import { Sheet } from "./Sheet";
import { attend, mesh, muted, obstacle, pushed, pushToTalk, talks } from "./session";

function openSheet(): void {
  sheetOpen.value = true;
}

/** Why the host gives this player nobody to talk to. */
function whyUnheard(): string {
  const player = playerAt(me().seat);
  if (isMuted(me().member)) return "call-unheard.muted";
  if (me().arbiter) return "call-unheard.arbiter";
  if (!player || player.out) return "call-unheard";
  if (isNight()) return "call-unheard.night";
  return player.silenced ? "call-unheard.silenced" : table().floor ? "call-unheard.floor" : "call-unheard";
}

/** The state for the eye, and its words. */
function standing({ state, microphone }: Mesh): [string, string] {
  const channel = callView.value.own?.channel;
  if (state.value === "waiting") return ["shut", "call-waiting"];
  if (!microphone) return ["shut", "call-listening"];
  if (state.value === "gap") return ["gap", "call-gap"];
  if (!channel) return ["shut", whyUnheard()];
  if (talks()) return [channel, `call-heard-${channel}`];
  return ["ready", pushToTalk.value ? `call-heard-${channel}.push` : "call-muted"];
}

function Words({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <p class="call-words">
      <b role="status">{title}</b>
      <small>{children}</small>
    </p>
  );
}

function Microphone() {
  const own = speaking.value.includes(me().member ?? 0);
  const look = { class: "call-microphone", icon: "mic", "data-own": own || undefined };
  if (pushToTalk.value) {
    const held = holdProps((down) => {
      pushed.value = down;
    });
    return <Button {...look} {...held} label={t("call-push.button")} data-do="call-push" />;
  }
  return (
    <Button
      {...look}
      label={t(muted.value ? "call-unmute" : "call-mute")}
      data-do="call-mute"
      data-off={muted.value || undefined}
      onClick={() => {
        muted.value = !muted.value;
      }}
    />
  );
}

function Company() {
  const voices = speaking.value.filter((member) => member !== me().member);
  if (voices.length) return <span class="call-voices">{names(voices)}</span>;
  if (failed().length) return <span class="error">{t("call-failed", { names: names(failed()) })}</span>;
  return others().length ? t("call-among", { names: names(others()) }) : t("call-alone");
}

function InCall({ call }: { call: Mesh }) {
  const [state, words] = standing(call);
  useEffect(listenToKeys, []);
  return (
    <div class="call-bar" data-call={state}>
      {call.microphone ? <Microphone /> : <Icon name="speaker" />}
      <Words title={t(words)}>{call.state.value !== "waiting" && <Company />}</Words>
      <Button kind="quiet" icon="settings" label={t("menu-call")} data-do="call-sheet" onClick={openSheet} />
    </div>
  );
}

function Invitation() {
  const { link } = callView.value;
  if (link) {
    return (
      <div class="call-bar" data-call="link">
        <Icon name="globe" />
        <Words title={t("call-link.title")}>{link.split("/")[2]}</Words>
        <a class="button" href={link} target="_blank" rel="noopener noreferrer">
          {t("call-link.open")}
        </a>
        {can("link-call") && (
          <Button kind="quiet" icon="pen" label={t("call-link")} data-do="call-sheet" onClick={openSheet} />
        )}
      </div>
    );
  }
  const [why, talk] = [obstacle.value, callers().length > 0];
  const wantsLink = tooMany() && can("link-call");
  // In a game that is played by text, the way in waits in the menu.
  if (!why && !talk && (inGame() || people().length < 2)) return null;
  const hint = wantsLink ? t("call-crowd", { n: MOST_CALLERS }) : t("call-offer.hint");
  return (
    <div class="call-bar" data-call="out">
      <Icon name="mic" />
      <Words title={t(why ? `call-${why}` : "call-offer")}>
        {talk && !wantsLink ? t("call-among", { names: names(callers()) }) : hint}
      </Words>
      <Button kind={talk && !why ? "primary" : "plain"} data-do="call-sheet" onClick={openSheet}>
        {t(why ? "call-offer.why" : wantsLink ? "call-offer.link" : "call-offer.button")}
      </Button>
    </div>
  );
}

export function CallBar() {
  useEffect(attend, []);
  if (!offersCall()) return null;
  return (
    <>
      {mesh.value ? <InCall call={mesh.value} /> : <Invitation />}
      {sheetOpen.value && <Sheet />}
    </>
  );
}
