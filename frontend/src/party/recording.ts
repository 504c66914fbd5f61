/** Any sound that this browser decodes, as a name that all of them do: trimmed, levelled, and a plain WAV. */

import { t } from "../i18n";
import { MediaFault } from "../media/store";

/** As the host wants it. Two seconds of it fit the host's limit. */
const RATE = 16_000;
const LONGEST = 2 * RATE;
const HEAVIEST = 30_000_000;
/** A tenth of a second, over which the click of a tap counts for little. */
const WINDOW = RATE / 10;
const FADE = RATE / 50;
const SILENCE = 0.004;
/** That of the host's own clips. */
const LOUDNESS = 0.14;

async function decode(file: Blob): Promise<Float32Array> {
  if (file.size > HEAVIEST) throw new MediaFault(t("name-huge"));
  try {
    const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await file.arrayBuffer());
    const channels = Array.from({ length: sound.numberOfChannels }, (_, n) => sound.getChannelData(n));
    return channels.reduce((mix, channel) => mix.map((sample, at) => sample + (channel[at] ?? 0)));
  } catch {
    throw new MediaFault(t("name-unreadable"));
  }
}

const power = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** From the first speech to the last, or to the limit. */
function speech(samples: Float32Array): Float32Array {
  const levels = Array.from({ length: Math.ceil(samples.length / WINDOW) }, (_, n) =>
    power(samples.subarray(n * WINDOW, (n + 1) * WINDOW)),
  );
  const loudest = levels.reduce((most, level) => Math.max(most, level), 0);
  if (loudest < SILENCE) throw new MediaFault(t("name-silent"));
  const spoken = levels.map((level) => level > loudest / 5);
  // A name may begin and end with a quiet sound.
  const from = Math.max(0, spoken.indexOf(true) - 1);
  const to = spoken.lastIndexOf(true, from + LONGEST / WINDOW - 1) + 3;
  return samples.subarray(from * WINDOW, to * WINDOW).subarray(0, LONGEST);
}

function wav(samples: Int16Array<ArrayBuffer>): Blob {
  const size = samples.byteLength;
  const long = (...values: number[]) => new Uint32Array(values);
  const short = (...values: number[]) => new Uint16Array(values);
  const form = [long(16), short(1, 1), long(RATE, 2 * RATE), short(2, 16)];
  return new Blob(["RIFF", long(size + 36), "WAVEfmt ", ...form, "data", long(size), samples], {
    type: "audio/wav",
  });
}

/** Throws a `MediaFault`. */
export async function asName(file: Blob): Promise<Blob> {
  const name = speech(await decode(file));
  const gain = LOUDNESS / power(name);
  const edge = (at: number) => Math.min(1, at / FADE, (name.length - at) / FADE);
  return wav(Int16Array.from(name, (sample, at) => 32_767 * Math.tanh(sample * gain) * edge(at)));
}
