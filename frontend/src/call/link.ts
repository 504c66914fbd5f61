/** The way to one other caller. It always carries sound both ways: who may hear changes only two gates. */

import { randomId } from "../net/identity";
import { write } from "../net/room";
import { Meter } from "./meter";
import { steady } from "./sdp";

/** With no connection for this long, a link is shown as failed and is tried anew. */
const PATIENCE = 15_000;
/** Candidates come in bursts, and a room's line takes only so many messages. */
const GATHERING = 200;

/** `attempt` names one offer, so that what comes late for an earlier one is dropped. */
interface Note {
  attempt: string;
  sdp?: string;
  candidates: RTCIceCandidateInit[];
}

export class Link {
  /** Echo is cancelled only for what an element plays, and an iPhone's element has no volume but `muted`. */
  private readonly loudspeaker = Object.assign(new Audio(), { muted: true, autoplay: true });
  /** A disabled track sends zeros. This is a copy, so the microphone itself stays on. */
  private readonly voice: MediaStreamTrack | undefined;
  private connection: RTCPeerConnection | undefined;
  private meter: Meter | undefined;
  private attempt = "";
  private unsent: Note | undefined;
  private triedAt = 0;
  private soundAt = Date.now();
  /** Since when either end has been off the room's line. */
  absentSince: number | undefined;

  constructor(
    readonly member: number,
    private readonly peer: string,
    private readonly offers: boolean,
    microphone: MediaStreamTrack | undefined,
    private readonly settings: () => RTCConfiguration,
  ) {
    this.voice = microphone?.clone();
    this.gate(false, false);
    this.loudspeaker.dataset.caller = `${member}`;
    document.body.append(this.loudspeaker);
    this.offer();
  }

  get state(): "connected" | "connecting" | "failed" {
    if (this.connection?.connectionState === "connected") return "connected";
    return Date.now() - this.soundAt > PATIENCE ? "failed" : "connecting";
  }

  gate(sends: boolean, plays: boolean): void {
    if (this.voice) this.voice.enabled = sends;
    this.loudspeaker.muted = !plays;
  }

  speaks(): boolean {
    return !this.loudspeaker.muted && Boolean(this.meter?.speaks());
  }

  /** A phone may refuse until a tap, and stops the sound for a telephone call. */
  play(): void {
    if (this.loudspeaker.srcObject && this.loudspeaker.paused) this.loudspeaker.play().catch(() => {});
  }

  /** Both ends are on the line. Whatever was written while one was not is lost. */
  present(): void {
    if (this.absentSince && this.state !== "connected") this.offer();
    this.absentSince = undefined;
  }

  tend(): void {
    if (this.state === "connected") this.soundAt = Date.now();
    else if (this.state === "failed" && !this.absentSince && Date.now() - this.triedAt > PATIENCE)
      this.offer();
  }

  /** The other page may write anything. What makes no sense leaves the link unmade, which shows. */
  async read(text: string): Promise<void> {
    try {
      const { attempt, sdp, candidates }: Note = JSON.parse(text);
      const offered = sdp && !this.offers && attempt !== this.attempt;
      const connection = offered ? this.begin(attempt) : this.connection;
      if (!connection || attempt !== this.attempt) return;
      if (sdp && (offered || this.offers)) {
        const taken = connection.setRemoteDescription({
          type: offered ? "offer" : "answer",
          sdp: steady(sdp),
        });
        await (offered ? Promise.all([taken, this.describe(connection)]) : taken);
      }
      await Promise.allSettled(candidates.map((candidate) => connection.addIceCandidate(candidate)));
    } catch {}
  }

  close(): void {
    this.hangUp();
    this.voice?.stop();
    this.loudspeaker.remove();
  }

  private offer(): void {
    if (!this.offers) return;
    const connection = this.begin(randomId(6));
    if (!this.voice) connection.addTransceiver("audio");
    this.describe(connection).catch(() => {});
  }

  private begin(attempt: string): RTCPeerConnection {
    this.hangUp();
    const connection = new RTCPeerConnection(this.settings());
    Object.assign(this, { connection, attempt, triedAt: Date.now() });
    if (this.voice) connection.addTrack(this.voice);
    connection.onicecandidate = ({ candidate }) =>
      candidate && this.note().candidates.push(candidate.toJSON());
    connection.ontrack = ({ track }) => {
      this.loudspeaker.srcObject = new MediaStream([track]);
      this.meter = new Meter(track);
      this.play();
    };
    return connection;
  }

  private async describe(connection: RTCPeerConnection): Promise<void> {
    await connection.setLocalDescription();
    if (connection === this.connection) this.note().sdp = connection.localDescription?.sdp;
  }

  private note(): Note {
    if (this.unsent) return this.unsent;
    const note: Note = { attempt: this.attempt, candidates: [] };
    setTimeout(() => {
      if (this.unsent !== note) return;
      this.unsent = undefined;
      write({ type: "signal", to: this.peer, text: JSON.stringify(note) });
    }, GATHERING);
    this.unsent = note;
    return note;
  }

  private hangUp(): void {
    this.connection?.close();
    this.meter?.close();
    this.connection = this.meter = this.unsent = undefined;
    this.loudspeaker.srcObject = null;
  }
}
