import { defineConfig } from "vite";
import { artPacks } from "./art-packs.ts";
import { storyFile } from "./story-file.ts";

/** What is always fetched together is one file: each more costs half a kilobyte of headers, and packs worse. */
const TOGETHER = [
  { name: "index", tags: ["$initial" as const] },
  ...Object.entries({
    "words-ru": /locales\/ru\/(game|host|lobby|page|speaker)\.ftl/,
    "words-en": /locales\/en\/(game|host|lobby|page|speaker)\.ftl/,
    sound: /src\/voice\/(Sound|SoundButton|audio|choices|watch)\.ts/,
    Loudspeaker:
      /src\/(voice\/(Loudspeaker|ambience|own-voice|pack|queue|script|speaker|tabs)|music\/(choice|gong))\.ts/,
    online: /src\/(chat\/(Chat|Composer)|call\/(Call|people|state))\.ts|\/(chat|strip)\.css/,
  }).map(([name, test]) => ({ name, test })),
];

export default defineConfig({
  plugins: [artPacks, storyFile],
  build: {
    outDir: "../src/mafia/server/web/page",
    emptyOutDir: true,
    // The content security policy is simplest with no data: URLs.
    assetsInlineLimit: 0,
    // The list of what each lazy chunk imports would be part of every first visit.
    modulePreload: { polyfill: false, resolveDependencies: () => [] },
    rolldownOptions: {
      output: { codeSplitting: { includeDependenciesRecursively: false, groups: TOGETHER } },
    },
    target: ["es2022", "safari16"],
    license: { fileName: "assets/licences.txt" },
  },
  server: {
    fs: { allow: [".."] },
    proxy: { "/api": "http://localhost:8000", "/ws": { target: "ws://localhost:8000", ws: true } },
  },
});
