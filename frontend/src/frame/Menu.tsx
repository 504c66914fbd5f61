import "./menu.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { sheetOpen } from "../call";
import { edition } from "../edition";
import { language, setLanguage, t } from "../i18n";
import { act, can, inGame, me, oneDevice, playerAt, table } from "../net/room";
import { MusicSettings, offersMusic, Portraits, TitleForm } from "../party";
import { go, href, roomNumber, route } from "../route";
import { Timers } from "../rules";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { askTwice, Dialog } from "../ui/Dialog";
import { Choice, Switch } from "../ui/Fields";
import { listens, SoundSettings } from "../voice";
import type { Command, Language } from "../wire";
import { ClockControls } from "./ClockControls";
import { Fouls } from "./Fouls";
import { Players } from "./Players";
import { lookUp } from "./Reference";

const LANGUAGES = [
  ["ru", "Русский"],
  ["en", "English"],
] as const;

interface Page {
  icon: string;
  offered(): boolean;
  draw(close: () => void): ComponentChildren;
}

const PAGES: Record<string, Page> = {
  players: {
    icon: "phones",
    offered: () => table().players.length > 0,
    draw: (close) => <Players onDone={close} />,
  },
  fouls: { icon: "foul", offered: () => can("foul"), draw: () => <Fouls /> },
  // Where a room has no number to type, a latecomer needs its link.
  invite: {
    icon: "plus",
    offered: () => Boolean(edition.Invite) && table().phase !== "lobby" && !oneDevice(),
    draw: () => edition.Invite && <edition.Invite />,
  },
  timers: {
    icon: "add-time",
    offered: () => can("configure") && inGame(),
    draw: () => <Timers />,
  },
  sound: { icon: "speaker", offered: () => !table().staging.by_hand, draw: () => <SoundSettings /> },
  music: { icon: "moon", offered: () => offersMusic() || listens(), draw: () => <MusicSettings /> },
  title: { icon: "pen", offered: () => can("configure"), draw: (close) => <TitleForm onDone={close} /> },
  portraits: {
    icon: "picture",
    offered: () => can("remove") && table().players.some(({ photo, recording }) => photo || recording),
    draw: () => <Portraits />,
  },
};

function Entry({ name, icon, onClick }: { name: string; icon: string; onClick(): void }) {
  return (
    <Button kind="quiet" icon={icon} data-do={name} onClick={onClick}>
      {t(`menu-${name}`)}
    </Button>
  );
}

/** The ways out of a game or a room. Each asks first. */
function Exits({ onClose }: { onClose(): void }) {
  const { step } = table();
  const player = inGame() && playerAt(me().seat);
  const cost = !player ? "sure" : player.out ? "out" : "playing";
  const exit = async (name: string, question: string, command: Command) => {
    if (!(await askTwice(t(`menu-${name}.${question}`), t(`menu-${name}`))) || !(await act(command))) return;
    onClose();
    if (command.type === "leave") go("/");
  };
  return (
    <div class="menu-list exits">
      {can("reopen") && inGame() && (
        <Entry name="abandon" icon="undo" onClick={() => exit("abandon", "sure", { type: "reopen", step })} />
      )}
      {can("leave") && !oneDevice() ? (
        <Entry name="leave" icon="leave" onClick={() => exit("leave", cost, { type: "leave" })} />
      ) : (
        <Entry name="home" icon="back" onClick={() => go("/")} />
      )}
      {can("shut") && (
        <Entry name="shut" icon="close" onClick={() => exit("shut", "sure", { type: "shut" })} />
      )}
    </div>
  );
}

export function Menu({ onClose }: { onClose(): void }) {
  const [opened, open] = useState<string | null>(null);
  const { code, locked, phase } = table();
  const show = (page: "rules" | "history") => {
    onClose();
    lookUp(page);
  };
  if (opened) {
    return (
      <Dialog key={opened} title={t(`menu-${opened}`)} onClose={onClose}>
        {PAGES[opened]?.draw(onClose)}
      </Dialog>
    );
  }
  return (
    <Dialog title={t("room", { code: roomNumber(code) })} onClose={onClose}>
      <ClockControls onDone={onClose} />
      <div class="menu-list">
        <Entry name="rules" icon="rules" onClick={() => show("rules")} />
        {phase !== "lobby" && <Entry name="history" icon="history" onClick={() => show("history")} />}
        {me().may_call && (
          <Entry
            name="call"
            icon="mic"
            onClick={() => {
              onClose();
              sheetOpen.value = true;
            }}
          />
        )}
        {Object.entries(PAGES).map(
          ([name, { icon, offered }]) =>
            offered() && <Entry key={name} name={name} icon={icon} onClick={() => open(name)} />,
        )}
        {table().club && !edition.otherHost?.(code) && (
          <Entry name="club" icon="trophy" onClick={() => go(`/${table().club}`)} />
        )}
        {!route.value.screen && (
          <a class="button quiet" href={href(`/${code}/screen`)} target="_blank" rel="noopener">
            <Icon name="screen" />
            {t("menu-screen")}
          </a>
        )}
        {can("take-controls") && me().member !== null && (
          <Entry name="take" icon="crown" onClick={() => act({ type: "take-controls" })} />
        )}
        {can("lock") && (
          <Switch on={locked} onChange={(on) => act({ type: "lock", on })}>
            <Icon name="lock" />
            {t("menu-lock")}
          </Switch>
        )}
      </div>
      <Choice<Language>
        legend={t("language")}
        value={language.value}
        options={LANGUAGES}
        onChange={setLanguage}
      />
      <Exits onClose={onClose} />
    </Dialog>
  );
}
