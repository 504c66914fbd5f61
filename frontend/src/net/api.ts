import { language } from "../i18n";
import type { NewRoom, RoomMade, ServerInfo, Way } from "../wire";
import { token } from "./identity";

export class HttpError extends Error {
  constructor(readonly status: number) {
    super(`HTTP ${status}`);
  }
}

export async function fetchJson<Answer>(path: string, body?: unknown): Promise<Answer> {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, body === undefined ? {} : post);
  if (!response.ok) throw new HttpError(response.status);
  return response.json();
}

/** Make a room that this device owns, and give its code. */
export async function makeRoom(way: Way): Promise<string> {
  const body: NewRoom = { way, token: token(), language: language.value };
  return (await fetchJson<RoomMade>("/api/rooms", body)).code;
}

export const serverInfo = () => fetchJson<ServerInfo>("/api/server");
