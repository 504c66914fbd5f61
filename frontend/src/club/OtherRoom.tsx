/** Counting a finished game of a room that is not the club's. */

import { useState } from "preact/hooks";
import { newestFirst } from "../home/recent";
import { language, t } from "../i18n";
import { token } from "../net/identity";
import { roomNumber } from "../route";
import { Button } from "../ui/Button";
import { offset, order, refresh, tried } from "./api";
import { day, TextForm } from "./pieces";
import type { RoomGame } from "./wire";

const RECENT = 5;

/** From a number, or from a whole link. */
const codeIn = (text: string) => text.match(/\/(\d{6,18})\b/)?.[1] ?? (text.replace(/\D/g, "") || "0");

export function OtherRoom() {
  const [room, setRoom] = useState<{ code: string; games: readonly RoomGame[] }>();
  async function ask(code: string, games: string[] = []) {
    const body = { token: token("player", code), offset: offset(), games };
    setRoom({ code, games: await order<RoomGame[]>(`/rooms/${code}`, body) });
    if (games.length) refresh();
  }
  const recent = newestFirst().filter(([, { games, gone, elsewhere }]) => games && !gone && !elsewhere);
  return (
    <>
      <TextForm
        label={t("club-other.code")}
        name="room"
        action={t("club-other.find")}
        onSubmit={(text) => tried(ask(codeIn(text)))}
      />
      {!room &&
        recent.slice(0, RECENT).map(([code, { at, games }]) => (
          <Button key={code} data-room={code} onClick={() => tried(ask(code))}>
            {t("room", { code: roomNumber(code) })} · {new Date(at).toLocaleDateString(language.value)} ·{" "}
            {t("club-games", { n: games })}
          </Button>
        ))}
      {room && !room.games.length && <p role="status">{t("club-other.none")}</p>}
      {room?.games.map(({ id, date, winner, names, counted }) => (
        <section key={id} class="panel stack">
          <b>{[date && day(date), t(`winner-${winner}`)].filter(Boolean).join(" · ")}</b>
          <p class="muted">{names.join(", ")}</p>
          <Button
            kind="primary"
            data-do="count"
            disabled={counted}
            onClick={() => tried(ask(room.code, [id]))}
          >
            {t(counted ? "club-other.counted" : "club-other.count")}
          </Button>
        </section>
      ))}
    </>
  );
}
