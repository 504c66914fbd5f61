/** What a party adds to a room. Each part is fetched when it is first drawn. */

import { can, me } from "../net/room";
import { route } from "../route";
import { lazy } from "../ui/lazy";

export const Photo = lazy(() => import("./Photo").then((module) => module.Photo));
export const EventTitle = lazy(() => import("./EventTitle").then((module) => module.EventTitle));
export const Portrait = lazy(() => import("./Portrait").then((module) => module.Portrait), "party", "media");
export const Portraits = lazy(
  () => import("./Portrait").then((module) => module.Portraits),
  "party",
  "media",
);
export const TitleForm = lazy(() => import("./TitleForm").then((module) => module.TitleForm), "party");
export const PartyTools = lazy(
  () => import("./PartyTools").then((module) => module.PartyTools),
  "party",
  "speaker",
);
export const MusicSettings = lazy(
  () => import("../music/MusicSettings").then((module) => module.MusicSettings),
  "party",
  "speaker",
);

/** Any device with no seat may play the music, but a guest who has yet to sit down is not asked to. */
export const offersMusic = () =>
  can("play-music") && (route.value.screen || me().owner || me().speaker || me().console);
