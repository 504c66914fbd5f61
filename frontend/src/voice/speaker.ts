/** Follows the game and says it: as the room's speaker, or to this device's own listener. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { ALARM_AFTER, eyesClosing } from "../eyes";
import { nominating } from "../game/ballots";
import { soleVoice } from "../game/floor";
import { playsHere } from "../music/choice";
import {
  arrived,
  current,
  eyesClosed,
  feed,
  inGame,
  isNight,
  narrated,
  onNews,
  playerAt,
  remote,
  send,
  serverNow,
  table,
} from "../net/room";
import { recall, remember } from "../storage";
import type { Item, Line } from "../wire";
import { fade, loop } from "./ambience";
import { context, effectSound, ignoreSilentSwitch, unlock } from "./audio";
import { ambienceOn, broken, trouble, volume } from "./choices";
import { primeOwnVoice } from "./own-voice";
import { Queue } from "./queue";
import { ofLine, ofStatement, type Utterance, utter, warning } from "./script";
import { turnsAt } from "./tabs";
import { speaks } from "./watch";

const TICK = 500;
const AMBIENCE = { alone: 0.7, underSpeech: 0.25, shareUnderMusic: 0.5, shareApart: 0.4 };
/** Seconds, as scripts/render_ambience.py has it, and of a fade. */
const RAIN = { seconds: 32, fades: 1.6 };

/** Where the voice had got to, so that after a reload it neither repeats a line nor loses one. */
interface Bookmark {
  code: string;
  step: number;
  at: number;
  pending: readonly Utterance[];
}

const output = new GainNode(context);
const queue = new Queue(output);
const ambience = new GainNode(context);
ambience.connect(output).connect(context.destination);

const { otherTab, takeTurn } = turnsAt("speaker");

const able = computed(() => speaks.value && !otherTab.value && trouble.value === null);
const following = computed(() => able.value && current.value);
const paused = computed(() => arrived() && table().holds.includes("pause"));

const stepLines = () => table().lines.map((line) => ofLine(table(), line));

function utteranceOf(item: Item): Utterance | null {
  if (item.type === "line") return ofLine(table(), item);
  // People at a table say their statements themselves. In a chat bots write, at the pace of reading.
  const byBot = item.type === "statement" && !remote() && playerAt(item.seat)?.kind === "bot";
  return byBot ? ofStatement(table(), item) : null;
}

/** A called night as the voice can follow it: not at all, stopped, with eyes closing again, or going on. */
const night = computed(() => {
  if (!following.value) return "unheard";
  if (!eyesClosed()) return "day";
  return eyesClosing() ? "closing" : table().holds.length ? "stopped" : "on";
});

/** After a break that opened people's eyes, close them, and then wake the role again. */
function callNightAgain(): () => void {
  let was = "unheard";
  return night.subscribe((now) => {
    const before = was;
    was = now;
    if (now !== "closing" && (now !== "on" || before === "day")) return;
    queue.clear();
    const atDusk = table().phase === "dusk";
    // The host cannot know when the sound came back, and must count the closing of eyes from then.
    if (before === "unheard" && !atDusk) void send({ type: "speak", on: true });
    if (now === "closing") queue.add(utter(table(), "vital", { phrase: "night-goes-on" }));
    else if (before !== "unheard" || atDusk) queue.add(...stepLines());
  });
}

function mark(): void {
  if (!following.peek()) return;
  const { code, step } = table();
  const bookmark: Bookmark = { code, step, at: Date.now(), pending: queue.pending.peek() };
  remember("sound.bookmark", JSON.stringify(bookmark));
}

/** Pick the day up: on becoming the speaker, after a reload, or when the network or the sound is back. */
function catchUp(fresh: boolean): void {
  const { code, step } = table();
  if (eyesClosed()) return;
  const stored: Bookmark | null = JSON.parse(recall("sound.bookmark") ?? "null");
  const bookmark = stored?.code === code ? stored : null;
  const brief = bookmark && Date.now() - bookmark.at < ALARM_AFTER;
  if (!brief) queue.clear();
  else if (fresh) queue.add(...bookmark.pending);
  if (!paused.peek() && bookmark?.step !== step && (bookmark || inGame())) queue.add(...stepLines());
}

