/** What a host would pencil beside each name. */

import type { Mark } from "../device/Board";
import { foundBy } from "../game/checks";
import { visits } from "../game/secrets";
import { t } from "../i18n";
import { factsOf, powerOf } from "../library";
import { isNight, me, playerAt, table } from "../net/room";
import { EffectSign, Emblem, Icon } from "../ui/Art";
import type { Me, Role, Visits } from "../wire";

export const cardOf = (seat: number): Role | null => me().cards[seat] ?? null;

const withPowers = (actions: Visits["actions"]) =>
  actions.flatMap(([actor, target, ability]) => {
    const power = powerOf(cardOf(actor), ability);
    return power ? [{ actor, target, ...power }] : [];
  });

/** Tonight's choices so far, each with the ability that it uses. */
export const tonight = () => withPowers(me().actions);

/** The rules do nothing with a noted target, so the host needs it all day. */
const noted = () => (isNight() ? [] : withPowers(visits()).filter(({ effect }) => effect === "note"));

function visitsTo(seat: number): Mark[] {
  return [...tonight(), ...noted()]
    .filter(({ target }) => target === seat)
    .map(({ call, id, effect }) => {
      const several = factsOf(call).abilities.filter((power) => power.call === call).length > 1;
      const sign = several ? <EffectSign effect={effect} /> : <Emblem card={call} />;
      const mark = t("card-mark", { role: call, ability: id });
      return {
        id: `tonight-${call}`,
        sign,
        words: effect === "note" ? t("card-name", { role: call }) : mark,
      };
    });
}

/** In the order in which they are pencilled. */
const ICONS = {
  doomed: "grave",
  spared: "heal",
  healed: "heal",
  chosen: "repeat",
  "self-healed": "lock",
  self: "lock",
  silenced: "silenced",
  "no-vote": "no-vote",
  "double-vote": "plus",
  alibi: "shield",
  bond: "bond",
  survived: "shield",
  used: "minus",
  checked: "eye",
  sought: "help",
  arbiter: "gavel",
};

function markOf([kind, , source, card, ability]: Me["statuses"][number]): string {
  const heals = powerOf(card, ability)?.heals;
  if (kind === "chosen" && heals) return "healed";
  if (kind === "self" && heals) return "self-healed";
  // These two mean nothing once their maker is out.
  if ((kind === "bond" || kind === "chosen") && playerAt(source)?.out) return "";
  return kind === "silent" ? "silenced" : kind.replace("_", "-");
}

export function marksOf(seat: number): Mark[] {
  const { statuses, arbiter, checks } = me();
  const player = playerAt(seat);
  const left = statuses.filter(([kind, on, source]) => (kind === "used" ? source : on) === seat);
  const earlier = checks
    .filter((check) => check.seat === seat && !check.other && (check.round < table().round || !isNight()))
    .map(foundBy);
  const ids = player?.out
    ? [arbiter === seat && "arbiter"]
    : [
        // A vote that the whole table knows of is on the seat already.
        ...left.map(markOf).filter((id) => !id.endsWith("-vote") || player?.votes === 1),
        earlier.some((found) => found === "mafia" || found === "clean") && "checked",
        earlier.some((found) => found === "tagged" || found === "untagged") && "sought",
      ];
  const standing = Object.entries(ICONS).flatMap(([id, icon]) => {
    const count = ids.filter((one) => one === id).length;
    const [, , , role = ""] = left.find((one) => markOf(one) === id) ?? [];
    return count ? [{ id, sign: <Icon name={icon} />, words: t(`console-mark-${id}`, { count, role }) }] : [];
  });
  // A gang's picks of one player make one mark.
  return [...new Map([...standing, ...visitsTo(seat)].map((mark) => [mark.id + mark.words, mark])).values()];
}
