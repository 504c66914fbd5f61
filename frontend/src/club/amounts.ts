/** Points as they are typed. */

import { language } from "../i18n";

export const asTyped = (amount: string | number) =>
  language.value === "ru" ? String(amount).replace(".", ",") : String(amount);

/** Null: it is no number. A phone's number pad has no minus, so a `penalty` needs none. */
export function amountOf(typed: string, penalty = false): string | null {
  const [, minus, digits] =
    typed.trim().match(/^(?:\+|([-−–—]))?(\d{1,3}(?:[.,]\d{0,9})?|[.,]\d{1,9})$/) ?? [];
  if (!digits) return null;
  const amount = digits.replace(",", ".");
  return (minus || penalty) && Number(amount) ? `-${amount}` : amount;
}
