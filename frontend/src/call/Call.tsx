/** The strip along the foot of an online room. The call's own code comes only once a player asks for it. */

import "./strip.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { callView, can, inGame } from "../net/room";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { MOST_CALLERS } from "../wire";
import { sheetOpen } from ".";
import { callers, names, people, tooMany } from "./people";
import { manner, mesh, obstacle, reloaded } from "./state";

const CallBar = lazy(() => import("./CallBar").then((module) => module.CallBar), "call");

export function openSheet(): void {
  sheetOpen.value = true;
}

export function Words({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <p class="call-words">
      <b role="status">{title}</b>
      <small>{children}</small>
    </p>
  );
}

function Invitation() {
  const { link } = callView.value;
  if (link) {
    return (
      <div class="call-bar" data-call="link">
        <Icon name="globe" />
        <Words title={t("call-elsewhere")}>{link.split("/")[2]}</Words>
        <a class="button" href={link} target="_blank" rel="noopener noreferrer">
          {t("call-elsewhere.open")}
        </a>
        {can("link-call") && (
          <Button
            kind="quiet"
            icon="pen"
            label={t("call-elsewhere.change")}
            data-do="call-sheet"
            onClick={openSheet}
          />
        )}
      </div>
    );
  }
  const [why, talk] = [obstacle.value, callers().length > 0];
  const wantsLink = tooMany() && can("link-call");
  // In a game that is played by text, the way in waits in the menu.
  if (!why && !talk && (inGame() || people().length < 2)) return null;
  const hint = wantsLink ? t("call-crowd", { n: MOST_CALLERS }) : t("call-offer.hint");
  return (
    <div class="call-bar" data-call="out">
      <Icon name="mic" />
      <Words title={t(why ? `call-${why}` : "call-offer")}>
        {talk && !wantsLink ? t("call-among", { names: names(callers()) }) : hint}
      </Words>
      <Button kind={talk && !why ? "primary" : "plain"} data-do="call-sheet" onClick={openSheet}>
        {t(why ? "call-offer.why" : wantsLink ? "call-offer.link" : "call-offer.button")}
      </Button>
    </div>
  );
}

export function Call() {
  const wanted = useRef(false);
  if (sheetOpen.value || (reloaded.value && manner.value)) wanted.current = true;
  // A visit that ended with a closed tab has left its manner behind.
  useLayoutEffect(() => {
    if (!wanted.current) manner.value = null;
  }, []);
  return (
    <>
      {!mesh.value && <Invitation />}
      {wanted.current && <CallBar />}
    </>
  );
}