/** What "say that again" repeats: this step's lines, and until the voting the morning's news too. */
function linesToRepeat(): readonly Line[] {
  const lines = feed().filter((item) => item.type === "line");
  const morning = lines.map((line) => line.code).lastIndexOf("morning");
  return (nominating() || soleVoice()) && morning >= 0 ? lines.slice(morning + 1) : table().lines;
}

export function sayAgain(): void {
  if (!able.peek() || queue.pending.peek().length) return;
  queue.add(...linesToRepeat().map((line) => ofLine(table(), line)));
}

/** The button can be tapped before this device has begun to speak. */
const checkAsked = signal(false);

export async function soundCheck(): Promise<void> {
  broken.value = false;
  await unlock();
  checkAsked.value = true;
}

function answerCheck(): void {
  if (!able.value || !checkAsked.value) return;
  checkAsked.value = false;
  if (!queue.pending.peek().length) queue.add(utter(table(), "prompt", { phrase: "sound-check" }));
}

export const talking = computed(() => queue.pending.value.length > 0);

function keepTime(): () => void {
  let [step, left] = [0, 0];
  const ticker = setInterval(() => {
    if (!following.peek()) return;
    mark();
    const now = table();
    const before = now.step === step ? left : 0;
    [step, left] = [now.step, now.timer.ends_at === null ? 0 : now.timer.ends_at - serverNow()];
    const cue = warning(now, before, left);
    if (cue) queue.add(utter(now, "remark", cue));
  }, TICK);
  return () => clearInterval(ticker);
}

function announcePauses(): () => void {
  let was = paused.peek();
  return paused.subscribe((now) => {
    if (now === was) return;
    was = now;
    if (!following.peek() || !inGame()) return;
    if (now || !eyesClosed()) queue.add(utter(table(), "remark", { phrase: now ? "paused" : "resumed" }));
  });
}

function followGame(): () => void {
  let fresh = true;
  return effect(() => {
    if (!able.value) {
      fresh = true;
      untracked(() => queue.clear());
    } else if (following.value) {
      untracked(() => catchUp(fresh));
      fresh = false;
    }
  });
}

/** It depends on the public view alone. Under music the rain drops its own tune, and still hides movement. */
const rain = computed(() => {
  if (!able.value || !ambienceOn.value || !isNight() || paused.value) return null;
  return table().has_music || playsHere() ? "rain" : "night";
});

/** Start speaking. Returns how to stop. */
export function speak(): () => void {
  const ended = new AbortController();
  const until = { signal: ended.signal };
  takeTurn(ended.signal);
  addEventListener("pagehide", mark, until);
  // A listener's own phone obeys its silent switch, and may be on a call.
  const forTheRoom = !narrated();
  if (forTheRoom) {
    ignoreSilentSwitch(true);
    // The alarm is needed just when the server cannot be reached.
    void effectSound("alarm");
    // Even with it turned off, the own voice speaks for a card that has no clips.
    addEventListener("click", primeOwnVoice, { ...until, capture: true });
  }
  const stops = [
    followGame(),
    effect(answerCheck),
    callNightAgain(),
    onNews((news) => following.peek() && queue.add(...news.map(utteranceOf))),
    queue.pending.subscribe(mark),
    keepTime(),
    announcePauses(),
    effect(() => {
      output.gain.value = (volume.value / 100) ** 2;
    }),
    effect(() => (rain.value ? loop({ path: `effects/${rain.value}.mp3`, ...RAIN }, ambience) : undefined)),
    effect(() => {
      // Players who are apart have no movement to hide, and may be talking.
      const share = narrated() ? AMBIENCE.shareApart : 1;
      const level = share * (talking.value ? AMBIENCE.underSpeech : AMBIENCE.alone);
      if (rain.value)
        fade(ambience, rain.value === "rain" ? level * AMBIENCE.shareUnderMusic : level, RAIN.fades);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    ended.abort();
    queue.clear();
    if (forTheRoom) ignoreSilentSwitch(false);
  };
}
