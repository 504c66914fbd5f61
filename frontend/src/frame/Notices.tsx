/** What stands in the game's way, and the button that clears it. */

import type { ComponentChildren } from "preact";
import { edition } from "../edition";
import { deaf, eyesClosing } from "../eyes";
import { inTheAudience } from "../game/Lines";
import { rich, t } from "../i18n";
import { nearHost, tunnelled } from "../lobby/address";
import { act, can, eyesClosed, inGame, me, memberOf, status, table } from "../net/room";
import { NewLink } from "../tunnel";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { Who } from "../ui/Who";
import type { ClaimNotice, Command } from "../wire";
import { endStep } from "./ClockControls";

export function Notice(props: {
  name: string;
  icon: string;
  text: ComponentChildren;
  children?: ComponentChildren;
}) {
  return (
    <div class="notice" data-notice={props.name}>
      <p>
        <Icon name={props.icon} />
        <span>{props.text}</span>
      </p>
      <div class="row">{props.children}</div>
    </div>
  );
}

const Send = ({ command, words }: { command: Command; words: string }) => (
  <Button data-do={words} onClick={() => act(command)}>
    {t(words)}
  </Button>
);

function SeatClaim({ claim, member }: ClaimNotice) {
  const player = memberOf(member);
  const text = player?.name
    ? rich("notice-claim", { player: <Who seat={player.seat} name={player.name} /> })
    : t(
        player ? "notice-claim.late" : member === me().member ? "notice-claim.controls" : "notice-claim.host",
      );
  return (
    <Notice name="claim" icon="phone" text={text}>
      <Send command={{ type: "approve", claim, approved: false }} words="decline" />
      <Send command={{ type: "approve", claim }} words="approve" />
    </Notice>
  );
}

function RoomNotices() {
  const { holds, timer } = table();
  const claim = me().claims.find(({ mine, backers }) => !mine && !backers.includes(me().member ?? 0));
  const paused = holds.includes("pause");
  // While the game runs by itself, the controls wait in the menu.
  const stuck = paused || !inGame() || timer.ends_at === null;
  return (
    <>
      {claim && <SeatClaim {...claim} />}
      {paused && (
        <Notice name="pause" icon="pause" text={t("notice-paused")}>
          {can("pause") && <Send command={{ type: "pause", on: false }} words="resume" />}
        </Notice>
      )}
      {paused && edition.byNumber && (nearHost || tunnelled) && <NewLink />}
      {holds.includes("shared") && (
        <Notice name="shared" icon="offline" text={t("notice-shared")}>
          {can("share") && <Send command={{ type: "share" }} words="share-here" />}
        </Notice>
      )}
      {eyesClosing() && !me().console && (
        <Notice name="eyes" icon="moon" text={t("notice-eyes")}>
          {/* A player who stands in for a human host has no console to say so on. */}
          {inTheAudience() && can("pause") && <Send command={{ type: "pause", on: false }} words="resume" />}
        </Notice>
      )}
      {timer.stalled && can("next") && !me().console && (
        <Notice name="stalled" icon="gavel" text={t("notice-stalled")}>
          <Button data-do="close-vote" onClick={endStep}>
            {t("close-vote")}
          </Button>
        </Notice>
      )}
      {can("take-controls") && me().member !== null && stuck && (paused || !eyesClosed()) && (
        <Notice name="ownerless" icon="crown" text={t("notice-ownerless")}>
          <Send command={{ type: "take-controls" }} words="take-controls" />
        </Notice>
      )}
      {me().idle && (
        <Notice name="idle" icon="leave" text={t("notice-idle")}>
          <Send command={{ type: "say", text: null, channel: "all" }} words="notice-idle.here" />
        </Notice>
      )}
      {can("hurry") && (
        <Notice name="hurry" icon="bot" text={t("notice-only-bots")}>
          <Send command={{ type: "hurry" }} words="hurry" />
        </Notice>
      )}
    </>
  );
}

const Offline = () =>
  edition.Offline ? <edition.Offline /> : <Notice name="offline" icon="offline" text={t("notice-offline")} />;

export const Notices = () => (
  <div class="notices" role="status">
    {status.value === "offline" ? (
      <Offline />
    ) : deaf.value ? (
      <Notice name="unheard" icon="offline" text={t("notice-offline")} />
    ) : (
      <RoomNotices />
    )}
  </div>
);
