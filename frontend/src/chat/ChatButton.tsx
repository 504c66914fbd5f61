import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { feed, me, onNews } from "../net/room";
import { Button } from "../ui/Button";

/** On a phone the chat takes the place of the game. A wide display shows both. */
export const chatOpen = signal(false);

export function openChat(open: boolean): void {
  chatOpen.value = open;
}

export function ChatButton() {
  const [unread, setUnread] = useState(0);
  const open = chatOpen.value;
  // Each game starts the feed afresh.
  const emptied = !feed().some((item) => item.type === "chat");
  useEffect(() => {
    if (open || emptied) setUnread(0);
  }, [open, emptied]);
  useEffect(() => {
    if (open) return;
    return onNews((news) => {
      const others = news.filter((item) => item.type === "chat" && item.member !== me().member);
      setUnread((count) => count + others.length);
    });
  }, [open]);
  useEffect(() => () => openChat(false), []);
  return (
    <Button
      kind="quiet"
      icon="chat"
      class="chat-button"
      label={unread ? t("chat.unread", { count: unread }) : t("chat")}
      data-do="chat"
      data-unread={unread ? Math.min(unread, 99) : undefined}
      aria-pressed={open}
      onClick={() => openChat(!open)}
    />
  );
}
