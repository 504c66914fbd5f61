import { language } from "../i18n";

/** Points as the reader's language writes them. */
export const amount = (value: string | number) =>
  Number(value).toLocaleString(language.value).replace("-", "−");

/** Nothing for none. */
export const ifAny = (value: string) => (Number(value) ? amount(value) : "");
