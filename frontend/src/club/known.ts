/** The clubs that this device has opened, with the organiser's secret where it has one. */

import { shelf } from "../storage";

export interface Known {
  name: string;
  at: number;
  secret?: string;
  /** A new secret that was sent, while it is not known whether the club took it. */
  next?: string;
}

export const known = shelf<Known>("club", ({ name, at }) => typeof name === "string" && at >= 0);

export const note = (id: string, changes: Partial<Known>) =>
  known.put(id, { name: "", at: Date.now(), ...known.get(id), ...changes });

export const latestFirst = () => known.all().sort(([, one], [, other]) => other.at - one.at);
