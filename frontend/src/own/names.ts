import { sameName } from "../memory/saved";

export const NAME_LENGTH = 24;
export const WAKE_LENGTH = 120;

export const oneLine = (text: string) =>
  text
    .normalize()
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
    .trim();
export const isSeen = (text: string) => /[\p{L}\p{N}\p{P}\p{S}]/u.test(text.replace(/[\p{DI}\u2800]/gu, ""));

/** It would be shown as plain text, but nobody names a card so in earnest. */
export const hasMarkup = (text: string) => /<[a-z/!][^>]*>|\{\s*[$-]\w.*\}/i.test(text);

export function numbered(name: string, n: number, longest = NAME_LENGTH): string {
  const tail = ` ${n}`;
  return n < 2
    ? name
    : [...name]
        .slice(0, longest - tail.length)
        .join("")
        .trimEnd() + tail;
}

/** Whether `name` is what `freeName` may have made of `from`. */
export const comesFrom = (name: string, from: string, longest = NAME_LENGTH) =>
  name === from || name === numbered(from, Number(name.match(/ (\d+)$/)?.[1] ?? 1), longest);

export function freeName(name: string, taken: readonly string[], longest = NAME_LENGTH): string {
  for (let n = 1; ; n++) {
    const tried = numbered(name, n, longest);
    if (!taken.some((other) => sameName(other, tried))) return tried;
  }
}
