import { useEffect, useState } from "preact/hooks";
import { edition } from "../edition";
import { Notice } from "../frame/Notices";
import { language, t } from "../i18n";
import { arrived, me, status } from "../net/room";
import { overlay } from "../route";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { FormerAddress } from "../wire";
import { fetchSeat, hasTried, isCarried, leavePage, moveOf, takeSeat } from "./carrying";

edition.Offline = () => <Notice name="offline" icon="offline" text={t("moving-offline")} />;

const when = (at: number) =>
  new Date(at).toLocaleString(language.value, { dateStyle: "short", timeStyle: "short" });

function useMissed(code: string): boolean {
  const [missed, setMissed] = useState(hasTried(code));
  // Back may bring the page out of the browser's memory, just as it was left.
  useEffect(() => {
    const look = () => setMissed(hasTried(code));
    addEventListener("pageshow", look);
    return () => removeEventListener("pageshow", look);
  }, []);
  return missed;
}

/** In a room behind the tunnel: offers a device with no place here the one that it had at a former address. */
export function Moving({ code }: { code: string }) {
  const [former, setFormer] = useState<readonly FormerAddress[]>([]);
  const missed = useMissed(code);
  const stranger = arrived() ? me().member === null && !me().speaker : status.value === "locked";
  const asks = stranger && !isCarried(code) && !overlay();
  useEffect(() => {
    if (takeSeat(code)) location.reload();
    else void leavePage();
  }, []);
  useEffect(() => {
    if (asks) void moveOf(code).then((move) => setFormer(move?.former ?? []));
  }, [asks]);
  if (!asks || !former.length) return null;
  const close = () => setFormer([]);
  return (
    <Dialog title={t("moving-title")} onClose={close}>
      <p data-moving={missed ? "missed" : "offer"}>{t(missed ? "moving-missed" : "moving-about")}</p>
      {former.map((each, index) => (
        <Button
          key={each.address}
          kind={index || missed ? "plain" : "primary"}
          data-do="fetch-seat"
          onClick={() => fetchSeat(code, each)}
        >
          {former.length > 1 ? t("moving-return.by", { time: when(each.at) }) : t("moving-return")}
        </Button>
      ))}
      <Button data-do="no-seat" onClick={close}>
        {t(missed ? "moving-new.ask" : "moving-new")}
      </Button>
      <p class="muted">{t("moving-hint")}</p>
    </Dialog>
  );
}
