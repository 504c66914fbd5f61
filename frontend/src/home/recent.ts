/** The room that this device last belonged to, for the way back from the home page. */

import { effect } from "@preact/signals";
import { arrived, me, status, table } from "../net/room";
import { route } from "../route";
import { recall, remember } from "../storage";

export const recentRoom = () => recall("room");

effect(() => {
  const { code, screen } = route.value;
  const gone = !["connecting", "online", "offline"].includes(status.value);
  if (!code || screen || !(gone || (arrived() && table().code === code))) return;
  if (!gone && me().member !== null) remember("room", code);
  else if (recentRoom() === code) remember("room", "");
});
