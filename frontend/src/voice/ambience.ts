/** Sounds that go round: the night's rain, which hides who moves, and the music. */

import { context, keptSound } from "./audio";

/** The scripts that compute a loop leave a spare second, so that it can be taken from inside its file. */
const LOOP_START = 0.5;
const RETRY = 3_000;

/** Brings `gain` most of the way to `level` in so many seconds. */
export const fade = ({ gain }: GainNode, level: number, seconds: number) =>
  void gain.setTargetAtTime(level, context.currentTime, seconds / 4);

interface Loop {
  path: string;
  seconds: number;
  /** Seconds, in and out. */
  fades: number;
  onLoad?(loaded: boolean): void;
}

/** Fades in as soon as it can be loaded. Returns how to fade it out. */
export function loop({ path, seconds, fades, onLoad }: Loop, into: AudioNode): () => void {
  const gain = new GainNode(context, { gain: 0 });
  let source: AudioBufferSourceNode | undefined;
  let wanted = true;
  async function begin() {
    const buffer = wanted && (await keptSound(path));
    if (!wanted) return;
    onLoad?.(Boolean(buffer));
    if (!buffer) return void setTimeout(begin, RETRY);
    const loopEnd = LOOP_START + seconds;
    source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart: LOOP_START, loopEnd });
    source.connect(gain).connect(into);
    source.start();
    fade(gain, 1, fades);
  }
  void begin();
  return () => {
    wanted = false;
    fade(gain, 0, fades);
    source?.stop(context.currentTime + fades);
  };
}
