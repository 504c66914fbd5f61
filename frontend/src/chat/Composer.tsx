/** Writing a message. It belongs to the game and the channel that it was begun in, and goes to no other. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { soleVoice } from "../game/floor";
import { t } from "../i18n";
import { act, can, isNight, me, playerAt, table } from "../net/room";
import { kept } from "../storage";
import { Button } from "../ui/Button";
import { playerText } from "../ui/Who";
import type { Channel } from "../wire";

const LONGEST = 500;

interface Draft {
  text: string;
  since: number;
  /** Null when it was begun with every channel closed: it is for the first that opens. */
  channel: Channel | null;
}

/** The first is in the field. The others came back refused while it was being written. */
const drafts = kept<readonly Draft[]>("chat", [], () => table().code);

/** Sent, with no answer yet. Whether one arrived is unknown after a reload, so it returns to the field. */
const underWay = kept<readonly Draft[]>("chat-sent", [], () => table().code);

function whyClosed(): string {
  const player = playerAt(me().seat);
  if (!player || player.out?.fate === "removed" || (player.out && !can("leave"))) return "chat-closed";
  if (table().phase === "blast" && player.out) return "chat-closed";
  if (player.out) return "chat-closed.arbiter";
  if (isNight()) return "chat-closed.night";
  if (player.silenced) return "chat-closed.silenced";
  return soleVoice() ? "chat-closed.floor" : "chat-closed.host";
}

export function Composer() {
  const [{ channel }, { since, step }] = [me(), table()];
  const input = useRef<HTMLInputElement>(null);
  const [draft = { text: "", since, channel }, ...others] = drafts.value;
  const write = (text: string, meant = draft.channel) => {
    drafts.value = text ? [{ ...draft, text, channel: meant }, ...others] : others;
  };
  useLayoutEffect(() => {
    if (draft.text && !draft.channel && channel) write(draft.text, channel);
  });
  useLayoutEffect(() => {
    drafts.value = [...drafts.value, ...underWay.value];
    underWay.value = [];
  }, []);
  const otherGame = draft.since !== since;
  const astray = otherGame || (channel !== null && draft.channel !== null && draft.channel !== channel);
  async function send(event: Event) {
    event.preventDefault();
    if (!channel || astray || !draft.text.trim()) return;
    write("");
    underWay.value = [...underWay.value, draft];
    const said = await act({ type: "say", text: draft.text, channel, step });
    underWay.value = underWay.value.filter((one) => one !== draft);
    if (!said) drafts.value = [...drafts.value, draft];
  }
  const mine = channel === "all" && soleVoice() > 0;
  const words = mine ? "chat-write-all.floor" : channel ? `chat-write-${channel}` : whyClosed();
  const player = playerText(soleVoice());
  return (
    <form class="chat-form" data-channel={astray ? "astray" : (channel ?? "closed")} onSubmit={send}>
      <label for="chat-text">
        {t(astray ? `chat-astray-${otherGame ? "game" : draft.channel}` : words, { player })}
      </label>
      <input
        ref={input}
        id="chat-text"
        name="message"
        class="field"
        autocomplete="off"
        enterKeyHint="send"
        maxLength={LONGEST}
        value={draft.text}
        onInput={(event) => write(event.currentTarget.value)}
      />
      <Button
        type={astray ? "button" : "submit"}
        kind={astray ? "plain" : "primary"}
        icon={astray ? "close" : "send"}
        label={t(astray ? "chat-erase" : "chat-send")}
        data-do={astray ? "erase" : "send"}
        aria-disabled={!channel && !astray}
        onClick={(event) => {
          input.current?.focus();
          if (!astray) return;
          event.preventDefault();
          write("");
        }}
      />
    </form>
  );
}
