/** The overlay's two links. Only this device has the secret one: the room keeps its hash. */

import { useEffect } from "preact/hooks";
import { edition } from "../edition";
import { t } from "../i18n";
import { address, watchAddresses } from "../lobby/address";
import { Link } from "../lobby/Invite";
import { randomId } from "../net/identity";
import { act, can, table } from "../net/room";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { passes, tourneyTable } from "./passes";

/** The secret stays in the fragment, which no server is sent. */
function ServerLink({ pass }: { pass?: string }) {
  useEffect(watchAddresses, []);
  const link = `${address.value}/${table().code}/overlay`;
  return pass ? <Link link={`${link}#${pass}`} words={t("invite-copy")} /> : <Link link={link} />;
}

const OverlayLink = ({ pass }: { pass?: string }) =>
  edition.LinkTo ? (
    <edition.LinkTo path={`/${table().code}/overlay${pass ? `/${pass}` : ""}`} />
  ) : (
    <ServerLink pass={pass} />
  );

export function Broadcast() {
  const [tourney, , number = ""] = table().fixture.split("-");
  const key = tourney ? tourneyTable(tourney, number) : table().code;
  const pass = can("revoke-cards") && new Map(passes.all()).get(key);
  function make() {
    const token = randomId(24);
    passes.put(key, token);
    void act({ type: "share-cards", token });
  }
  async function revoke() {
    if (!(await askTwice(t("overlay-revoke.sure"), t("overlay-revoke")))) return;
    if (await act({ type: "revoke-cards" })) passes.drop(key);
  }
  return (
    <>
      <p>{t("overlay.how")}</p>
      <section class="stack" data-overlay="public">
        <h3>{t("overlay-public")}</h3>
        <p class="muted">{t("overlay-public.about")}</p>
        <OverlayLink />
      </section>
      <section class="stack" data-overlay="secret">
        <h3>{t("overlay-secret")}</h3>
        <p class="muted">{t("overlay-secret.about")}</p>
        {pass && <OverlayLink pass={pass} />}
        {can("revoke-cards") ? (
          <Button key="revoke" icon="eye-off" data-do="revoke-cards" onClick={revoke}>
            {t("overlay-revoke")}
          </Button>
        ) : (
          <Button key="make" icon="eye" data-do="share-cards" disabled={!can("share-cards")} onClick={make}>
            {t("overlay-secret.make")}
          </Button>
        )}
      </section>
    </>
  );
}
