import { effect, untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { prefetch } from "../media/store";
import { watchTimer } from "../music/gong";
import { me, table } from "../net/room";
import { lazy } from "../ui/lazy";
import { speak } from "./speaker";
import { speaks } from "./watch";

const Music = lazy(() => import("../music/Music").then((module) => module.Music), "party");

/** What a device does that the whole room hears. Other phones never fetch it. */
export function Loudspeaker() {
  useEffect(() => effect(() => (speaks.value ? untracked(speak) : undefined)), []);
  useEffect(watchTimer, []);
  const names = me().speaker ? table().players.map(({ recording }) => recording) : [];
  useEffect(() => prefetch(names), [names.join()]);
  return me().music ? <Music /> : null;
}
