/** Adds guests to the pocket edition. A guest's page starts no engine, and so keeps none for flight mode. */

import { effect } from "@preact/signals";
import { edition } from "../edition";
import { addCatalogues } from "../i18n";
import { route } from "../route";
import { lazy } from "../ui/lazy";
import { invitationTo, keyIn, keysOf, visit } from "./rooms";

addCatalogues(
  import.meta.glob<string>("../../../src/mafia/locales/{ru,en}/peers.ftl", {
    query: "?raw",
    import: "default",
  }),
);

const { Shell: Hosting } = edition;
const Visit = lazy(() => import("./Visit").then((module) => module.Visit), "peers");

Object.assign(edition, {
  // A new invitation gets a new page, or the old line's token would go to the new host.
  Shell: ({ children }) =>
    visit.value === null ? (
      <Hosting>{children}</Hosting>
    ) : (
      <Visit key={visit.value} written={visit.value}>
        {children}
      </Visit>
    ),
  Invite: lazy(() => import("./Invite").then((module) => module.Invite), "peers"),
  JoinHelp: lazy(() => import("./Invite").then((module) => module.JoinHelp), "peers"),
  LinkTo: lazy(() => import("./Invite").then((module) => module.LinkTo), "peers"),
  iceServers: () => import("./invitation").then(({ iceFor }) => iceFor(visit.peek())),
  otherHost: (room) => keyIn(invitationTo(room) ?? "")?.host,
} satisfies Partial<typeof edition>);

// A host that has reloaded in mid-game draws no invitation, and its guests are waiting.
effect(() => {
  const { code } = route.value;
  if (code && keysOf(code)) import("./hosting").catch(() => {});
});
