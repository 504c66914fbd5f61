import { useEffect } from "preact/hooks";
import { prefetch } from "../media/store";
import { watchTimer } from "../music/gong";
import { me, table } from "../net/room";
import { lazy } from "../ui/lazy";

const Music = lazy(() => import("../music/Music").then((module) => module.Music), "party");

/** What a device that is heard by the whole room does, beyond saying the host's lines. */
export function Loudspeaker() {
  useEffect(watchTimer, []);
  const names = me().speaker ? table().players.map(({ recording }) => recording) : [];
  useEffect(() => prefetch(names), [names.join()]);
  return me().music ? <Music /> : null;
}
