/** In the lobby of a club's room: the roster's names, a tap each. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { isFull, sitAs } from "../lobby/drafts";
import { seatGuest } from "../memory/restore";
import { can, me, memberOf, refusalText, status, table } from "../net/room";
import { transport } from "../net/transport";
import { route } from "../route";
import { toast } from "../ui/Toast";
import { Offers } from "./names";
import type { ClubInfo, Member } from "./wire";

export function RosterNames() {
  const [club, setClub] = useState<ClubInfo>();
  const [typed, setTyped] = useState("");
  useEffect(() => {
    transport
      .request(`/api/clubs/${table().club}`)
      .then(async (response) => response.ok && setClub(await response.json()))
      .catch(() => {});
  }, [status.value]);
  if (!club) return null;
  const joins = can("join") && !memberOf(me().member) && !route.value.screen;
  const seats = joins ? sitAs : can("add-guests") && !isFull() ? seatGuest : null;
  async function pick({ name }: Member) {
    setTyped("");
    const refusal = await seats?.(name);
    if (refusal) toast(refusalText(refusal));
  }
  return (
    <section class="stack" data-roster>
      <p class="muted">{t("club-room-counts", { name: club.name })}</p>
      {seats && club.players.length > 0 && (
        <>
          <input
            class="field"
            type="search"
            name="roster"
            autocomplete="off"
            aria-label={t(joins ? "club-room-find.self" : "club-room-find")}
            placeholder={t(joins ? "club-room-find.self" : "club-room-find")}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <Offers
            players={club.players}
            typed={typed}
            taken={table().players.map(({ name }) => name)}
            onPick={pick}
          />
        </>
      )}
    </section>
  );
}
