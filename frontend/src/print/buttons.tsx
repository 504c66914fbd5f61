import { t } from "../i18n";
import { Opens } from "../lobby/Opens";
import { act, can, table } from "../net/room";
import { Button } from "../ui/Button";
import { PrintShop } from ".";

export const PrintButton = () => (
  <Opens large icon="print" heading={t("lobby-print")} data-do="print-shop" body={() => <PrintShop />}>
    {t("lobby-print")}
  </Opens>
);

export const FinaleButton = () =>
  can("finale") ? (
    <Button
      icon="trophy"
      data-do="finale"
      onClick={() => act({ type: "finale", step: table().step, place: 0 })}
    >
      {t("lobby-finale")}
    </Button>
  ) : null;
