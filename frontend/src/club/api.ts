/** Asking the club on show. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { randomId } from "../net/identity";
import { transport } from "../net/transport";
import { route } from "../route";
import { toast } from "../ui/Toast";
import { tapLanded } from "../ui/taps";
import type { Refusal } from "../wire";
import { known } from "./known";
import type { ClubRequest } from "./wire";

/** These have words for a room too, which would be wrong here. */
const OWN_WORDS = ["no-answer", "not-saved", "too-often", "bad-request", "wrong-origin", "room-locked"];

export class Failure extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

export function failureText(error: unknown): string {
  if (!(error instanceof Failure)) throw error;
  const { code, seat, n } = error.refusal;
  return OWN_WORDS.includes(code) ? t(`club-failed.${code}`) : t(`refusal-${code}`, { seat, n });
}

/** The path's parts: the club's id, then the section and whatever follows it. */
export const parts = () => (route.value.club ?? "").split("/");
export const clubId = () => parts()[0] ?? "";
export const secret = () => known.all().find(([id]) => id === clubId())?.[1].secret ?? "";
/** Minutes by which this device's clock is ahead of UTC. */
export const offset = () => -new Date().getTimezoneOffset();

/** Rejects with a `Failure`. */
export async function request<Answer>(path: string, body?: object): Promise<Answer> {
  const [ok, answer] = await transport
    .request(`/api/clubs${path}`, JSON.stringify(body))
    .then(async (response) => [response.ok, await response.json()])
    .catch(() => [false, { code: "no-answer", seat: 0, n: 0 }]);
  if (!ok) throw new Failure(answer);
  return answer;
}

export const ask = <Answer>(path: string) => request<Answer>(`/${clubId()}${path}`);

const version = signal(0);

/** Have every report on show asked for again. */
export function refresh(): void {
  version.value = version.peek() + 1;
}

for (const type of ["online", "hashchange"]) addEventListener(type, refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());

/** A request with the organiser's secret. */
export const order = <Answer>(path: string, body: object = {}) =>
  request<Answer>(`/${clubId()}${path}`, { secret: secret(), ...body }).finally(tapLanded);

let unanswered: { command: string; id: string } | undefined;

/** Rejects with a `Failure`. A command that got no answer keeps its id for the next try. */
export async function send(command: ClubRequest["command"]): Promise<void> {
  const text = clubId() + JSON.stringify(command);
  if (unanswered?.command !== text) unanswered = { command: text, id: randomId(12) };
  await order("/commands", { id: unanswered.id, command });
  unanswered = undefined;
  refresh();
}

/** Show its failure, if any. True when it went through. */
export const tried = (work: Promise<unknown>) =>
  work.then(
    () => true,
    (error) => {
      toast(failureText(error));
      return false;
    },
  );

export const act = (command: ClubRequest["command"]) => tried(send(command));

export interface Report<Answer> {
  answer?: Answer;
  failure?: Failure;
}

/** The answer at a path of this club. It stays on show while a newer one comes, or if none can. */
export function useReport<Answer>(
  path: string,
  fetch: (path: string) => Promise<Answer> = ask,
): Report<Answer> {
  const key = clubId() + path;
  const [got, setGot] = useState<Report<Answer> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    fetch(path).then(
      (answer) => wanted && setGot({ key, answer }),
      (failure) => wanted && setGot((old) => ({ ...(old.key === key && old), key, failure })),
    );
    return () => {
      wanted = false;
    };
  }, [key, version.value]);
  return got.key === key ? got : {};
}
