/** Files cross to the host and back in base64, inside JSON. */

import { language } from "../i18n";
import { saveFile } from "../ui/save";
import { ask } from "./api";
import { club, season, seasonName } from "./club";
import type { ClubFile } from "./wire";

export const fileName = (what: string, extension: string) =>
  `${`${club().name} ${seasonName(season())} ${what}`.replace(/[\\/:*?"<>|\s]+/g, "-")}.${extension}`;

export async function download(path: "standings" | "results", format: "csv" | "xlsx", what: string) {
  const file = await ask<ClubFile>(`/${path}/${format}?season=${season()}&lang=${language.value}`);
  saveAnswer(file, fileName(what, format));
}

export function saveAnswer({ type, data }: ClubFile, name: string): void {
  const bytes = Uint8Array.from(atob(data), (sign) => sign.charCodeAt(0));
  saveFile(new Blob([bytes], { type }), name);
}

export const inBase64 = (file: Blob) =>
  new Promise<string>((done, failed) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => failed(reader.error);
    reader.readAsDataURL(file);
  });
