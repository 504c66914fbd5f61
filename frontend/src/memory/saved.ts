/** Companies and rule sets, saved by name. */

import { arePeople, type Person, type Setup, setupOf } from "../home/recent";
import { me, table } from "../net/room";
import { shelf } from "../storage";
import { report } from "./plan";

export type Company = Pick<Setup, "run_by" | "people">;
export type RuleSet = Pick<Setup, "run_by" | "settings" | "amended"> & { players: number };
export type Named<Value> = Value & { name: string };

export const SET_NAME_LENGTH = 40;

export const companies = shelf<Named<Company>>(
  "company",
  ({ name, people }) => name.trim() && arePeople(people),
);
export const ruleSets = shelf<Named<RuleSet>>(
  "rule-set",
  ({ name, settings, amended }) => name.trim() && settings.rules && amended >= 0,
);

export const companyOf = ({ run_by, people }: Setup): Company => ({ run_by, people });
export const ruleSetOf = ({ run_by, settings, amended, people }: Setup): RuleSet => ({
  run_by,
  settings,
  amended,
  players: people.length,
});

const fold = (name: string) => name.normalize("NFKC").toLowerCase().replaceAll("ё", "е").replace(/\s/g, "");

/** One name, typed another way. Whether two players may share a table is for the room to say. */
export const sameName = (one: string, other: string) => fold(one) === fold(other);

/** A bot does not stand for a person of its name, nor a person for a bot. */
export const seatOf = ({ name, kind }: Person) =>
  table().players.find(
    (player) => (player.kind === "bot") === (kind === "bot") && sameName(player.name, name),
  );

export const awaited = (): Person[] =>
  (report.value?.awaited ?? [])
    .map((name): Person => ({ name, kind: "phone" }))
    .filter((one) => !seatOf(one));

/** This lobby, with those who have yet to join. */
export function tonight(): Setup {
  const setup = setupOf(table(), me().member);
  return { ...setup, people: [...setup.people, ...awaited()] };
}
