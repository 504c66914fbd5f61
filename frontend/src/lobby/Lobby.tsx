import "./lobby.css";
import "./wide.css";
import { useEffect, useState } from "preact/hooks";
import { RosterNames } from "../club";
import { edition } from "../edition";
import { t } from "../i18n";
import { JudgeTools } from "../judge";
import { Tonight } from "../memory";
import { report } from "../memory/plan";
import { can, guide, me, memberOf, oneDevice, remote, roundAScreen, table } from "../net/room";
import { offersMusic, PartyTools, Photo } from "../party";
import { FinaleButton, PrintButton } from "../print/buttons";
import { route, wide } from "../route";
import { Gist } from "../rules";
import { Scoreboard, Story } from "../story";
import { lazy } from "../ui/lazy";
import { RoundTable } from "../ui/RoundTable";
import { SeatPicker } from "../ui/SeatPicker";
import { SoundCheck } from "../voice";
import { Deck, RulesButton } from "./Deck";
import { isFull } from "./drafts";
import { GuestNames } from "./GuestNames";
import { Invite, JoinHelp } from "./Invite";
import { Join } from "./Join";
import { Balance, Options, SeatTools, SettingsButton } from "./Options";
import { AutoLock, OwnSeat } from "./OwnSeat";
import { Start, StartNote } from "./Start";

const FillWithBots = lazy(() => import("./Format").then((module) => module.FillWithBots));

const HELP_AFTER = 45_000;

/** Whether this screen has shown its code for a while, and no phone has come. */
function useNobodyCame(): boolean {
  const { players, locked, games } = table();
  const alone = players.every((player) => player.member === me().member);
  const waiting = roundAScreen() && (me().owner || route.value.screen) && alone && !locked && !games;
  const [long, setLong] = useState(false);
  useEffect(() => {
    setLong(false);
    const timer = waiting ? setTimeout(() => setLong(true), HELP_AFTER) : undefined;
    return () => clearTimeout(timer);
  }, [waiting]);
  return waiting && long;
}

const Help = () => (
  <section class="panel stack lobby-help">
    <h2>{t("invite-help")}</h2>
    <JoinHelp />
  </section>
);

/** Names are typed in, rather than scanned in, on one device and at the console. */
const typesNames = () => can("add-guests") && !roundAScreen();

/** This device's own place: its seat, or the way to take one. */
function Place() {
  const mine = memberOf(me().member);
  if (mine) return <OwnSeat player={mine} />;
  // The laptop that made a table's room is everybody's screen, and is offered a seat under "add".
  const onShow = route.value.screen || (wide.value && me().owner && roundAScreen());
  return !onShow && (can("join") || can("claim")) ? <Join /> : null;
}

function Between() {
  return table().games > 0 ? (
    <div class="stack">
      <Scoreboard />
      <Story />
      <FinaleButton />
    </div>
  ) : null;
}

/** Nobody needs the room's number on one device, until that device has died and cannot show it. */
function SpareDevice() {
  const { code } = table();
  return edition.byNumber && oneDevice() && me().owner ? (
    <p class="muted">{t("lobby-spare-device", { code })}</p>
  ) : null;
}

const Foot = () => (
  <div class="lobby-foot">
    <StartNote />
    {guide().players && <FillWithBots />}
    {can("start") && (
      <div class="row fill">
        <SettingsButton />
        <Start />
      </div>
    )}
  </div>
);

const FromClub = () => (table().club ? <RosterNames /> : null);
const FromMemory = () => (report.value && can("start") ? <Tonight /> : null);

function Party() {
  if (remote()) return null;
  return (
    <>
      {(me().speaker || (can("speak") && !table().has_speaker)) && <SoundCheck />}
      {can("share-cards") && <JudgeTools />}
      {(me().owner || offersMusic()) && <PartyTools />}
    </>
  );
}

const Headcount = () => <h2 class="headcount">{t("lobby-players", { count: table().players.length })}</h2>;

function OnAPhone({ nobodyCame }: { nobodyCame: boolean }) {
  const { players } = table();
  const invites = !oneDevice() && !table().fixture;
  const invitesFirst = invites && (me().owner || route.value.screen) && !typesNames();
  return (
    <div class="lobby">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="lobby-column" tabIndex={0}>
        {invitesFirst && <Invite />}
        {nobodyCame && <Help />}
        <FromMemory />
        <FromClub />
        <Place />
        {!me().owner && memberOf(me().member) && <AutoLock />}
        {typesNames() && !isFull() && <GuestNames />}
        <section class="stack">
          <Headcount />
          {/* Above the list, so that a new bot does not move the button from under the finger. */}
          {can("start") && <SeatTools />}
          {players.length > 0 && <SeatPicker players={players} />}
        </section>
        <Between />
        {can("start") && <Options />}
        <Party />
        <SpareDevice />
        <section class="stack">
          <h2>{t("lobby-deck")}</h2>
          <Deck />
          <RulesButton />
          {can("start") && <Balance />}
          {can("start") && !remote() && <PrintButton />}
        </section>
        {invites && !invitesFirst && <Invite />}
        {me().owner && <AutoLock />}
      </div>
      <Foot />
    </div>
  );
}

function OnALargeScreen({ nobodyCame }: { nobodyCame: boolean }) {
  const { players, games } = table();
  // Online, the chat takes the third column.
  const online = remote();
  const mine = memberOf(me().member);
  return (
    <div class="lobby lobby-wide">
      {!online && (
        <div class="lobby-column lobby-door">
          {typesNames() && !isFull() && <GuestNames />}
          {!oneDevice() && !table().fixture && <Invite large={!typesNames()} />}
        </div>
      )}
      <div class="lobby-table">
        {nobodyCame ? (
          <Help />
        ) : (
          <RoundTable players={players} lit={mine ? [mine.seat] : []} Photo={Photo}>
            <Headcount />
            <Deck />
          </RoundTable>
        )}
      </div>
      <div class="lobby-side">
        <div class="lobby-column">
          {online && <Invite />}
          <FromMemory />
          <FromClub />
          <Place />
          {can("start") && <SeatTools />}
          <Between />
          {can("start") && <Options />}
          <Party />
          {!can("start") && !games && (
            <section class="stack">
              <h2>{t("lobby-how-to-play")}</h2>
              <Gist />
            </section>
          )}
          <RulesButton />
          {can("start") && <Balance />}
          {can("start") && !online && <PrintButton />}
          <AutoLock />
          <SpareDevice />
        </div>
        <Foot />
      </div>
    </div>
  );
}

export function Lobby() {
  const nobodyCame = useNobodyCame();
  return wide.value ? <OnALargeScreen nobodyCame={nobodyCame} /> : <OnAPhone nobodyCame={nobodyCame} />;
}
