/** What the owner sets in the lobby itself, with one tap. The rest is behind `SettingsButton`. */

import { BalanceBar } from "../bots";
import { t } from "../i18n";
import { Companies } from "../memory";
import { act, can, guide, me, memberOf, roundAScreen, table } from "../net/room";
import { wide } from "../route";
import { Settings } from "../rules";
import { FixtureNote } from "../tourney";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Fields";
import { lazy } from "../ui/lazy";
import { guestNames, ownName } from "./drafts";
import { GuestNames } from "./GuestNames";
import { NameForm } from "./NameForm";
import { Opens } from "./Opens";

const Seating = lazy(() => import("./Seating").then((module) => module.Seating));

const seated = (kind: string) => table().players.some((player) => player.kind === kind);

export const SettingsButton = () => (
  <Opens icon="settings" heading={t("lobby-settings")} data-do="settings" body={() => <Settings />}>
    {t("lobby-settings")}
  </Opens>
);

export function SeatTools() {
  const { players, fixture } = table();
  if (fixture) return <FixtureNote />;
  return (
    <div class="seat-tools">
      <Opens
        icon="repeat"
        heading={t("seating")}
        data-do="seating"
        disabled={!players.length}
        body={() => <Seating />}
      >
        {t("seating")}
      </Opens>
      <Opens icon="history" heading={t("lobby-companies")} data-do="companies" body={() => <Companies />}>
        {t("lobby-companies")}
      </Opens>
      <Button icon="bot" data-do="add-bot" data-again onClick={() => act({ type: "add-bots" })}>
        {t("lobby-add-bot")}
      </Button>
      {roundAScreen() && (
        <Opens
          icon="plus"
          heading={t("lobby-no-phone.title")}
          data-do="no-phone"
          onClose={() => {
            guestNames.value = "";
          }}
          body={(close) => (
            <>
              <p class="muted">{t("lobby-no-phone.about")}</p>
              <GuestNames onSeated={close} />
            </>
          )}
        >
          {t("lobby-no-phone")}
        </Opens>
      )}
      {roundAScreen() && wide.value && can("join") && !memberOf(me().member) && (
        <Opens
          icon="screen"
          heading={t("lobby-play-here")}
          data-do="play-here"
          onClose={() => {
            ownName.value = null;
          }}
          body={() => (
            <>
              <p class="muted">{t("lobby-play-here.about")}</p>
              <NameForm label={t("join-name")} action={t("join-sit")} focus />
            </>
          )}
        >
          {t("lobby-play-here")}
        </Opens>
      )}
    </div>
  );
}

export const Balance = () => (
  <>
    {!guide().players && <BalanceBar />}
    {table().settings.cards && (
      <Button icon="undo" data-do="book-deck" onClick={() => act({ type: "configure", cards: null })}>
        {t("lobby-book-deck")}
      </Button>
    )}
  </>
);

function Night() {
  const { settings, night_form } = table();
  if (night_form === "device") return <SharedDevice />;
  if (seated("bot")) return <p class="muted">{t("lobby-night.with-bots")}</p>;
  return (
    <div class="option" data-option="night">
      <Choice
        legend={t("lobby-night")}
        value={settings.night}
        options={(["together", "called"] as const).map(
          (night) => [night, t(`lobby-night-${night}`)] as const,
        )}
        onChange={(night) => act({ type: "configure", night })}
      />
      <p class="muted">{t(`lobby-night-${settings.night}.about`)}</p>
    </div>
  );
}

function SharedDevice() {
  const { shared, speaker } = me();
  return (
    <div class="option" data-option="shared">
      <b>{t(shared ? "lobby-shared.here" : "lobby-shared.elsewhere")}</b>
      <p class="muted">{t("lobby-shared")}</p>
      {!shared && (
        <Button data-do="share-here" onClick={() => act({ type: "share" })}>
          {t("lobby-shared.take")}
        </Button>
      )}
      {shared && !speaker && table().has_speaker && (
        <Button data-do="share-speaker" onClick={() => act({ type: "share", speaker: true })}>
          {t("lobby-shared.give")}
        </Button>
      )}
    </div>
  );
}

function Cards() {
  const { real_cards } = table();
  if (seated("bot")) return <p class="muted">{t("lobby-cards.with-bots")}</p>;
  return (
    <div class="option" data-option="cards">
      <Choice
        legend={t("lobby-cards")}
        value={real_cards}
        options={[
          [true, t("lobby-cards-real")],
          [false, t("lobby-cards-dealt")],
        ]}
        onChange={(real) => act({ type: "configure", real_cards: real })}
      />
      <p class="muted">{t(real_cards ? "lobby-cards-real.about" : "lobby-cards-dealt.about")}</p>
    </div>
  );
}

export function Options() {
  const { by_hand, night } = table().staging;
  if (by_hand) return <Cards />;
  return night === "chosen" ? <Night /> : null;
}
