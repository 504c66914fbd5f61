/** Makes the page the pocket edition, before it is first drawn. */

import "./pocket.css";
import { edition } from "../edition";
import { loadWords } from "../i18n";
import { talkThrough } from "../net/transport";
import { hosted } from "./engine";
import { Foot } from "./Foot";
import { noteOpening } from "./Loading";
import { saveClub } from "./luggage";
import { Shell } from "./Shell";
import { updateAtStart } from "./updates";

const own = hosted();

talkThrough({
  open: own.open,
  request(path, body) {
    if (path.startsWith("/api/cards/")) return fetch(`.${path}.json`);
    const answer = own.request(path, body);
    if (path === "/api/rooms" && body) noteOpening(JSON.parse(body).way, answer);
    return answer;
  },
});

Object.assign(edition, { byNumber: false, Shell, Foot, saveClub } satisfies Partial<typeof edition>);
void loadWords("pocket");
void updateAtStart();
