/** The rules in force and the game's history, each one tap from every screen. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { table } from "../net/room";
import { RulesInForce } from "../rules";
import { Dialog } from "../ui/Dialog";
import { lazy } from "../ui/lazy";

const History = lazy(() => import("./History").then((module) => module.History));

const opened = signal<"rules" | "history" | null>(null);

export function lookUp(page: "rules" | "history" | null): void {
  opened.value = page;
}

export function Reference() {
  useEffect(() => () => lookUp(null), []);
  const page = opened.value;
  const stale = page === "history" && table().phase === "lobby";
  useEffect(() => {
    if (stale) lookUp(null);
  }, [stale]);
  return (
    page && (
      <Dialog title={t(`menu-${page}`)} onClose={() => lookUp(null)}>
        {page === "rules" ? <RulesInForce /> : <History />}
      </Dialog>
    )
  );
}
