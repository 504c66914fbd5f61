import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../net/api";
import type { Advice, BalanceAnswer, BalanceQuery } from "../wire";

/** A table that is still filling up, or a finger on a stepper, is not worth a request for each change. */
const SETTLE = 250;
const RETRY = 1_500;

/** The host's advice on a deck. Until that comes, the last deck's with `stale` set. */
export function useAdvice(query: BalanceQuery | null): { advice?: Advice; stale: boolean } {
  const asked = JSON.stringify(query);
  const [last, setLast] = useState<{ asked: string; advice: Advice } | null>(null);
  useEffect(() => {
    if (!query) return;
    let wanted = true;
    async function ask() {
      const answer = await fetchJson<BalanceAnswer>("/api/balance", query).catch(() => null);
      if (!wanted) return;
      if (answer) setLast({ asked, advice: answer.advice });
      else timer = setTimeout(ask, RETRY);
    }
    let timer = setTimeout(ask, SETTLE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return { advice: last?.advice, stale: last?.asked !== asked };
}
