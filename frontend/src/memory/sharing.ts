/** A rule set as a file holds it. */

import { table } from "../net/room";
import { asWritten, essence, withKin } from "../own/cards";
import { optionalOf, withOptional } from "../rules/choosing";
import type { Card, Settings, SharedDeck } from "../wire";
import type { Named, RuleSet } from "./saved";

/** The own cards that its deck needs. A set from an older version has none. */
export const ownOf = ({ cards, own }: Settings): Card[] =>
  withKin(Object.keys(cards ?? {}), own ?? []).map(asWritten);

export function deckOfSet({ name, settings, players, run_by }: Named<RuleSet>): SharedDeck {
  const { preset, rules, timers, cards, theme = "" } = settings;
  const optional = optionalOf(settings);
  return { name, preset, rules, timers, cards, optional, theme, players, one_device: run_by === "device" };
}

export function setOfDeck(deck: SharedDeck, own: readonly Card[], amended: number): Named<RuleSet> {
  const { name, players, one_device, optional, ...chosen } = deck;
  const settings = withOptional({ ...table().settings, ...chosen, own }, optional);
  return { name, players, amended, settings, run_by: one_device ? "device" : "player" };
}

const sorted = (record: object | null) => record && Object.entries(record).sort();

/** Equal for two decks that deal the same cards. */
export const dealt = (settings: Settings) =>
  JSON.stringify([
    sorted(settings.cards),
    optionalOf(settings),
    settings.theme ?? "",
    ownOf(settings).map(essence).sort(),
  ]);

/** Equal for two sets that differ only in name. */
export const shareable = ({ settings }: RuleSet) =>
  JSON.stringify([settings.preset, sorted(settings.rules), sorted(settings.timers), dealt(settings)]);
