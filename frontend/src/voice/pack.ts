/** A language's clips, as scripts/render_voice.py lists them. */

import { ownPlace } from "../game/titles";
import { bundleOf, format } from "../i18n";
import { factsOf } from "../library";
import type { Language, Role, Settings } from "../wire";
import { fetchFile } from "./audio";
import type { Cue, Utterance } from "./script";

type Clips = readonly (readonly [file: string, milliseconds: number])[];
/**
 * Each phrase's wordings, and each wording's sentences. One with `{seat}` has a clip for each seat.
 * `<theme>/<phrase>` is a phrase that a theme says otherwise.
 */
export type Manifest = Record<string, readonly (readonly { text: string; clips: Clips }[])[]>;

export interface Sentence {
  text: string;
  seat: number;
  path: string;
  milliseconds: number;
  /** The line about a card without clips that this one stands in for. */
  standsFor?: string;
}

const manifests = new Map<Language, Manifest>();

/** The server may have been upgraded, and its clips renamed. */
export const forgetPacks = () => manifests.clear();

/** The lines that open one card's eyes. */
const CALLS = ["wake", "tell", "identify"];

/** With eyes closed, a card without clips is known by its place among the table's own, or by what it does. */
function standInName(role: Role): string[] {
  if (ownPlace(role)) return [`special-${ownPlace(role)}`];
  const { team, abilities } = factsOf(role);
  const own = abilities.find(({ call }) => call === role);
  return ["special", `side-${team}`, ...(own ? [`move-${own.effect}`] : [])];
}

export async function sentencesOf({ cues, turn }: Utterance, settings: Settings): Promise<Sentence[]> {
  const { language, theme } = settings;
  const manifest: Manifest =
    manifests.get(language) ?? (await (await fetchFile(`${language}/manifest.json`, "no-cache")).json());
  manifests.set(language, manifest);
  function recorded(phrase: string, seat = 0): Sentence[] {
    const wordings = manifest[`${theme}/${phrase}`] ?? manifest[phrase] ?? [];
    // The first night of an evening gets the first wording, which is the one that everybody knows.
    const wording = wordings[Math.max(0, turn - 1) % wordings.length];
    if (!wording) throw new Error(`no phrase ${phrase}`);
    return wording.map(({ text, clips }) => {
      const clip = clips[clips.length > 1 ? seat - 1 : 0];
      if (!clip) throw new Error(`no clip of ${phrase} for seat ${seat}`);
      return { text, seat, path: `${language}/${clip[0]}`, milliseconds: clip[1] };
    });
  }
  /** The number comes before the word to wake, or every copy would open its eyes. It is nobody's seat. */
  function call(name: string[], { phrase, role, n }: Cue): Sentence[] {
    const number = n ? recorded("list-item", n) : [];
    const cue = phrase === "wake" && `cue-${role}` in manifest ? recorded(`cue-${role}`) : [];
    return [
      ...name.flatMap((one) => recorded(one)),
      ...number.map((one) => ({ ...one, seat: 0, text: one.text.replace("{seat}", `${n}`) })),
      ...recorded(phrase),
      ...cue,
    ];
  }
  async function ofCue(cue: Cue): Promise<Sentence[]> {
    const { phrase, seat, role, n = 0 } = cue;
    if (!role) return recorded(`${phrase}-${n}` in manifest ? `${phrase}-${n}` : phrase, seat);
    const [whole, calls] = [`${phrase}-${role}`, CALLS.includes(phrase)];
    if (`${whole}-${n}` in manifest) return recorded(`${whole}-${n}`);
    if (whole in manifest && !(calls && n)) return recorded(whole, seat);
    if (calls && `name-${role}` in manifest) return call([`name-${role}`], cue);
    const standsFor = format(await bundleOf(language, ["speaker"]), `own-${phrase}`, { role, n });
    return (calls ? call(standInName(role), cue) : recorded(phrase)).map((one) => ({ ...one, standsFor }));
  }
  return (await Promise.all(cues.map(ofCue))).flat();
}
