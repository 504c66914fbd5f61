/** What the judge's seats and the overlay's have in common. */

import "./marks.css";
import { t } from "../i18n";
import { LAST_FOUL } from "../wire";

export const FATES = { killed: "grave", jailed: "gavel", removed: "removed" } as const;

export const FoulMarks = ({ fouls, technical }: { fouls: number; technical: number }) => (
  <span class="foul-marks" aria-hidden="true">
    {Array.from({ length: Math.max(fouls, LAST_FOUL - 1) }, (_, at) => (
      <i key={at} data-given={at < fouls} />
    ))}
    {t("judge-technical.mark").repeat(technical)}
  </span>
);
