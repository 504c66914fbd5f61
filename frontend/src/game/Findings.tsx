/** What a night has told somebody: answers, changes of card, and the cards that they know. */

import { rich, t } from "../i18n";
import { Who, WhoAll } from "../ui/Who";
import type { Check, Turned } from "../wire";
import { aboutWhom, checkHeading, checkSource } from "./checks";

export const About = ({ check }: { check: Check }) => <WhoAll seats={aboutWhom(check)} />;

export const CheckAnswer = ({ check }: { check: Check }) => (
  <div class="check-answer" role="status" data-check={check.seat}>
    <p class="eyebrow">{checkSource(check)}</p>
    <About check={check} />
    <h2>{checkHeading(check)}</h2>
  </div>
);

/** `own`: it is the reader's card that has changed. */
export const Change = ({ turned: { seat, role }, own }: { turned: Turned; own: boolean }) => (
  <p class="change" data-turned={seat}>
    {own ? t("turned.own", { role }) : rich("turned", { player: <Who seat={seat} />, role })}
  </p>
);
