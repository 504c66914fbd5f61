import "./frame.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Call } from "../call";
import { chatOpen } from "../chat/ChatButton";
import { phaseTitle, roundTitle } from "../game/titles";
import { t } from "../i18n";
import { inGame, me, remote, table } from "../net/room";
import { wide } from "../route";
import { lazy } from "../ui/lazy";
import { lineText } from "../ui/Who";
import { Sound } from "../voice";
import { keepAwake } from "./awake";
import { Notices } from "./Notices";
import { TopBar } from "./TopBar";
import { Twilight } from "./Twilight";

const Chat = lazy(() => import("../chat/Chat").then((module) => module.Chat), "chat");

/** Tells a screen reader each new phase, and what the host says in it. */
function Announcer() {
  const { step, lines } = table();
  return (
    <div class="unseen" aria-live="polite" data-announcer>
      {inGame() && <p key={step}>{`${roundTitle()}. ${phaseTitle()}.`}</p>}
      {lines.map((line, index) => (
        <p key={`${step}-${index}`}>{lineText(line)}</p>
      ))}
    </div>
  );
}

/** What every screen of a room shares. */
export function Frame({ children }: { children: ComponentChildren }) {
  const { phase, step } = table();
  const body = useRef<HTMLDivElement>(null);
  // A step takes its buttons away, and the keyboard must not be sent back to the top of the page.
  useLayoutEffect(() => {
    if (phase !== "lobby" && document.activeElement === document.body) body.current?.focus();
  }, [step]);
  useEffect(keepAwake, []);
  const title = `${phaseTitle()} · ${t("product")}`;
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = t("product");
    };
  }, [title]);
  return (
    <div class="room" data-phase={phase} data-step={step}>
      <TopBar />
      <main>
        <Notices />
        <Sound />
        <div class="room-panes">
          <div class="room-body" ref={body} tabIndex={-1} hidden={chatOpen.value && !wide.value}>
            {children}
          </div>
          {remote() && <Chat />}
        </div>
        {me().may_call && <Call />}
        <Announcer />
      </main>
      <Twilight />
    </div>
  );
}
