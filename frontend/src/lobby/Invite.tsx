import "./invite.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { edition } from "../edition";
import { t } from "../i18n";
import { remote, status, table } from "../net/room";
import { route } from "../route";
import { Icon } from "../ui/Art";
import { Choice } from "../ui/Fields";
import { toast } from "../ui/Toast";
import { address, addresses, pickAddress, reach, shortly, watchAddresses } from "./address";
import { Opens } from "./Opens";

const CAUSES = ["wifi", "vpn", "firewall", "hotspot"];

export function QrCode({ link, blank = false }: { link: string; blank?: boolean }) {
  const [size, path] = useMemo(() => {
    const { size, data } = encode(link, { ecc: "M", border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return [size, squares.join("")] as const;
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("invite-qr")}>
      {!blank && <path d={path} />}
    </svg>
  );
}

/** `words` stand in for a link that is too long to type. */
export function Link({ link, words }: { link: string; words?: string }) {
  const whole = useRef<HTMLSpanElement>(null);
  // A page on plain http has no navigator.clipboard.
  function copy() {
    getSelection()?.selectAllChildren(whole.current as HTMLElement);
    toast(document.execCommand("copy") ? t("invite-copied") : link);
    getSelection()?.removeAllRanges();
  }
  return (
    <>
      <button type="button" class="invite-link" data-do="copy-link" title={t("invite-copy")} onClick={copy}>
        <span>{words ?? shortly(link)}</span>
        <Icon name="copy" />
        {!words && <span class="unseen">{t("invite-copy")}</span>}
      </button>
      <span ref={whole} class="unseen" aria-hidden="true" data-link>
        {link}
      </span>
    </>
  );
}

/** What to try when a phone cannot open the link. */
export function JoinHelp() {
  if (edition.JoinHelp) return <edition.JoinHelp />;
  return (
    <div class="stack join-help">
      <ol>
        {CAUSES.map((cause) => (
          <li key={cause}>
            <b>{t(`invite-help-${cause}`)}</b> {t(`invite-help-${cause}.how`)}
          </li>
        ))}
      </ol>
      {addresses.value.length > 1 && (
        <Choice
          stacked
          legend={t("invite-address")}
          value={address.value}
          options={addresses.value.map((url) => [url, shortly(url)] as const)}
          onChange={pickAddress}
        />
      )}
    </div>
  );
}

const ScreenHelp = ({ link }: { link: string }) => (
  <>
    <p>{t("invite-screen.how")}</p>
    <Link link={link} />
    <a class="button" href={new URL(link).pathname} target="_blank" rel="noopener">
      {t("invite-screen.here")}
    </a>
  </>
);

export function HowToJoin() {
  const { locked } = table();
  return (
    <p class="invite-how">
      {locked && <Icon name="lock" />}{" "}
      {t(locked ? "invite-locked" : remote() ? "invite-how.remote" : "invite-how")}
    </p>
  );
}

/** `screen` tells how to open the shared screen. */
export const Helps = ({ screen }: { screen: () => VNode }) => (
  <div class="row">
    <Opens kind="quiet" class="aside" heading={t("invite-help")} data-do="help" body={() => <JoinHelp />}>
      {t("invite-help.short")}
    </Opens>
    {!remote() && !route.value.screen && (
      <Opens kind="quiet" class="aside" heading={t("invite-screen")} data-do="screen-help" body={screen}>
        {t("invite-screen")}
      </Opens>
    )}
  </div>
);

/** The QR code, the room's number and its link. `large` is for a screen that a whole table looks at. */
export const Invite = ({ large = false }) =>
  edition.Invite ? <edition.Invite large={large} /> : <ByNumber large={large} />;

function ByNumber({ large = false }) {
  const { code, staging } = table();
  useEffect(watchAddresses, [status.value]);
  const link = `${address.value}/${code}`;
  const nearby = remote() && reach.value === "network";
  const helps = !remote() || nearby;
  return (
    <div class={large ? "invite large" : "invite"}>
      <QrCode link={link} blank={reach.value === "unknown"} />
      <div class="invite-words">
        {staging.run_by !== "group" && (
          <>
            <p class="eyebrow">{t("lobby-room")}</p>
            <p class="invite-code">{code}</p>
          </>
        )}
        <HowToJoin />
      </div>
      <div class="invite-foot">
        <Link link={link} />
        {helps && <Helps screen={() => <ScreenHelp link={`${link}/screen`} />} />}
      </div>
      {reach.value === "computer" && <p class="invite-warning">{t("invite-only-here")}</p>}
      {nearby && <p class="invite-warning">{t("invite-only-nearby")}</p>}
    </div>
  );
}
