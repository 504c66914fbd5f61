/** Choosing what to print, with each sheet as it will come out. */

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { refusalText, table } from "../net/room";
import { Button } from "../ui/Button";
import { Choice, Stepper, Switch } from "../ui/Fields";
import { cardSheets } from "./cards";
import { Paper, Preview } from "./Paper";
import { RulesSheet } from "./RulesSheet";
import { tentSheets } from "./tents";

const WARES = ["cards", "seats", "rules"] as const;
const [USUAL_SEATS, MOST_SEATS] = [12, 30];

export function PrintShop() {
  const { players, cannot_start } = table();
  const [ware, setWare] = useState<(typeof WARES)[number]>("cards");
  const [backs, setBacks] = useState(false);
  const [named, setNamed] = useState(true);
  const [chosenSeats, setSeats] = useState(0);
  const seats = chosenSeats || players.length || USUAL_SEATS;
  const names = Array.from({ length: seats }, (_, at) => (named && players[at]?.name) || "");
  const sheets = {
    cards: () => (cannot_start ? [] : cardSheets(backs)),
    seats: () => tentSheets(names),
    rules: () => [<RulesSheet key="rules" />],
  }[ware]();
  return (
    <div class="print-shop">
      <div class="stack">
        <Choice
          legend={t("print-what")}
          value={ware}
          options={WARES.map((one) => [one, t(`print-${one}`)] as const)}
          onChange={setWare}
        />
        {ware === "cards" && (
          <Switch on={backs} onChange={setBacks}>
            {t("print-backs")}
          </Switch>
        )}
        {ware === "seats" && (
          <>
            <Stepper
              name={t("print-seat-count")}
              shown={seats}
              less={seats > 1 ? () => setSeats(seats - 1) : undefined}
              more={seats < MOST_SEATS ? () => setSeats(seats + 1) : undefined}
            />
            <Switch on={named} onChange={setNamed}>
              {t("print-names")}
            </Switch>
          </>
        )}
        {ware === "cards" && cannot_start ? (
          <p role="status">
            {refusalText(cannot_start)} {t("print-no-deck")}
          </p>
        ) : (
          <p class="muted">
            {t(`print-${ware}.about`)} {ware === "cards" && backs && t("print-backs.about")}
          </p>
        )}
        <Button kind="primary" icon="print" data-do="print" disabled={!sheets.length} onClick={() => print()}>
          {t("print-go", { n: sheets.length })}
        </Button>
        <p class="muted">{t("print-pdf")}</p>
      </div>
      <div class="print-previews" aria-hidden="true">
        {sheets.map((sheet, at) => (
          <Preview key={at}>{sheet}</Preview>
        ))}
      </div>
      <Paper sheets={sheets} />
    </div>
  );
}
