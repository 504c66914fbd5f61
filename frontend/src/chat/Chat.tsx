/** The chat of an online room. It stays drawn through every step, so that typing is never cut short. */

import "./chat.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isCue } from "../game/Lines";
import { t } from "../i18n";
import { feed, inGame, me, playerAt, table } from "../net/room";
import { route, wide } from "../route";
import { Button } from "../ui/Button";
import type { Item } from "../wire";
import { chatOpen, openChat } from "./ChatButton";
import { Composer } from "./Composer";
import { FeedItem, isTalk } from "./FeedItem";

/** Whoever has scrolled further up than this is reading, and is left there. */
const NEAR_END = 48;

function worthShowing(item: Item): boolean {
  if (item.type === "line") return !isCue(item) || item.code === "morning" || item.code === "dusk-together";
  if (item.type === "statement" || item.type === "understood") return isTalk(item);
  return item.type !== "visits" || inGame();
}

function Log() {
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      if (following.current) element.scrollTop = element.scrollHeight;
    });
    for (const watched of [element, ...element.children]) observer.observe(watched);
    return () => observer.disconnect();
  }, []);
  const items = [...feed().entries()].filter(([, item]) => worthShowing(item));
  const last = items.findLast(([, item]) => item.type !== "understood")?.[1];
  useLayoutEffect(() => {
    if (last?.type === "chat" && last.member === me().member) following.current = true;
  }, [last]);
  const lastTop = useRef(0);
  function onScroll({ currentTarget: log }: { currentTarget: HTMLElement }) {
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END;
    if (atEnd || log.scrollTop < lastTop.current) following.current = atEnd;
    lastTop.current = log.scrollTop;
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="chat-log" ref={box} role="log" aria-label={t("chat")} tabIndex={0} onScroll={onScroll}>
      <div>
        {items.map(([index, item]) => (
          // The frame already announces the host's lines.
          <div key={index} aria-live={item.type === "line" ? "off" : undefined}>
            <FeedItem item={item} />
          </div>
        ))}
        {!items.length && <p class="muted">{t("chat-empty")}</p>}
      </div>
    </div>
  );
}

export function Chat() {
  const awaited = me().questions.some(({ kind, picked }) => kind !== "nominate" && !picked);
  const dealt = table().phase === "deal" && playerAt(me().seat)?.ready === false;
  const covering = chatOpen.value && !wide.value;
  return (
    <section class="chat" aria-label={t("chat")} hidden={!wide.value && !chatOpen.value}>
      {covering && (
        <Button
          kind={awaited || dealt ? "primary" : "plain"}
          icon="back"
          data-do="to-game"
          onClick={() => openChat(false)}
        >
          {t(awaited || dealt ? "chat-back.awaited" : "chat-back")}
        </Button>
      )}
      <Log />
      {!route.value.screen && <Composer />}
    </section>
  );
}
