import { t } from "../i18n";
import { can, me, remote, table } from "../net/room";
import { Portrait } from "../party";
import { Icon } from "../ui/Art";
import type { Player } from "../wire";
import { ClaimSeat, ClaimStatus } from "./Claim";
import { sitAs } from "./drafts";
import { NameForm } from "./NameForm";
import { Opens } from "./Opens";

export function OwnSeat({ player: { member, seat, name } }: { player: Player }) {
  const portrait = t(table().staging.spoken ? "menu-portraits" : "menu-portraits.photo");
  const rename = (close: () => void) => (
    <>
      <NameForm
        label={t("join-name")}
        action={t("seating-rename.save")}
        focus
        rename={{ from: name, to: sitAs }}
        onDone={close}
      />
      {can("claim") && <ClaimSeat />}
      {can("claim") && <ClaimStatus />}
    </>
  );
  return (
    <div class="own-seat" data-own-seat={seat}>
      <span class="own-number">{seat}</span>
      <p class="grow">
        <span class="eyebrow">{t("lobby-your-seat")}</span>
        <bdi>{name}</bdi>
      </p>
      <Opens
        kind="quiet"
        icon="picture"
        label={portrait}
        heading={portrait}
        data-do="portrait"
        body={() => <Portrait member={member} />}
      />
      <Opens
        kind="quiet"
        icon="pen"
        label={t("seating-rename")}
        heading={t("seating-rename")}
        data-do="rename"
        body={rename}
      />
    </div>
  );
}

/** A page on plain http cannot always keep a phone awake, so people are asked to. */
export function AutoLock() {
  const { real_cards } = table();
  if (remote() || (real_cards && !me().console)) return null;
  return (
    <details class="auto-lock">
      <summary>
        <Icon name="sun" /> {t("lobby-auto-lock")}
      </summary>
      <p>{t("lobby-auto-lock.why")}</p>
      <p>
        <b>iPhone:</b> {t("lobby-auto-lock.iphone")}
      </p>
      <p>
        <b>Android:</b> {t("lobby-auto-lock.android")}
      </p>
    </details>
  );
}
