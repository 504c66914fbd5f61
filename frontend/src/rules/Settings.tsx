import "./rules.css";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { library } from "../library";
import { Deck } from "../lobby/Deck";
import { RuleSets } from "../memory";
import { act, guide, table } from "../net/room";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { Choice, Switch } from "../ui/Fields";
import type { Language, PresetName } from "../wire";
import { DeckSettings } from "./DeckSettings";
import { HouseRuleSettings } from "./HouseRuleSettings";
import { Timers } from "./Timers";
import { themes } from "./whole";

const LANGUAGES = [
  ["ru", "Русский"],
  ["en", "English"],
] as const;

/** `explained`: each with its line, and not only the chosen one. */
function Preset({ explained }: { explained?: boolean }) {
  const { settings, amended } = table();
  // A declined choice has already moved the radio button, and only a redraw moves it back.
  const [, redraw] = useState({});
  async function choose(preset: PresetName) {
    const changed = amended.length > 0 || settings.cards !== null;
    if (changed && !(await askTwice(t("setting-preset-resets"), t("setting-preset-resets.yes")))) redraw({});
    else await act({ type: "configure", preset });
  }
  return (
    <div class="stack" data-setting="preset">
      <Choice
        legend={t("setting-preset")}
        value={settings.preset}
        options={(Object.keys(library().optional) as PresetName[]).map(
          (preset) =>
            [preset, t(`preset-${preset}`), explained ? t(`setting-preset.${preset}`) : ""] as const,
        )}
        stacked={explained}
        onChange={choose}
      />
      {!explained && <p class="muted">{t(`setting-preset.${settings.preset}`)}</p>}
    </div>
  );
}

function Theme() {
  return (
    <div data-setting="theme">
      <Choice
        stacked
        legend={t("deck-theme")}
        value={table().settings.theme}
        options={[
          ["", t("deck-theme.usual"), t("deck-theme.about")],
          ...themes().map(([id, name]) => [id, name, t("deck-theme.other")] as const),
        ]}
        onChange={(theme) => act({ type: "configure", theme })}
      />
    </div>
  );
}

function RoomSettings() {
  const { staging, locked, settings } = table();
  return (
    <>
      <div data-setting="lock">
        <Switch on={locked} onChange={(on) => act({ type: "lock", on })}>
          <b>{t("setting-lock")}</b>
        </Switch>
        <p class="muted">{t("setting-lock.about")}</p>
      </div>
      <Choice<Language>
        legend={t("setting-language", { spoken: String(staging.spoken || staging.narrated) })}
        value={settings.language}
        options={LANGUAGES}
        onChange={(language) => act({ type: "configure", language })}
      />
    </>
  );
}

function Cards() {
  const size = guide().players;
  return size ? (
    <div class="stack">
      <p class="muted">{t("format-deck", { size })}</p>
      <Deck />
    </div>
  ) : (
    <>
      <DeckSettings />
      <Theme />
    </>
  );
}

const TABS = {
  deck: [() => <Preset />, Cards],
  rules: [() => <Preset explained />, HouseRuleSettings],
  timers: [Timers],
  sets: [RuleSets],
  room: [RoomSettings],
};

/** Everything that the owner can set. A change takes effect as it is made. */
export function Settings() {
  const [open, setOpen] = useState<keyof typeof TABS>("deck");
  return (
    <>
      <div class="settings-tabs">
        {(Object.keys(TABS) as (keyof typeof TABS)[]).map((tab) => (
          <Button
            key={tab}
            kind="quiet"
            data-tab={tab}
            aria-pressed={tab === open}
            onClick={({ currentTarget }) => {
              setOpen(tab);
              currentTarget.closest(".dialog-body")?.scrollTo(0, 0);
            }}
          >
            {t(`setting-tab-${tab}`)}
          </Button>
        ))}
      </div>
      <div class="settings" key={open}>
        {TABS[open].map((Part, index) => (
          <Part key={index} />
        ))}
      </div>
    </>
  );
}
