import { useLayoutEffect } from "preact/hooks";
import { Frame } from "./frame/Frame";
import { Trouble } from "./frame/Trouble";
import { Lines } from "./game/Lines";
import { Lobby } from "./lobby/Lobby";
import { token } from "./net/identity";
import { arrived, enter, status, table } from "./net/room";

function Body() {
  if (table().phase === "lobby") return <Lobby />;
  return <Lines lines={table().lines} />;
}

/** `screen`: this tab is a shared screen, which holds no seat even on a player's device. */
export function Room({ code, screen }: { code: string; screen: boolean }) {
  useLayoutEffect(() => enter(code, token(screen ? "screen" : "player")), [code, screen]);
  const connected = status.value === "online" || status.value === "offline";
  if (!connected || !arrived()) return <Trouble code={code} />;
  return (
    <Frame>
      <Body />
    </Frame>
  );
}
