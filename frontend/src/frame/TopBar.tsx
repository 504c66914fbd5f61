import { useState } from "preact/hooks";
import { ChatButton } from "../chat/ChatButton";
import { Countdown, Fuse } from "../game/Countdown";
import { phaseTitle, roundTitle } from "../game/titles";
import { t } from "../i18n";
import { inGame, me, remote, table } from "../net/room";
import { EventTitle } from "../party";
import { wide } from "../route";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { listens, SayAgain, SoundButton } from "../voice";
import { ClockControls, PauseClock } from "./ClockControls";
import { lookUp, Reference } from "./Reference";

const Menu = lazy(() => import("./Menu").then((module) => module.Menu), "players");

export function TopBar() {
  const [menuOpen, openMenu] = useState(false);
  const { phase, settings } = table();
  const [begun, roomy] = [phase !== "lobby", wide.value];
  return (
    <header class="top-bar">
      <Button kind="quiet" icon="menu" label={t("menu")} data-do="menu" onClick={() => openMenu(true)} />
      <div class="top-title">
        <p class="eyebrow">
          {roundTitle()} {begun && !roomy && <Icon name="history" />}
        </p>
        <h1>{phaseTitle()}</h1>
        {begun && !roomy && (
          <button
            type="button"
            aria-label={t("menu-history")}
            data-do="top-history"
            onClick={() => lookUp("history")}
          />
        )}
      </div>
      {roomy && settings.title && <EventTitle title={settings.title} />}
      {inGame() && me().speaker && <SayAgain />}
      {listens() && <SoundButton />}
      {begun && roomy && (
        <Button
          kind="quiet"
          icon="history"
          label={t("menu-history")}
          data-do="top-history"
          onClick={() => lookUp("history")}
        />
      )}
      {begun && (
        <Button
          kind="quiet"
          icon="rules"
          label={t("menu-rules")}
          data-do="top-rules"
          onClick={() => lookUp("rules")}
        />
      )}
      {remote() && !roomy && <ChatButton />}
      {roomy && <ClockControls />}
      {roomy ? <Countdown /> : <PauseClock />}
      <Fuse />
      {menuOpen && <Menu onClose={() => openMenu(false)} />}
      <Reference />
    </header>
  );
}
