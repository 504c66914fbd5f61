/** A link to every other caller, whatever the cards. With no fresh word from the host, all its gates are shut. */

import { signal } from "@preact/signals";
import { randomId } from "../net/identity";
import { callView, latest, write } from "../net/room";
import { speaking } from "../ui/SeatPicker";
import type { Update } from "../wire";
import { Link } from "./link";
import { Meter } from "./meter";

/** A line that is well answers a ping more often than this. */
const STALE = 10_000;
/** A page opens a new line each time it is looked at, and its links need not be made again. */
const COMEBACK = 10_000;
const TICK = 125;

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

export class Mesh {
  /** `waiting`: not put through, or the line is down. `gap`: the night has only just ended. */
  readonly state = signal<"waiting" | "gap" | "on">("waiting");
  readonly links = signal<Partial<Record<number, Link["state"]>>>({});
  private readonly byPeer = new Map<string, Link>();
  private readonly nonce = randomId(9);
  private readonly meter: Meter | undefined;
  private readonly ticker = setInterval(() => this.tick(), TICK);
  private readonly ended = new AbortController();
  private dialled = false;
  private peer = "";
  private heardAt = 0;
  private gap = 0;
  private quietUntil = 0;

  /** With no `microphone`, it only listens. `talks` is the player's own wish. */
  constructor(
    private readonly member: number,
    readonly microphone: MediaStreamTrack | undefined,
    private readonly talks: () => boolean,
    private readonly moreIce: RTCIceServer[],
  ) {
    const { signal } = this.ended;
    this.meter = microphone && new Meter(microphone);
    signal.addEventListener(
      "abort",
      latest.subscribe((update) => this.hear(update)),
    );
    for (const tap of ["click", "keydown"])
      addEventListener(tap, () => this.play(), { signal, capture: true });
  }

  /** Set every gate by the host's last word. */
  gate(): void {
    const own = Date.now() - this.heardAt < STALE ? callView.peek().own : undefined;
    if (own) {
      if (this.gap && !own.gap) this.quietUntil = Date.now() + this.gap;
      this.gap = own.gap ?? 0;
    }
    const state = !own ? "waiting" : Date.now() < this.quietUntil ? "gap" : "on";
    const heardBy = (state === "on" && this.talks() && own?.heard_by) || [];
    for (const link of this.byPeer.values()) {
      const among = (members: readonly number[] = []) => !link.absentSince && members.includes(link.member);
      link.gate(among(heardBy), among(own?.hears));
    }
    this.state.value = state;
  }

  close(): void {
    this.ended.abort();
    clearInterval(this.ticker);
    if (this.dialled) write({ type: "dial" });
    for (const link of this.byPeer.values()) link.close();
    this.meter?.close();
    this.microphone?.stop();
    speaking.value = [];
  }

  private hear(update: Update | null): void {
    this.heardAt = update ? Date.now() : 0;
    if (update && !this.dialled) write({ type: "dial", nonce: this.nonce });
    this.dialled = update !== null;
    if (!update || update.call) this.follow();
    this.gate();
    if (update?.letter) void this.byPeer.get(update.letter.peer)?.read(update.letter.text);
  }

  private follow(): void {
    const { own, callers = [] } = callView.peek();
    const peers = new Map(own ? callers : []);
    const mine = peers.get(this.member) ?? this.peer;
    // The view that a new mesh first meets may be of the one before it.
    if (mine !== this.peer) for (const peer of this.byPeer.keys()) this.drop(peer);
    this.peer = mine;
    peers.delete(this.member);
    for (const [peer, link] of this.byPeer) {
      if (peers.get(link.member) === peer) link.present();
      else if (peers.has(link.member)) this.drop(peer);
      else link.absentSince ??= Date.now();
    }
    for (const [member, peer] of peers) {
      if (this.byPeer.has(peer)) continue;
      this.byPeer.set(peer, new Link(member, peer, mine < peer, this.microphone, () => this.settings()));
    }
  }

  private settings(): RTCConfiguration {
    const { ice = [], turn_only } = callView.peek();
    return { iceServers: [...ice, ...this.moreIce], iceTransportPolicy: turn_only ? "relay" : "all" };
  }

  private drop(peer: string): void {
    this.byPeer.get(peer)?.close();
    this.byPeer.delete(peer);
  }

  private play(): void {
    for (const link of this.byPeer.values()) link.play();
  }

  private tick(): void {
    this.gate();
    for (const [peer, link] of this.byPeer) {
      if (link.absentSince && Date.now() - link.absentSince > COMEBACK) this.drop(peer);
      else link.tend();
    }
    const links = [...this.byPeer.values()];
    const states = Object.fromEntries(links.map((link) => [link.member, link.state]));
    if (!same(states, this.links.peek())) this.links.value = states;
    const heard = this.state.peek() === "on" && this.talks() && callView.peek().own?.channel;
    const voices = links.filter((link) => link.speaks()).map((link) => link.member);
    if (heard && this.meter?.speaks()) voices.push(this.member);
    if (!same(voices, speaking.peek())) speaking.value = voices;
  }
}
