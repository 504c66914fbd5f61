import { t } from "../i18n";
import { callView, me, memberOf, table } from "../net/room";
import { MOST_CALLERS } from "../wire";
import { mesh } from "./state";

export const callers = () => (callView.value.callers ?? []).map(([member]) => member);
export const others = () => callers().filter((member) => member !== me().member);
export const failed = () => others().filter((member) => mesh.value?.links.value[member] === "failed");
export const isMuted = (member: number | null) => Boolean(callView.value.muted?.includes(member ?? 0));

export const nameOf = (member: number) => memberOf(member)?.name || t("call-latecomer");
export const names = (members: readonly number[]) => members.map(nameOf).join(", ");

export const people = () => [...table().players, ...table().latecomers].filter(({ kind }) => kind !== "bot");
export const tooMany = () => people().length > MOST_CALLERS;
