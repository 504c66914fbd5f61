/** Players' names as they recorded them. */

import { media } from "../media/store";
import { context } from "./audio";

/** Null if it has not come yet or will not decode: the voice does not wait, and says the number alone. */
export async function recordedName(id: string): Promise<AudioBuffer | null> {
  const bytes = await media(id)?.blob.arrayBuffer();
  return bytes ? context.decodeAudioData(bytes).catch(() => null) : null;
}
