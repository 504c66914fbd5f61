/** The night's rain, which hides who moves. It depends on the phase alone. */

import { context, effectSound } from "./audio";

/** The loop of scripts/render_ambience.py, taken from inside its file. */
const LOOP = { loop: true, loopStart: 0.5, loopEnd: 32.5 };
const FADE = 0.4;

export class Ambience {
  private readonly gain = new GainNode(context, { gain: 0 });
  private source: AudioBufferSourceNode | undefined;
  private level = 0;

  constructor(into: AudioNode) {
    this.gain.connect(into);
  }

  async fadeTo(level: number): Promise<void> {
    this.level = level;
    this.gain.gain.setTargetAtTime(level, context.currentTime, FADE);
    if (!level) {
      this.source?.stop(context.currentTime + 4 * FADE);
      this.source = undefined;
      return;
    }
    const buffer = await effectSound("night");
    if (!buffer || !this.level || this.source) return;
    this.source = new AudioBufferSourceNode(context, { buffer, ...LOOP });
    this.source.connect(this.gain);
    this.source.start();
  }
}
