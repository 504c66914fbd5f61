/** One room's line, which comes back by itself and loses no request. */

import type {
  Bye,
  ClientMessage,
  Command,
  Me,
  Refusal,
  Request,
  ServerMessage,
  Table,
  Update,
} from "../wire";
import { randomId } from "./identity";
import { patched } from "./patches";
import { type Line, transport } from "./transport";

export type Status = "connecting" | "online" | "offline" | Exclude<Bye["reason"], "busy" | "restart">;

const HEARTBEAT = 5_000;
/** A locked phone's socket can die with no close event, so silence this long counts as one. */
const SILENCE = 12_000;
const LONGEST_WAIT = 4_000;

interface Listener {
  /** Its `table` and `me` are whole. */
  update(update: Update): void;
  status(status: Status): void;
  /** The line is gone, be it only to be replaced at once. */
  dropped(): void;
}

export class Connection {
  private line: Line | undefined;
  private greeted = false;
  private heardAt = 0;
  /** What the next patches apply to. Each line begins with whole views. */
  private table: Table | undefined;
  private me: Me | undefined;
  private failures = 0;
  private retry: number | undefined;
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT);
  private readonly ended = new AbortController();
  private readonly unanswered = new Map<string, [Request, (refusal: Refusal | null) => void]>();

  constructor(
    private readonly room: string,
    private readonly token: string,
    private readonly listener: Listener,
  ) {
    const until = { signal: this.ended.signal };
    document.addEventListener("visibilitychange", () => document.hidden || this.open(), until);
    addEventListener("pageshow", (event) => event.persisted && this.open(), until);
    addEventListener("online", () => this.open(), until);
    this.open();
  }

  /** Resolves when the server answers, however many reconnections that takes. */
  send(command: Command): Promise<Refusal | null> {
    const request: Request = { type: "request", id: randomId(9), command };
    return new Promise((resolve) => {
      this.unanswered.set(request.id, [request, resolve]);
      if (this.greeted) this.write(request);
    });
  }

  /** Asks for a sign of life, and says how long there has been none. */
  probe(): number {
    if (this.greeted) this.write({ type: "ping" });
    return Date.now() - this.heardAt;
  }

  close(): void {
    this.ended.abort();
    clearInterval(this.heartbeat);
    this.drop();
  }

  private open(): void {
    this.drop();
    this.line = transport.open({
      opened: () => this.write({ type: "hello", room: this.room, token: this.token, patches: true }),
      heard: (text) => this.receive(JSON.parse(text)),
      closed: () => this.lost(),
    });
    this.heardAt = Date.now();
  }

  private drop(): void {
    clearTimeout(this.retry);
    this.greeted = false;
    this.listener.dropped();
    this.line?.close();
    this.line = undefined;
  }

  private lost(status: Status = "offline"): void {
    this.drop();
    this.listener.status(status);
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.failures++);
    this.retry = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
  }

  private beat(): void {
    const silence = Date.now() - this.heardAt;
    // A hidden tab's timers are slowed down, so there a long silence proves nothing.
    if (this.line && !document.hidden && silence > SILENCE) this.lost();
    else if (this.greeted && silence > HEARTBEAT / 2) this.write({ type: "ping" });
  }

  /** At once or never. */
  write(message: ClientMessage): void {
    this.line?.send(JSON.stringify(message));
  }

  private receive(message: ServerMessage): void {
    this.heardAt = Date.now();
    if (message.type === "bye") {
      this.part(message.reason);
      return;
    }
    if (message.table_patch) message.table = patched(this.table, message.table_patch);
    if (message.me_patch) message.me = patched(this.me, message.me_patch);
    this.table = message.table ?? this.table;
    this.me = message.me ?? this.me;
    this.listener.update(message);
    if (!this.greeted) {
      this.greeted = true;
      this.failures = 0;
      this.listener.status("online");
      for (const [request] of this.unanswered.values()) this.write(request);
    }
    for (const ack of message.acks ?? []) {
      this.unanswered.get(ack.id)?.[1](ack.refusal);
      this.unanswered.delete(ack.id);
    }
  }

  private part(reason: Bye["reason"]): void {
    if (reason === "busy" || reason === "restart") {
      this.lost();
    } else if (reason === "locked") {
      this.lost(reason);
    } else {
      this.close();
      this.listener.status(reason);
    }
  }
}
