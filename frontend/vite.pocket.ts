/** The pocket edition: the same page with another entry, over what scripts/pocket has packed. */

import { readFileSync } from "node:fs";
import { defineConfig, mergeConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import page from "./vite.config.ts";

const NIGHT = "#0d1220";

export default mergeConfig(
  page,
  defineConfig({
    base: "./",
    publicDir: "../dist/engine/site",
    define: { ENGINE: readFileSync("../dist/engine/engine.json", "utf8") },
    build: { outDir: "../dist/pocket", rolldownOptions: { checks: { bundlerTimings: false } } },
    worker: { format: "es" },
    plugins: [
      {
        name: "pocket-entry",
        transformIndexHtml: {
          order: "pre",
          handler: (html) => ({
            html: html.replace("/src/main.tsx", "/src/pocket/main.ts"),
            tags: [
              { tag: "link", attrs: { rel: "apple-touch-icon", href: "/icon-192.png" }, injectTo: "head" },
            ],
          }),
        },
      },
      VitePWA({
        strategies: "injectManifest",
        srcDir: "src/pocket",
        filename: "sw.ts",
        injectRegister: false,
        injectManifest: {
          rollupFormat: "iife",
          globPatterns: ["**/*"],
          // The page fetches one language's clips itself, and the music once it is chosen.
          globIgnores: ["voice/{ru,en,music}/*.mp3", "manifest.webmanifest", "icon-*.png"],
          dontCacheBustURLsMatching: /^(engine|assets)\/.*-[\w-]{8,}\.\w+$/,
          maximumFileSizeToCacheInBytes: 20_000_000,
        },
        manifest: {
          name: "Мафия",
          short_name: "Мафия",
          description: "Ведущий для игры в мафию",
          lang: "ru",
          display: "standalone",
          theme_color: NIGHT,
          background_color: NIGHT,
          icons: [192, 512].map((size) => ({
            src: `icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: "image/png",
            purpose: "any maskable",
          })),
        },
      }),
    ],
  }),
);
