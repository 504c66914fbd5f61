/** The strip of a player who is in the call: the microphone, and who hears it now. */

import "./call.css";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { callView, isNight, me, playerAt, table } from "../net/room";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { holdProps } from "../ui/hold";
import { speaking } from "../ui/SeatPicker";
import { sheetOpen } from ".";
import { openSheet, Words } from "./Call";
import { listenToKeys } from "./keys";
import type { Mesh } from "./mesh";
import { failed, isMuted, names, others } from "./people";
import { Sheet } from "./Sheet";
import { attend, muted, pushed, pushToTalk, talks } from "./session";
import { mesh } from "./state";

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

export function CallBar() {
  useEffect(attend, []);
  return (
    <>
      {mesh.value && <InCall call={mesh.value} />}
      {sheetOpen.value && <Sheet />}
    </>
  );
}
