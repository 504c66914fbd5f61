import { table } from "../net/room";
import { nominating } from "./ballots";

/** Who is giving a speech of any kind. An arbiter or a blast has the floor too, but only to choose. */
export const orator = () => (["arbiter", "blast"].includes(table().phase) ? null : table().floor);

/** The step is for talk, rather than for news or a choice. */
export const talking = () => nominating() || orator() !== null;

/** The one seat that may talk, or 0 when the floor does not shut the others out. */
export const soleVoice = () => (table().traits.talk === "floor" ? (table().floor ?? 0) : 0);
