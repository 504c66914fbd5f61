/** Turning one's card face up. Everyone has the button, and the same question, until they say yes. */

import "./day.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { act, guide, me, table } from "../../net/room";
import { Button } from "../../ui/Button";
import { askTwice, Dialog } from "../../ui/Dialog";
import { SeatPicker } from "../../ui/SeatPicker";
import { playerText } from "../../ui/Who";

export function ShowCard({ seat, onShown }: { seat: number; onShown?(): void }) {
  const [open, setOpen] = useState(false);
  const { step, players } = table();
  const options = me().shows.find((offer) => offer.seat === seat)?.options ?? [];
  async function show(target: number) {
    setOpen(false);
    if (await act({ type: "show", step, seat, target })) onShown?.();
  }
  async function begin() {
    const cards = guide().showing.map((role) => t("card-noun", { role }));
    if (!(await askTwice(t("show-card.sure", { cards: cards.join(", ") }), t("show-card")))) return;
    if (options.includes(seat)) void show(seat);
    else setOpen(true);
  }
  const aim = async (target: number) =>
    (await askTwice(t("show-card.at", { player: playerText(target) }), t("show-card"))) && show(target);
  return (
    <>
      <Button data-do="show-card" aria-haspopup="dialog" onClick={begin}>
        {t("show-card")}
      </Button>
      {open && (
        <Dialog title={t("show-card")} onClose={() => setOpen(false)}>
          <p>{t(options.length ? "show-card.whom" : "show-card.cannot")}</p>
          <SeatPicker players={players.filter((one) => options.includes(one.seat))} onPick={aim} />
        </Dialog>
      )}
    </>
  );
}
