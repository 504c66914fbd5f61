import { useLayoutEffect } from "preact/hooks";
import { Console } from "./console";
import { Device, servesGuests } from "./device";
import { Frame } from "./frame/Frame";
import { Trouble } from "./frame/Trouble";
import { Lines } from "./game/Lines";
import { Lobby } from "./lobby/Lobby";
import { token } from "./net/identity";
import { arrived, enter, me, status, table } from "./net/room";
import { inGame } from "./phases";

function Body() {
  if (table().phase === "lobby") return <Lobby />;
  if (me().console && inGame(table().phase)) return <Console />;
  const own = <Lines lines={table().lines} />;
  return servesGuests() ? <Device>{own}</Device> : own;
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
