/** What differs between editions. These are a server's values, and `pocket/install.ts` sets its own. */

import type { ComponentChildren, ComponentType } from "preact";

interface Edition {
  /** Another device can reach a room by the page's address and the room's number. */
  byNumber: boolean;
  /** Round the whole page. */
  Shell: ComponentType<{ children: ComponentChildren }>;
  /** At the foot of the home page. */
  Foot: ComponentType;
  /** In place of a server's invitation, its advice to those who cannot join, and its notice of a lost line. */
  Invite?: ComponentType<{ large?: boolean }>;
  JoinHelp?: ComponentType;
  Offline?: ComponentType;
  /** Where a club lives on this device: save it as a file that another device can take in. */
  saveClub?(id: string): Promise<void>;
  /** In place of a link by the server's address: one by which another device reaches this path. */
  LinkTo?: ComponentType<{ path: string }>;
  /** The STUN and TURN servers of a call, where the room's host gives none. */
  iceServers?(): Promise<RTCIceServer[]>;
  /** Names the other person's device that a room is on, if it is on one. */
  otherHost?(room: string): string | undefined;
}

export const edition: Edition = {
  byNumber: true,
  Shell: ({ children }) => children,
  Foot: () => null,
};
