import { useEffect } from "preact/hooks";
import { lastSetup } from "../home/recent";
import { t } from "../i18n";
import { roles } from "../library";
import { refusalText, table } from "../net/room";
import { Import } from "../own";
import { exportFile } from "../own/file";
import { keepPictures } from "../own/shelf";
import { askTwice } from "../ui/Dialog";
import { toast } from "../ui/Toast";
import type { HouseRules, Settings, Timers } from "../wire";
import { isPreset, restoreRules, timersHere } from "./restore";
import { SavedList } from "./SavedList";
import { type Named, type RuleSet, ruleSetOf, ruleSets, tonight } from "./saved";
import { dealt, deckOfSet, ownOf } from "./sharing";
import { RuleNotes } from "./Tonight";

function inForce(set: RuleSet): boolean {
  const { settings, amended } = table();
  // A house rule that is newer than the set follows the preset.
  const same = ([rule, value]: [string, unknown]) =>
    rule in set.settings.rules
      ? set.settings.rules[rule as keyof HouseRules] === value
      : !amended.includes(rule);
  const gist = (of: Settings, timers: Timers) => JSON.stringify([of.preset, timers, dealt(of)]);
  return (
    Object.entries(settings.rules).every(same) &&
    gist(set.settings, timersHere(set)) === gist(settings, settings.timers)
  );
}

function about({ settings: { preset, cards, own }, amended }: RuleSet): string {
  const book = isPreset(preset) ? t(`preset-${preset}`) : String(preset);
  const deck = Object.entries(cards ?? {}).map(([role, count]) => {
    const face = own?.find(({ id }) => id === role)?.face;
    const name = face?.name ?? (roles().includes(role) ? t("card-name", { role }) : role);
    return count === 1 ? name : `${name}\u00a0×${count}`;
  });
  const rules = t("lobby-rules", { preset: book, changes: amended });
  return `${rules}. ${cards ? t("memory-set.deck", { cards: deck.join(", ") }) : t("memory-set.book-deck")}`;
}

export function RuleSets() {
  const now = ruleSetOf(tonight());
  const lastEvening = lastSetup(table().code);
  const last = lastEvening && ruleSetOf(lastEvening);
  // A set that is saved here must outlive the room, and the pictures with it.
  useEffect(() => keepPictures(ownOf(now.settings)));
  async function load(set: Named<RuleSet>) {
    const known = [last, ...ruleSets.all().map(([, each]) => each)].some((each) => each && inForce(each));
    const atStake = !known && (now.amended > 0 || now.settings.cards !== null);
    if (atStake && !(await askTwice(t("memory-set.load-sure"), t("memory-replace")))) return;
    const refusal = await restoreRules(set);
    toast(refusal ? refusalText(refusal) : t("memory-set.loaded", { name: set.name }));
  }
  return (
    <>
      <SavedList<RuleSet>
        what="set"
        shelf={ruleSets}
        now={now}
        last={last}
        about={about}
        inForce={inForce}
        onLoad={load}
        onExport={(set) => exportFile(set.name, ownOf(set.settings), deckOfSet(set))}
      />
      <Import />
      <div class="stack" role="status">
        <RuleNotes />
      </div>
    </>
  );
}
