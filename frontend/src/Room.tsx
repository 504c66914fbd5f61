import { useEffect, useLayoutEffect } from "preact/hooks";
import { Console } from "./console";
import { Device, servesGuests } from "./device";
import { Frame } from "./frame/Frame";
import { Trouble } from "./frame/Trouble";
import { Player } from "./game/Player";
import { loadWords } from "./i18n";
import { Judge, Overlay } from "./judge";
import { forgetLibrary, roles } from "./library";
import { Lobby } from "./lobby/Lobby";
import { Preparing } from "./memory";
import { preparing } from "./memory/plan";
import { token } from "./net/identity";
import { arrived, enter, me, status, table } from "./net/room";
import { Finale } from "./print";
import { overlay } from "./route";
import { loadDrawings, mediaOf } from "./ui/drawings";
import { lazy, reloadOnceOnline } from "./ui/lazy";

const Screen = lazy(() => import("./screen/Screen").then((module) => module.Screen));
const Ending = lazy(() => import("./ending/Ending").then((module) => module.Ending));

/** By the deck and the theme alone, so that every viewer fetches the same, whatever their card. */
function Drawings() {
  const [deck, theme] = [Object.keys(table().deck), table().settings.theme];
  useLayoutEffect(() => void loadDrawings(deck, theme), [deck.join(), theme]);
  const images = table().settings.own.map(mediaOf).filter(Boolean);
  useEffect(() => {
    if (!images.length) return;
    const stop = import("./media/cardImages").then(
      ({ fetchImages }) => fetchImages(images),
      reloadOnceOnline,
    );
    return () => void stop.then((it) => it?.());
  }, [images.join()]);
  useLayoutEffect(() => () => void loadDrawings([], ""), []);
  return null;
}

function Body() {
  const strangers = Object.keys(table().deck).filter((role) => !roles().includes(role));
  useEffect(() => {
    if (!strangers.length) return;
    forgetLibrary();
    void loadWords();
  }, [strangers.join()]);
  if (table().finale !== null) return <Finale />;
  if (table().phase === "lobby") return preparing() ? <Preparing /> : <Lobby />;
  if (table().phase === "over") return <Ending />;
  if (me().console) return table().settings.rules.ballot === "in_turn" ? <Judge /> : <Console />;
  const own = me().seat ? <Player /> : <Screen />;
  return servesGuests() ? <Device>{own}</Device> : own;
}

/** `screen`: this tab is a shared screen, which holds no seat even on a player's device. */
export function Room({ code, screen }: { code: string; screen: boolean }) {
  const laidOver = overlay();
  useLayoutEffect(
    () => enter(code, token(screen ? "screen" : "player", code)),
    [code, screen, laidOver?.pass],
  );
  if (laidOver)
    return (
      <>
        {arrived() && <Drawings />}
        <Overlay />
      </>
    );
  const connected = status.value === "online" || status.value === "offline";
  if (!connected || !arrived()) return <Trouble code={code} />;
  return (
    <Frame>
      <Drawings />
      <Body />
    </Frame>
  );
}
