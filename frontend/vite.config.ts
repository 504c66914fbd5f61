import { defineConfig } from "vite";
import { artPacks } from "./art-packs.ts";
import { storyFile } from "./story-file.ts";

export default defineConfig({
  plugins: [artPacks, storyFile],
  build: {
    outDir: "../src/mafia/server/web/page",
    emptyOutDir: true,
    // The content security policy is simplest with no data: URLs.
    assetsInlineLimit: 0,
    // The list of what each lazy chunk imports would be part of every first visit.
    modulePreload: { polyfill: false, resolveDependencies: () => [] },
    target: ["es2022", "safari16"],
    license: { fileName: "assets/licences.txt" },
  },
  server: {
    fs: { allow: [".."] },
    proxy: { "/api": "http://localhost:8000", "/ws": { target: "ws://localhost:8000", ws: true } },
  },
});
