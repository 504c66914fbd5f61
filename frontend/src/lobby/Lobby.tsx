import "./lobby.css";
import { t } from "../i18n";
import { act, can, me, memberOf, table } from "../net/room";
import { route } from "../route";
import { Button } from "../ui/Button";
import { Who } from "../ui/Who";
import { Deck } from "./Deck";
import { GuestNames } from "./GuestNames";
import { Invite } from "./Invite";
import { Join } from "./Join";
import { Start, StartNote } from "./Start";

export function Lobby() {
  const { way, players } = table();
  return (
    <div class="lobby">
      <div class="lobby-scroll">
        {way !== "device" && <Invite />}
        {can("join") && !route.value.screen && !memberOf(me().member) && <Join />}
        {can("add-guests") && <GuestNames />}
        {players.map((player) => (
          <Who key={player.member} seat={player.seat} />
        ))}
        {can("add-bots") && (
          <Button data-do="add-bot" onClick={() => act({ type: "add-bots" })}>
            {t("lobby-add-bot")}
          </Button>
        )}
        <Deck />
      </div>
      <div class="lobby-foot">
        <StartNote />
        {can("start") && <Start />}
      </div>
    </div>
  );
}
