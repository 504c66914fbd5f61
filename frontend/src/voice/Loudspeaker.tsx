import { effect, untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { prefetch } from "../media/store";
import { playsHere } from "../music/choice";
import { watchTimer } from "../music/gong";
import { me, table } from "../net/room";
import { lazy } from "../ui/lazy";
import { speak } from "./speaker";
import { speaks } from "./watch";

const Music = lazy(() => import("../music/Music").then((module) => module.Music), "party");

/** What a device plays for the room, or for its own listener. A silent phone at a table never fetches it. */
export function Loudspeaker() {
  useEffect(() => effect(() => (speaks.value ? untracked(speak) : undefined)), []);
  useEffect(watchTimer, []);
  const names = me().speaker ? table().players.map(({ recording }) => recording) : [];
  useEffect(() => prefetch(names), [names.join()]);
  return playsHere() ? <Music /> : null;
}
