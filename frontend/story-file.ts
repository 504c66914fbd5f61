/** Builds the viewer of a saved story as one script and one style sheet, with its fonts inside. */

import { build, type Plugin, type Rolldown } from "vite";
import { artPacks } from "./art-packs.ts";

const onlyItsWords: Plugin = {
  name: "only-its-words",
  enforce: "pre",
  load: (id) => (/(?<!\/(game|page|story))\.ftl\?raw$/.test(id) ? 'export default ""' : null),
};

export const storyFile: Plugin = {
  name: "story-file",
  async generateBundle() {
    const built = (await build({
      configFile: false,
      logLevel: "error",
      plugins: [artPacks, onlyItsWords],
      build: {
        write: false,
        target: ["es2022", "safari16"],
        lib: {
          entry: "src/story/file.tsx",
          formats: ["iife"],
          name: "story",
          fileName: () => "story-file.js",
          cssFileName: "story-file",
        },
      },
    })) as Rolldown.RolldownOutput[];
    for (const file of built.flatMap(({ output }) => output)) {
      this.emitFile({
        type: "asset",
        fileName: file.fileName,
        source: file.type === "chunk" ? file.code : file.source,
      });
    }
  },
};
