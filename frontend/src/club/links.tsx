/** Links that other devices can open. */

import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { address, reach, watchAddresses } from "../lobby/address";
import { Link, QrCode } from "../lobby/Invite";

/** A `fragment` never reaches a server or its logs, so secrets go there. */
export const linkTo = (path: string, fragment = "") => `${address.value}${path}${fragment && `#${fragment}`}`;

export function SharedLink({ path, fragment }: { path: string; fragment?: string }) {
  useEffect(watchAddresses, []);
  const link = linkTo(path, fragment);
  return (
    <div class="stack club-link">
      <QrCode link={link} blank={reach.value === "unknown"} />
      <Link link={link} words={t("invite-copy")} />
      {(reach.value === "network" || reach.value === "computer") && (
        <p class="muted">{t("club-link-nearby")}</p>
      )}
    </div>
  );
}
