/** The QR code and the link of a room on a phone. */

import "./peers.css";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { Helps, HowToJoin, Link, QrCode } from "../lobby/Invite";
import { Opens } from "../lobby/Opens";
import { table } from "../net/room";
import { href, route } from "../route";
import { Button } from "../ui/Button";
import { door, inviteTo, ownKeys } from "./hosting";
import { writeInvitation } from "./invitation";
import { OneDevice } from "./OneDevice";
import { visit } from "./rooms";
import { ServerSettings } from "./ServerSettings";
import { chosenServers } from "./servers";

const CAUSES = ["internet", "wifi", "browser", "awake"];

const SettingsButton = () =>
  door.value && (
    <Opens
      kind="quiet"
      icon="settings"
      heading={t("peers-servers")}
      data-do="servers"
      body={(close) => <ServerSettings onDone={close} />}
    >
      {t("peers-servers")}
    </Opens>
  );

export const JoinHelp = () => (
  <div class="stack join-help">
    <ol>
      {CAUSES.map((cause) => (
        <li key={cause}>
          <b>{t(`peers-help-${cause}`)}</b> {t(`peers-help-${cause}.how`)}
        </li>
      ))}
    </ol>
    <OneDevice />
    <SettingsButton />
  </div>
);

function Warning() {
  const why = "RTCPeerConnection" in window ? door.value?.obstacle.value : "no-webrtc";
  return why ? (
    <div class="invite-warning stack" role="status" data-why={why}>
      <p>{t(`peers-${why}.host`)}</p>
      <OneDevice />
      {why !== "no-internet" && <SettingsButton />}
    </div>
  ) : null;
}

const ScreenHelp = ({ link }: { link: string }) => (
  <>
    <p>{t("peers-screen")}</p>
    <div class="peers-screen">
      <QrCode link={link} />
    </div>
    <Link link={link} words={t("invite-copy")} />
    <a class="button" href={link} target="_blank" rel="noopener">
      {t("invite-screen.here")}
    </a>
  </>
);

function invitation(): string | null {
  const keys = ownKeys(table().code);
  return visit.value ?? (keys && writeInvitation({ ...keys, servers: chosenServers.value }));
}

const linkTo = (path: string) => `${location.origin}${location.pathname}${href(path)}?${invitation()}`;

const InviteButton = () => (
  <Button icon="phones" data-do="invite" onClick={() => inviteTo(table().code)}>
    {t("peers-invite")}
  </Button>
);

export const LinkTo = ({ path }: { path: string }) =>
  invitation() ? <Link link={linkTo(path)} words={t("invite-copy")} /> : <InviteButton />;

export function Invite({ large = false }) {
  const { code, staging, games } = table();
  const written = invitation();
  // A human host's players may all have paper cards, and a game with bots needs no guests.
  const expected = staging.run_by === "player" && !games;
  useEffect(() => void (!written && expected && inviteTo(code)), [code]);
  if (!written) return expected || route.value.screen ? null : <InviteButton />;
  const link = linkTo(`/${code}`);
  return (
    <div class={large ? "invite large" : "invite peers"}>
      <QrCode link={link} />
      <div class="invite-words">
        <HowToJoin />
        {door.value && <p class="invite-how">{t("peers-stay")}</p>}
      </div>
      <div class="invite-foot">
        <Link link={link} words={t("invite-copy")} />
        <Helps screen={() => <ScreenHelp link={linkTo(`/${code}/screen`)} />} />
      </div>
      <Warning />
    </div>
  );
}
