// Takes [view, patch, whole view] triples, and checks the page's own `patched` against each.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { transformWithOxc } from "../../frontend/node_modules/vite/dist/node/index.js";

const source = readFileSync(new URL("../../frontend/src/net/patches.ts", import.meta.url), "utf-8");
const { code } = await transformWithOxc(source, "patches.ts");
const { patched } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const cases = JSON.parse(await text(process.stdin), (_, value) => Object.freeze(value));
for (const [view, patch, whole] of cases) {
  const made = patched(view, patch);
  assert.equal(JSON.stringify(made), JSON.stringify(whole));
  const touched = Object.keys(patch).map((path) => path.split("/")[0]);
  for (const field in view) assert.equal(made[field] === view[field], !touched.includes(field), field);
}
console.log(cases.length);
