import { context } from "../voice/audio";

const LOUD = 0.015;
/** The light stays on through the pauses between words. */
const AFTERGLOW = 500;

/** Tells whether there is a voice on a track. It only listens: no sound of the call passes through it. */
export class Meter {
  private readonly source: MediaStreamAudioSourceNode;
  private readonly analyser = new AnalyserNode(context, { fftSize: 4096 });
  private readonly samples = new Float32Array(4096);
  private loudAt = Number.NEGATIVE_INFINITY;

  constructor(track: MediaStreamTrack) {
    this.source = context.createMediaStreamSource(new MediaStream([track]));
    this.source.connect(this.analyser);
  }

  speaks(): boolean {
    this.analyser.getFloatTimeDomainData(this.samples);
    const power = this.samples.reduce((sum, sample) => sum + sample * sample, 0) / this.samples.length;
    if (power > LOUD ** 2) this.loudAt = performance.now();
    return context.state === "running" && performance.now() - this.loudAt < AFTERGLOW;
  }

  close(): void {
    this.source.disconnect();
  }
}
