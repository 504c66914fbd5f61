import { useState } from "preact/hooks";
import { ChatButton } from "../chat/ChatButton";
import { Countdown, Fuse } from "../game/Countdown";
import { phaseTitle, roundTitle } from "../game/titles";
import { t } from "../i18n";
import { table } from "../net/room";
import { inGame } from "../phases";
import { wide } from "../route";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { SayAgain } from "../voice";
import { ClockControls, PauseButton } from "./ClockControls";

const Menu = lazy(() => import("./Menu").then((module) => module.Menu));

export function TopBar() {
  const [menuOpen, openMenu] = useState(false);
  const playing = inGame(table().phase);
  return (
    <header class="top-bar">
      <Button
        kind="quiet"
        icon="menu"
        label={t("menu")}
        data-do="menu"
        aria-haspopup="dialog"
        onClick={() => openMenu(true)}
      />
      <div class="top-title">
        <p class="eyebrow">{roundTitle()}</p>
        <h1>{phaseTitle()}</h1>
      </div>
      {playing && <SayAgain />}
      {wide.value ? <ClockControls /> : <PauseButton />}
      {table().way === "online" && !wide.value && <ChatButton />}
      <Countdown />
      <Fuse />
      {menuOpen && <Menu onClose={() => openMenu(false)} />}
    </header>
  );
}
