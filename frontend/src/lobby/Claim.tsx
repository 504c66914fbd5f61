/** Asking the owner for one's seat from a new device. */

import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { act, feed, me, memberOf, table } from "../net/room";
import { Button } from "../ui/Button";
import { Who } from "../ui/Who";
import type { Player } from "../wire";
import { Opens } from "./Opens";

/** A bot's seat can be asked for only if a person had it first. */
function wasAPerson(player: Player): boolean {
  if (player.kind !== "bot") return true;
  return feed().some(
    (item) => item.type === "line" && item.code === "to-bot" && item.seats[0] === player.seat,
  );
}

export function ClaimSeat() {
  const { players, latecomers, owner, console, way } = table();
  const people = way === "device" ? [] : [...players, ...latecomers];
  const seats = people.filter((one) => wasAPerson(one) && one.member !== me().member);
  const post = console ?? (way === "device" ? owner : null);
  if (!seats.length && post === null) return null;
  const choices = (close: () => void) => {
    const ask = async (member: number) => (await act({ type: "claim", member })) && close();
    return (
      <>
        <p class="muted">{t("join-claim.about")}</p>
        {post !== null && (
          <Button icon="console" data-claim={post} onClick={() => ask(post)}>
            {t("join-claim.controls")}
          </Button>
        )}
        <div class="claimable">
          {seats.map(({ member, seat, name }) => (
            <Button key={member} data-claim={member} onClick={() => ask(member)}>
              <Who seat={seat} name={name} />
            </Button>
          ))}
        </div>
      </>
    );
  };
  return (
    <Opens kind="quiet" class="aside" heading={t("join-claim.title")} data-do="claim" body={choices}>
      {t("join-claim")}
    </Opens>
  );
}

export function ClaimStatus() {
  const [claim] = me().claims;
  const owner = memberOf(table().owner);
  const asked = useRef<number | null>(null);
  if (claim) asked.current = claim.member;
  const refused = !claim && asked.current !== null && asked.current !== me().member;
  // The device that runs the room has no seat, and is the one being replaced.
  const unnamed = claim && !owner && claim.member === table().owner ? "asked-old" : "asked";
  return (
    <p class="claim-status" role="status">
      {claim &&
        (owner && !owner.away
          ? t("join-claim.asked-named", { name: owner.name })
          : t(`join-claim.${unnamed}`))}
      {unnamed === "asked-old" && table().way === "console" && ` ${t("join-claim.stand-in")}`}
      {claim && owner?.away && ` ${t("join-claim.owner-away")}`}
      {refused && t("join-claim.refused")}
    </p>
  );
}
