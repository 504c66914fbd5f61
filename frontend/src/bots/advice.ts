import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../net/api";
import type { BalanceAnswer, BalanceQuery } from "../wire";

/** A table that is still filling up, or a finger on a stepper, is not worth a request for each change. */
const SETTLE = 250;
const ASK_AGAIN = 1_500;

/** The server's advice on a deck. Until that comes, the last deck's answer with `stale` set. */
export function useAdvice(query: BalanceQuery | null): { answer: BalanceAnswer | null; stale: boolean } {
  const asked = JSON.stringify(query);
  const [last, setLast] = useState<{ asked: string; answer: BalanceAnswer } | null>(null);
  useEffect(() => {
    if (!query) return;
    let wanted = true;
    async function ask() {
      // A lobby that nobody looks at should not keep the server's bots busy.
      const answer = document.hidden
        ? null
        : await fetchJson<BalanceAnswer>("/api/balance", query).catch(() => null);
      if (!wanted) return;
      if (answer) setLast({ asked, answer });
      if (!answer || answer.pending) timer = setTimeout(ask, ASK_AGAIN);
    }
    let timer = setTimeout(ask, SETTLE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return { answer: last?.answer ?? null, stale: last?.asked !== asked };
}
