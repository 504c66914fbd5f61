/** Asking the owner for one's seat from a new device. */

import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { act, feed, me, memberOf, table } from "../net/room";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Who } from "../ui/Who";
import type { Player } from "../wire";

/** A bot's seat can be asked for only if a person had it first. */
function wasAPerson(player: Player): boolean {
  if (player.kind !== "bot") return true;
  return feed().some(
    (item) => item.type === "line" && item.code === "to-bot" && item.seats[0] === player.seat,
  );
}

export function ClaimSeat() {
  const [open, setOpen] = useState(false);
  const { players, latecomers, owner, console, way } = table();
  const seats = [...players, ...latecomers].filter((one) => wasAPerson(one) && one.member !== me().member);
  const post = console ?? (way === "device" ? owner : null);
  const ask = async (member: number) => (await act({ type: "claim", member })) && setOpen(false);
  if (!seats.length && post === null) return null;
  return (
    <>
      <Button kind="quiet" class="aside" data-do="claim" onClick={() => setOpen(true)}>
        {t("join-claim")}
      </Button>
      {open && (
        <Dialog title={t("join-claim.title")} onClose={() => setOpen(false)}>
          <p class="muted">{t("join-claim.about")}</p>
          {post !== null && (
            <Button icon="console" data-claim={post} onClick={() => ask(post)}>
              {t("join-claim.controls")}
            </Button>
          )}
          <div class="claimable">
            {way !== "device" &&
              seats.map(({ member, seat, name }) => (
                <Button key={member} data-claim={member} onClick={() => ask(member)}>
                  <Who seat={seat} name={name} />
                </Button>
              ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function ClaimStatus() {
  const [claim] = me().claims;
  const asked = useRef<number | null>(null);
  if (claim) asked.current = claim.member;
  const refused = !claim && asked.current !== null && asked.current !== me().member;
  return (
    <p class="claim-status" role="status">
      {claim && t("join-claim.asked")}
      {claim && memberOf(table().owner)?.away && ` ${t("join-claim.owner-away")}`}
      {refused && t("join-claim.refused")}
    </p>
  );
}
