/** The device's own speech engine, which can say names. */

import { signal } from "@preact/signals";
import type { Language } from "../wire";
import type { Sentence } from "./pack";

const POLL = 100;
const START_WITHIN = 2_500;

const engine: SpeechSynthesis | undefined = window.speechSynthesis;
const voices = signal(engine?.getVoices() ?? []);

engine?.addEventListener("voiceschanged", () => {
  voices.value = engine.getVoices();
});

/** Only a voice that works offline: a remote one would send the players' names away. */
export function ownVoice(language: Language): SpeechSynthesisVoice | undefined {
  const local = voices.value.filter((voice) => voice.localService && voice.lang.startsWith(language));
  return local.find((voice) => voice.default) ?? local[0];
}

/** iOS lets the engine speak only once it has done so from a tap. */
export function primeOwnVoice(): void {
  if (engine && !engine.speaking) engine.speak(new SpeechSynthesisUtterance(""));
}

/** False if the engine failed or never began. Its "end" event is unreliable, so it is watched instead. */
export async function sayAloud(
  voice: SpeechSynthesisVoice,
  sentence: Sentence,
  name: string,
  volume: number,
  cut: AbortSignal,
): Promise<boolean> {
  // Engines read emoji out at length, and some take angle brackets for markup.
  const spoken = name.replace(/[^\p{L}\p{M}\p{N}'-]+/gu, " ").trim();
  const text = sentence.text
    .replace("{seat}", () => [sentence.seat, spoken].filter(Boolean).join(", "))
    // A table's own card is in its author's words.
    .replace(/\p{S}/gu, " ");
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, volume });
  let [begun, failed] = [false, false];
  utterance.onstart = () => {
    begun = true;
  };
  utterance.onerror = () => {
    failed = true;
  };
  speechSynthesis.speak(utterance);
  const longest = START_WITHIN + 1.5 * sentence.milliseconds + 100 * spoken.length;
  for (let waited = 0; waited < (begun ? longest : START_WITHIN); waited += POLL) {
    await new Promise((resolve) => setTimeout(resolve, POLL));
    if (failed || cut.aborted || (begun && !speechSynthesis.speaking)) break;
  }
  speechSynthesis.cancel();
  return cut.aborted || (begun && !failed);
}
