/** Getting one's place in the room back, on a new device or from a stand-in. */

import { useRef } from "preact/hooks";
import { Takeover } from "../console";
import { t } from "../i18n";
import { act, can, me, memberOf, oneDevice, table } from "../net/room";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { Who } from "../ui/Who";
import type { ClaimNotice } from "../wire";
import { Opens } from "./Opens";

export function ClaimSeat() {
  const { players, latecomers, owner, console } = table();
  const people = oneDevice() ? [] : [...players, ...latecomers];
  const seats = people.filter(
    (one) => one.name && (one.kind !== "bot" || one.stand_in) && one.member !== me().member,
  );
  const post = console ?? (oneDevice() && !can("take-controls") ? owner : null);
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

function waitingFor({ member, backers }: ClaimNotice): string {
  const { owner: id, staging } = table();
  const owner = memberOf(id);
  if (backers.length) return t("join-claim.one-more");
  // The device that runs the room has no seat, and is the one being replaced.
  if (!owner && member === id)
    return t(staging.by_hand ? "join-claim.asked-console" : "join-claim.asked-old");
  if (owner?.away || member === id) return t("join-claim.owner-away");
  return owner?.name ? t("join-claim.asked-named", { name: owner.name }) : t("join-claim.asked");
}

export function ClaimStatus() {
  const claim = me().claims.find(({ mine }) => mine);
  const asked = useRef<number | null>(null);
  if (claim) asked.current = claim.member;
  const refused = !claim && asked.current !== null && asked.current !== me().member;
  return (
    <p class="claim-status" role="status">
      {claim && waitingFor(claim)}
      {refused && t("join-claim.refused")}
    </p>
  );
}

/** A bot or another device has this device's place. */
export function TakeBack({ member }: { member: number }) {
  const what = memberOf(member)?.stand_in ? "seat" : "game";
  return (
    <>
      <p>{t(`join-back-${what}`)}</p>
      <Button kind="primary" data-do="take-back" onClick={() => act({ type: "claim", member })}>
        {t(`join-back-${what}.action`)}
      </Button>
    </>
  );
}

/** The one device, or the console, has been silent for a minute. */
export function StandIn() {
  if (!oneDevice()) return <Takeover />;
  async function take() {
    const cost = t(table().phase === "deal" ? "join-stand-in.deal" : "join-stand-in.sure");
    if (await askTwice(cost, t("join-stand-in"))) await act({ type: "take-controls" });
  }
  return (
    <Button kind="primary" data-do="stand-in" onClick={take}>
      {t("join-stand-in")}
    </Button>
  );
}
