/** What every device does about sound: become the speaker, give it up, and raise the alarm without one. */

import { computed, effect, signal } from "@preact/signals";
import { ALARM_AFTER } from "../eyes";
import { act, arrived, eyesClosed, me, narrated, onNews, remote, send, status, table } from "../net/room";
import { CHIMES, chime, effectSound, ignoreSilentSwitch } from "./audio";
import { broken, chimesOn, narratorOn, silentRoom, trouble } from "./choices";

const ALARM_EVERY = 4_000;
const ALARMS = 5;
/** Sound takes a moment to start, on a wireless loudspeaker above all. */
const GIVE_UP_AFTER = 3_000;

export const alarmed = signal(false);
/** The room has had no speaker for longer than a reload takes. */
export const voiceless = signal(false);
/** This device gave the voice up because its sound failed. */
export const resigned = signal(false);

const inRoom = (holds: () => boolean) => computed(() => arrived() && holds());

export const bySubtitles = inRoom(() => silentRoom.value === table().code);
export const speaks = inRoom(() => (narrated() ? narratorOn.value : me().speaker && !bySubtitles.value));
const mustResign = inRoom(() => speaks.value && trouble.value !== null && eyesClosed());
const noSpeaker = inRoom(() => !table().has_speaker);
const mayReturn = inRoom(() => resigned.value && trouble.value === null && !table().has_speaker);
const nightAbandoned = inRoom(() =>
  status.value === "online"
    ? table().holds.some((hold) => hold === "speaker" || hold === "shared")
    : me().speaker && eyesClosed(),
);

/** Changes when failed sound deserves another try: the network is back, or a step of the day begins. */
const newChance = computed(() => arrived() && status.value === "online" && (eyesClosed() || table().step));

/** Make this device the speaker: aloud, or silent so that the game goes on by subtitles. */
export function takeOver(aloud: boolean): Promise<boolean> {
  silentRoom.value = aloud ? "" : table().code;
  resigned.value = false;
  broken.value = false;
  return act({ type: "speak", on: true });
}

function resignInTrouble(): (() => void) | undefined {
  if (!mustResign.value) return;
  const timer = setTimeout(() => {
    resigned.value = true;
    void send({ type: "speak", on: false });
  }, GIVE_UP_AFTER);
  return () => clearTimeout(timer);
}

function noteSilence(): (() => void) | undefined {
  if (!noSpeaker.value) return;
  const timer = setTimeout(() => {
    voiceless.value = true;
  }, ALARM_AFTER);
  return () => {
    clearTimeout(timer);
    voiceless.value = false;
  };
}

function raiseAlarm(): (() => void) | undefined {
  if (!nightAbandoned.value) return;
  void effectSound("alarm");
  const ring = () => {
    alarmed.value = true;
    ignoreSilentSwitch(true);
    void chime("alarm");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([300, 150, 300]);
  };
  const timers = Array.from({ length: ALARMS }, (_, n) => setTimeout(ring, ALARM_AFTER + n * ALARM_EVERY));
  return () => {
    timers.forEach(clearTimeout);
    alarmed.value = false;
    ignoreSilentSwitch(speaks.peek());
  };
}

/** At a table only the speaker chimes: a phone that chimed at dawn would be one that woke in the night. */
function chimeOnline(): () => void {
  return onNews((news) => {
    const names = news.map((item) => item.type === "line" && CHIMES[item.code]).filter(Boolean);
    const name = names.at(-1);
    // A voice rings them itself, between its lines.
    if (name && remote() && !speaks.peek() && chimesOn.peek() && !table().hurried) void chime(name);
  });
}

/** Returns how to stop. */
export function watchSound(): () => void {
  const stops = [
    effect(resignInTrouble),
    effect(noteSilence),
    effect(raiseAlarm),
    mayReturn.subscribe((may) => may && void takeOver(true)),
    newChance.subscribe((chance) => {
      if (chance) broken.value = false;
    }),
    chimeOnline(),
  ];
  return () => {
    for (const stop of stops) stop();
    resigned.value = false;
  };
}
