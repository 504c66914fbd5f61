/** The club on show, and what this device may do in it. */

import { signal } from "@preact/signals";
import { t } from "../i18n";
import { href } from "../route";
import { toast } from "../ui/Toast";
import { clubId, Failure, secret as ownSecret, parts, request } from "./api";
import { known, note } from "./known";
import type { ClubInfo } from "./wire";

export const ALL_TIME = 0;

export const shown = signal<ClubInfo | null>(null);
export const club = () => shown.value as ClubInfo;

/** Whether this device has the secret. Only the host's word on it counts. */
export const organises = () => Boolean(ownSecret());

const chosen = signal<readonly [club: string, season: number] | null>(null);

export function season(): number {
  const [id, one] = chosen.value ?? [];
  const exists = one === ALL_TIME || club().seasons.some((each) => each.id === one);
  return id === club().id && exists ? (one as number) : club().current;
}

export function chooseSeason(one: number): void {
  chosen.value = [club().id, one];
}

export const seasonName = (id: number) =>
  club().seasons.find((one) => one.id === id)?.name ?? t("club-season.all");

/** A path within this club, for `go` or a `PageLink`. */
export const at = (...rest: (string | number)[]) => `/${[clubId(), ...rest].join("/")}`;

/** Try the secret in the address and those that the device has, and keep the one that the club takes. */
export async function checkSecret(): Promise<void> {
  const id = clubId();
  const given = location.hash.match(/\bkey=([\w-]+)/)?.[1];
  const { secret, next } = known.get(id) ?? {};
  let good: string | undefined;
  for (const one of new Set([given, secret, next])) {
    if (!one || good) continue;
    try {
      await request(`/${id}/secret`, { secret: one });
      good = one;
    } catch (error) {
      if (!(error instanceof Failure && ["club-secret", "bad-request"].includes(error.refusal.code))) return;
    }
  }
  // Or whoever shares the address would share the secret.
  if (given && id === clubId()) history.replaceState(null, "", href(at(...parts().slice(1))));
  // This device may have replaced the secret meanwhile.
  const now = known.get(id);
  if (now?.secret !== secret || now?.next !== next) return;
  if (good !== secret) note(id, { secret: good, next: undefined });
  if ((given || secret) && !good) toast(t("refusal-club-secret"));
}
