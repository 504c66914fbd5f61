/** Packs src/art as `virtual:art`: the first visit's drawings, a chunk of the other cards, and one for each theme. */

import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";

const ART = resolve("src/art").replaceAll("\\", "/");
const [INDEX, PACK] = ["virtual:art", "virtual:art/drawings-"];

/** For each pack, its files by the paths that the page asks for. */
function packs(): Record<string, Record<string, string>> {
  const atOnce: string[] = JSON.parse(readFileSync(`${ART}/first-visit.json`, "utf8"));
  const found: Record<string, Record<string, string>> = {};
  const files = readdirSync(ART, { recursive: true, encoding: "utf8" });
  for (const file of files.map((each) => each.replaceAll("\\", "/")).sort()) {
    const [, theme, path] = file.match(/^(?:themes\/([^/]+)\/)?(.+)\.svg$/) ?? [];
    if (!path || path === "favicon") continue;
    const card = path.match(/^(?:cards|emblems)\/(.+)/)?.[1];
    const pack = theme ? `theme-${theme}` : card && !atOnce.includes(card) ? "cards" : "first";
    found[pack] = { ...found[pack], [path]: `${ART}/${file}` };
  }
  return found;
}

function index(): string {
  const later = Object.keys(packs()).filter((pack) => pack !== "first");
  const loaders = later.map((pack) => `"${pack}": () => import("${PACK}${pack}")`);
  const decks = JSON.stringify(later.filter((pack) => packs()[pack]?.["cards/back"]));
  return `export { default as first } from "${PACK}first"; export const later = { ${loaders} }, decks = ${decks};`;
}

function pack(name: string): string {
  const files = Object.entries(packs()[name] ?? {});
  const imports = files.map(([, file], at) => `import svg${at} from ${JSON.stringify(`${file}?raw`)};`);
  return `${imports.join("")} export default { ${files.map(([path], at) => `"${path}": svg${at}`)} };`;
}

export const artPacks: Plugin = {
  name: "art-packs",
  resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
  load(id) {
    if (id === `\0${INDEX}`) return index();
    return id.startsWith(`\0${PACK}`) ? pack(id.slice(PACK.length + 1)) : null;
  },
};
