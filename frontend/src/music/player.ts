/** The night's music, on the one device whose job it is, or for one listener. It follows the public view alone. */

import { computed, effect, signal } from "@preact/signals";
import { arrived, isNight, narrated, onNews, status, table } from "../net/room";
import { fade, loop } from "../voice/ambience";
import { context, ignoreSilentSwitch, keptSound } from "../voice/audio";
import { talking } from "../voice/speaker";
import { turnsAt } from "../voice/tabs";
import { speaks } from "../voice/watch";
import { fault, listening, musicVolume, piece, piecePath } from "./choice";
import { tracks } from "./files";
import { playlist, primePlaylist } from "./playlist";

/** As scripts/render_music.py has it. */
const LOOP = 64;
const FADES = 3;
const UNDER_SPEECH = 0.25;
/** Milliseconds that a line is taken to last, where another device or a person says it. */
const LINE = 3_500;

const output = new GainNode(context);
const ducking = new GainNode(context);
ducking.connect(output).connect(context.destination);

const { otherTab, takeTurn } = turnsAt("music");
const lineBeingSaid = signal(false);

// With no line to the room, dawn would go unnoticed.
const night = () => arrived() && status.value === "online" && isNight() && !table().holds.includes("pause");
const due = computed(() => listening.value || (night() && !otherTab.value));

function play(): (() => void) | undefined {
  const path = piecePath();
  const own = piece.value === "own" ? tracks.value : null;
  fault.value = own?.length === 0 ? ["music-no-files"] : null;
  const onLoad = (loaded: boolean) => {
    fault.value = loaded ? null : ["music-not-loaded"];
  };
  if (path && due.value) return loop({ path, seconds: LOOP, fades: FADES, onLoad }, ducking);
  if (own?.length && due.value) return playlist(own, FADES, ducking);
  // So that it is ready at dusk.
  if (path) void keptSound(path);
}

function followLines(): () => void {
  let timer: number | undefined;
  return onNews((news) => {
    const lines = news.filter(({ type }) => type === "line").length;
    if (!lines) return;
    lineBeingSaid.value = true;
    clearTimeout(timer);
    timer = setTimeout(() => {
      lineBeingSaid.value = false;
    }, lines * LINE);
  });
}

/** Returns how to stop. */
export function playMusic(): () => void {
  const ended = new AbortController();
  const forTheRoom = !narrated();
  takeTurn(ended.signal);
  addEventListener("click", primePlaylist, { signal: ended.signal, capture: true });
  const stops = [
    effect(play),
    followLines(),
    speaks.subscribe(() => forTheRoom && ignoreSilentSwitch(true)),
    effect(() => fade(output, (musicVolume.value / 100) ** 2 * 1.5, 0.1)),
    effect(() => {
      const speech = speaks.value ? talking.value : lineBeingSaid.value;
      fade(ducking, speech ? UNDER_SPEECH : 1, speech ? 0.3 : 2);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    ended.abort();
    fault.value = null;
    if (forTheRoom) ignoreSilentSwitch(speaks.peek());
  };
}
