/** Asking the tournament on show. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { ask, type Failure, order, parts, type Report, tried } from "../club/api";
import { at } from "../club/club";
import { randomId } from "../net/identity";
import type { Board, Office, TourneyRequest } from "./wire";

/** A hall's phones share one address, and its limit on requests. */
export const [OFTEN, SELDOM] = [4_000, 10_000];

export const tourneyId = () => parts()[2] ?? "";
/** A path of the tournament's pages, and of its routes. */
export const page = (...rest: (string | number)[]) => at("tourneys", tourneyId(), ...rest);
export const api = (rest = "", id = tourneyId()) => `/tourneys/${id}${rest}`;

const changed = signal({});

/** Asked for again and again while the page is seen. The last answer outlives a lost line, but not a refusal. */
export function useLive<Answer>(fetch: () => Promise<Answer>, every: number): Report<Answer> {
  const [got, setGot] = useState<Report<Answer>>({});
  useEffect(() => {
    let [wanted, latest, timer] = [true, 0, 0];
    async function again() {
      const turn = ++latest;
      clearTimeout(timer);
      if (document.hidden && turn > 1) return;
      const news = await fetch().then(
        (answer) => () => ({ answer }),
        (failure: Failure) => (old: Report<Answer>) => ({
          ...(!/^(tourney|club)-/.test(failure.refusal.code) && old),
          failure,
        }),
      );
      if (!wanted || turn !== latest) return;
      setGot(news);
      timer = setTimeout(again, every);
    }
    void again();
    addEventListener("online", again);
    document.addEventListener("visibilitychange", again);
    return () => {
      wanted = false;
      clearTimeout(timer);
      removeEventListener("online", again);
      document.removeEventListener("visibilitychange", again);
    };
  }, [changed.value]);
  return got;
}

export const useBoard = (every = SELDOM) => useLive(() => ask<Board>(api()), every);
export const askOffice = () => order<Office>(api("/office"));

let unanswered: { text: string; id: string } | undefined;

/** An order that got no answer keeps its id for the next try. */
export async function orderOnce<Answer>(path: string, body: object): Promise<Answer> {
  const text = path + JSON.stringify(body);
  if (unanswered?.text !== text) unanswered = { text, id: randomId(12) };
  const answer = await order<Answer>(path, { id: unanswered.id, ...body });
  unanswered = undefined;
  changed.value = {};
  return answer;
}

/** Show its failure, if any. True when it went through. */
export const act = (command: TourneyRequest["command"]) => tried(orderOnce(api("/commands"), { command }));
