/** A story's texts hold `{3}` for the player on seat 3. */

import { t } from "../i18n";
import { Who } from "../ui/Who";
import type { Story } from "../wire";

const MENTION = /\{(\d+)\}/;
const OPENING = /\($/;
const nameAt = (story: Story, seat: number) => story.characters[seat - 1]?.name ?? "";

export const mentionAll = (seats: readonly number[]) => seats.map((seat) => `{${seat}}`).join(", ");

export const Told = ({ story, text }: { story: Story; text: string }) => (
  <>
    {text
      .split(MENTION)
      .map((part, at, parts) =>
        at % 2 ? (
          <Who seat={+part} name={nameAt(story, +part)} lead={parts[at - 1]?.match(OPENING)?.[0]} />
        ) : (
          part.replace(OPENING, "").replaceAll(" —", "\u00a0—")
        ),
      )}
  </>
);

export const plainly = (story: Story, text: string) =>
  text
    .split(MENTION)
    .map((part, at) => (at % 2 ? t("player", { seat: +part, name: nameAt(story, +part) }).trim() : part))
    .join("");

/** Every card that a scene shows. */
export const rolesIn = (story: Story) => story.scenes.flatMap(({ roles }) => roles);
