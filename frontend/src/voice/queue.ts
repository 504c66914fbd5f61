/** Says utterances one at a time, in order, and drops those that the game has left behind. */

import { signal } from "@preact/signals";
import { narrated, playerAt, table } from "../net/room";
import { context, effectSound, load, play } from "./audio";
import { broken, chimesOn, ownVoiceOn, volume } from "./choices";
import { ownVoice, sayAloud } from "./own-voice";
import { forgetPacks, type Sentence, sentencesOf } from "./pack";
import { stale, type Utterance } from "./script";

/** Seconds of silence after a sentence. */
const BREATH = 0.2;
/** Milliseconds that a letter takes to say, about. */
const LETTER = 80;
const TRIES = 3;
const RETRY = 700;

/** The name that goes with a sentence's number, if its player has recorded one. */
async function nameFor({ text, seat }: Sentence): Promise<AudioBuffer | null> {
  const id = text.includes("{seat}") && playerAt(seat)?.recording;
  return id
    ? import("./names").then(
        ({ recordedName }) => recordedName(id),
        () => null,
      )
    : null;
}

export class Queue {
  /** The first is the one being said. */
  readonly pending = signal<readonly Utterance[]>([]);
  private running: AbortController | undefined;
  private engineFailed = false;

  constructor(private readonly output: AudioNode) {}

  add(...utterances: (Utterance | null)[]): void {
    this.pending.value = [...this.pending.peek(), ...utterances.filter((one) => one !== null)];
    if (!this.running) void this.run();
  }

  /** Fall silent at once, and forget what was waiting. */
  clear(): void {
    this.running?.abort();
    this.running = undefined;
    this.pending.value = [];
  }

  private async run(): Promise<void> {
    this.running = new AbortController();
    const cut = this.running.signal;
    for (let next = this.pending.peek()[0]; next; next = this.pending.peek()[0]) {
      const said = await this.attempt(next, cut);
      if (cut.aborted) return;
      if (!said) {
        this.running = undefined;
        broken.value = true;
        return;
      }
      this.pending.value = this.pending.peek().slice(1);
    }
    this.running = undefined;
  }

  private async attempt(utterance: Utterance, cut: AbortSignal): Promise<boolean> {
    for (let tries = 0; tries < TRIES && !cut.aborted; tries++) {
      try {
        return stale(utterance, table(), false) || (await this.say(utterance, cut));
      } catch {
        forgetPacks();
        await new Promise((resolve) => setTimeout(resolve, RETRY));
      }
    }
    return false;
  }

  /** Throws only before the first sound, so that another try repeats nothing. */
  private async say(utterance: Utterance, cut: AbortSignal): Promise<boolean> {
    const sentences = await sentencesOf(utterance, table().settings);
    const clips = await Promise.all(sentences.map((sentence) => load(sentence.path)));
    const names = await Promise.all(sentences.map(nameFor));
    const chime = (!narrated() || chimesOn.peek()) && utterance.chime && (await effectSound(utterance.chime));
    if (stale(utterance, table(), false)) return true;
    if (chime && !cut.aborted) await play(chime, this.output, cut);
    let said: string | undefined;
    for (const [index, clip] of clips.entries()) {
      if (cut.aborted || stale(utterance, table(), true)) break;
      const sentence = sentences[index] as Sentence;
      if (said && sentence.standsFor === said) continue;
      // A sentence is one clip, so where its number is not the last word the name comes first, as an address.
      const name = names[index];
      const nameLast = /\{seat\}[.,!?]?$/.test(sentence.text);
      if (name && !nameLast) await play(name, this.output, cut);
      if (cut.aborted) break;
      const spoken = await this.inOwnVoice(sentence, name ? "" : (playerAt(sentence.seat)?.name ?? ""), cut);
      if (!spoken && !(await play(clip, this.output, cut))) return false;
      if (name && nameLast && !cut.aborted) await play(name, this.output, cut);
      if (spoken) {
        said = sentence.standsFor;
        continue;
      }
      if (cut.aborted) break;
      if (index < clips.length - 1 || this.pending.peek().length > 1) await this.silence(BREATH, cut);
    }
    return true;
  }

  /** Timed on the audio clock, since a hidden tab's timers are slowed down. */
  private silence(seconds: number, cut: AbortSignal): Promise<boolean> {
    const { sampleRate } = context;
    return play(new AudioBuffer({ length: seconds * sampleRate, sampleRate }), this.output, cut);
  }

  private async inOwnVoice(sentence: Sentence, name: string, cut: AbortSignal): Promise<boolean> {
    // The engine plays outside the browser, where a call's echo canceller may not hear it.
    if (narrated()) return false;
    const { standsFor: text } = sentence;
    const voice = (ownVoiceOn.peek() || (text && !this.engineFailed)) && ownVoice(table().settings.language);
    if (!voice) return false;
    const said = await sayAloud(
      voice,
      text ? { ...sentence, text, milliseconds: LETTER * text.length } : sentence,
      name,
      volume.peek() / 100,
      cut,
    );
    // An engine that has failed once would delay every later line too.
    this.engineFailed = !said;
    if (!said) ownVoiceOn.value = false;
    return said;
  }
}
