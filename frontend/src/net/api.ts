import { language } from "../i18n";
import { route } from "../route";
import type { NewRoom, RoomMade, ServerInfo, Visitor, Way } from "../wire";
import { token } from "./identity";
import { transport } from "./transport";

export class HttpError extends Error {
  constructor(readonly status: number) {
    super(`HTTP ${status}`);
  }
}

async function request(path: string, body?: unknown): Promise<Response> {
  const response = await transport.request(path, JSON.stringify(body));
  if (!response.ok) throw new HttpError(response.status);
  return response;
}

export const fetchJson = async <Answer>(path: string, body?: unknown): Promise<Answer> =>
  (await request(path, body)).json();

/** A part of a finished game, or a file of media, which a locked room gives only to a device that it knows. */
export function fetchGame(path: string): Promise<Response> {
  const body: Visitor = { token: token(route.value.screen ? "screen" : "player", route.value.code) };
  return request(path, body);
}

/** Make a room that this device owns, and give its code. */
export async function makeRoom(way: Way): Promise<string> {
  const body: NewRoom = { way, token: token(), language: language.value };
  return (await fetchJson<RoomMade>("/api/rooms", body)).code;
}

export const serverInfo = () => fetchJson<ServerInfo>("/api/server");
