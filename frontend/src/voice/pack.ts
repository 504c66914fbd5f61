/** A language's clips, as scripts/render_voice.py lists them. */

import type { Language } from "../wire";
import { fetchFile } from "./audio";
import type { Utterance } from "./script";

type Clips = readonly (readonly [file: string, milliseconds: number])[];
/** Each phrase's wordings, and each wording's sentences. One with `{seat}` has a clip for each seat. */
type Manifest = Record<string, readonly (readonly { text: string; clips: Clips }[])[]>;

export interface Sentence {
  text: string;
  seat: number;
  path: string;
  milliseconds: number;
}

const manifests = new Map<Language, Manifest>();

/** The server may have been upgraded, and its clips renamed. */
export const forgetPacks = () => manifests.clear();

export async function sentencesOf({ cues, turn }: Utterance, language: Language): Promise<Sentence[]> {
  const manifest: Manifest =
    manifests.get(language) ?? (await (await fetchFile(`${language}/manifest.json`, "no-cache")).json());
  manifests.set(language, manifest);
  return cues.flatMap(({ phrase, seat = 0 }) => {
    const wordings = manifest[phrase] ?? [];
    // The first night of an evening gets the first wording, which is the one that everybody knows.
    const wording = wordings[Math.max(0, turn - 1) % wordings.length];
    if (!wording) throw new Error(`no phrase ${phrase}`);
    return wording.map(({ text, clips }) => {
      const clip = clips[clips.length > 1 ? seat - 1 : 0];
      if (!clip) throw new Error(`no clip of ${phrase} for seat ${seat}`);
      return { text, seat, path: `${language}/${clip[0]}`, milliseconds: clip[1] };
    });
  });
}
