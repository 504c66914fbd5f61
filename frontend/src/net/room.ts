/** The room that this page shows. A component that calls `table()`, `me()` or `feed()` redraws with it. */

import { batch, signal } from "@preact/signals";
import { followTable, t } from "../i18n";
import { toast } from "../ui/Toast";
import { tapLanded } from "../ui/taps";
import type {
  CallView,
  ClientMessage,
  Command,
  Guide,
  Item,
  Me,
  Player,
  Refusal,
  Table,
  Update,
} from "../wire";
import { Connection, type Status } from "./connection";

const currentTable = signal<Table | null>(null);
const currentMe = signal<Me | null>(null);
const currentGuide = signal<Guide | null>(null);
const items = signal<readonly Item[]>([]);
const newsListeners = new Set<(news: readonly Item[]) => void>();
let connection: Connection | undefined;
let entered: Connection | undefined;
let clockOffset = 0;
/** Updates that wait, in order, for the words of a table's cards. */
let wording: Promise<void> | undefined;

export const status = signal<Status>("connecting");
/** False until a new socket's first update. A phone that wakes up is "online" all along, with an old table. */
export const current = signal(false);
/** The last update of the line that is open now, and what that line has told of the call. */
export const latest = signal<Update | null>(null);
export const callView = signal<CallView>({});
export const arrived = () => currentTable.value !== null;

function known<View>(view: View | null): View {
  if (view === null) throw new Error("the room's first update has not arrived");
  return view;
}

export const table = () => known(currentTable.value);
export const me = () => known(currentMe.value);
export const guide = () => known(currentGuide.value);
export const feed = () => items.value;
export const serverNow = () => Date.now() + clockOffset;
/** The players are apart and talk by chat: online, or as a Telegram group with guests in browsers. */
export const remote = () => table().staging.chat;
/** People with phones of their own sit round one device that speaks for the host. */
export const roundAScreen = () => table().staging.spoken && table().staging.phones;
/** Each device says the host's lines to its own listener. */
export const narrated = () => arrived() && table().staging.narrated;
/** Nobody has a phone, and one device is passed round. */
export const oneDevice = () => !table().staging.phones;
export const inGame = () => table().traits.time !== "break";
export const isNight = () => table().traits.time === "night";
export const eyesClosed = () => table().traits.eyes_closed;
/** The host is telling the morning's news or the verdict. */
export const newsTime = () => table().traits.interlude && !isNight();
/** Names this step, for what must not outlive it. */
export const thisStep = () => `${table().code} ${table().step}`;
export const probe = () => connection?.probe() ?? 0;
/** For what is not worth saying late. Before a line's hello, it would end the line. */
export const write = (message: ClientMessage) => void (latest.peek() && connection?.write(message));
export const can = (control: Command["type"]) => me().controls.includes(control);
export const playerAt = (seat: number): Player | undefined => table().players[seat - 1];
export const memberOf = (id: number | null): Player | undefined =>
  [...table().players, ...table().latecomers].find((player) => player.member === id);

/** Hear of items as they happen, never of old ones after a reconnection. Returns how to stop. */
export function onNews(listener: (news: readonly Item[]) => void): () => void {
  newsListeners.add(listener);
  return () => void newsListeners.delete(listener);
}

function apply(update: Update): void {
  const part = update.feed;
  batch(() => {
    if (update.table) currentTable.value = update.table;
    if (update.me) currentMe.value = update.me;
    if (update.guide) currentGuide.value = update.guide;
    if (part) items.value = [...items.value.slice(0, part.start), ...part.items];
    current.value = true;
  });
  if (update.acks?.length) tapLanded();
  if (part?.news) for (const listener of newsListeners) listener(part.items.slice(-part.news));
}

const wordsFor = ({ table }: Update) =>
  table ? followTable(table.settings, Object.keys(table.deck), table.formal) : undefined;

function receive(update: Update, from: Connection): void {
  clockOffset = update.now - Date.now();
  batch(() => {
    latest.value = update;
    if (update.call) callView.value = update.call;
  });
  const before = wording?.then(() => (entered === from ? wordsFor(update) : undefined)) ?? wordsFor(update);
  if (!before) {
    apply(update);
    return;
  }
  const turn = before.then(() => {
    if (wording === turn) wording = undefined;
    if (entered === from) apply(update);
  });
  wording = turn;
}

/** Connect to a room. Returns how to disconnect. */
export function enter(code: string, token: string): () => void {
  const made: Connection = new Connection(code, token, {
    update: (update) => receive(update, made),
    status: (now) => {
      status.value = now;
    },
    dropped: () => {
      current.value = false;
      callView.value = {};
      latest.value = null;
    },
  });
  connection = entered = made;
  return () => {
    made.close();
    entered = wording = undefined;
    void followTable({ own: [], theme: "" }, []);
    batch(() => {
      currentTable.value = currentMe.value = null;
      items.value = [];
      status.value = "connecting";
    });
  };
}

export const refusalText = ({ code, seat, n }: Refusal) => t(`refusal-${code}`, { seat, n });

/** Send a command and give its refusal, if any. */
export const send = (command: Command): Promise<Refusal | null> =>
  known(connection ?? null)
    .send(command)
    .finally(() => wording);

/** Send a command, and show its refusal, if any. True when it was accepted. */
export async function act(command: Command): Promise<boolean> {
  const refusal = await send(command);
  if (refusal) toast(refusalText(refusal));
  return !refusal;
}
