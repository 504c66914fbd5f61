/** The worker that is the host: `mafia.pocket.host`, with IndexedDB and the bots' worker lent to it. */

import { expose, proxy, wrap } from "comlink";
import type { BotsWorker } from "./bots.worker";
import { fetchFile, fetchPack, filesOf, install, type Progress, startPython } from "./python";
import { openShelf } from "./shelf";

const RETRY = 5_000;

/** `mafia.pocket.host.Host`. */
export interface Host {
  open(id: string, address: string): void;
  send(id: string, text: string): void;
  receive(id: string): Promise<string>;
  close(id: string): void;
  request(address: string, target: string, body?: string): Promise<string>;
  unpack(file: string): Promise<string>;
}

export interface Watcher {
  progress: Progress;
  botsProgress: Progress;
  saved(done: boolean): void;
}

/** Keeps what has succeeded, and tries again what has not. */
function once<Made>(make: () => Promise<Made>): () => Promise<Made> {
  let made: Promise<Made> | undefined;
  return () => {
    made ??= make().catch((error) => {
      made = undefined;
      throw new Error(String(error));
    });
    return made;
  };
}

/** It keeps trying: the network may have gone before the worker's script was kept. */
async function startBots(progress: Progress) {
  for (;;) {
    const thread = new Worker(new URL("./bots.worker.ts", import.meta.url), { type: "module" });
    const worker = wrap<BotsWorker>(thread);
    try {
      await new Promise((started, failed) => {
        thread.onerror = (event) => {
          event.preventDefault();
          failed(event);
        };
        worker.start(proxy(progress)).then(started, failed);
      });
      return { worker };
    } catch {
      thread.terminate();
      progress(null);
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}

function backroom(progress: Progress) {
  const bots = once(() => startBots(progress));
  return {
    tell: async (news: string) => (await bots()).worker.tell(news),
    next_move: async () => (await bots()).worker.nextMove(),
  };
}

let host: Host;

const worker = {
  async start(watcher: Watcher): Promise<"ready" | "newer" | "refused"> {
    let saving = true;
    const shelf = await openShelf((done) => {
      if (done !== saving) watcher.saved(done);
      saving = done;
    }).catch((error) => (error.name === "VersionError" ? "newer" : "refused"));
    if (typeof shelf === "string") return shelf;
    const python = await startPython(["host"], (share) => watcher.progress(share));
    const needWords = once(async () => {
      const files = filesOf(await fetchPack("words"));
      for (const name of ["story-file.js", "story-file.css"]) {
        files[`mafia/pocket/page/${name}`] = new Uint8Array(await (await fetchFile(name)).arrayBuffer());
      }
      install(python, files);
      python.runPython("import importlib; importlib.invalidate_caches()");
    });
    const needTools = once(async () => {
      for (const pack of await Promise.all([fetchPack("bots"), fetchPack("tables")]))
        install(python, filesOf(pack));
      python.runPython("import importlib; importlib.invalidate_caches()");
    });
    const log = python.pyimport("mafia.pocket.log").ShelfLog(shelf);
    const bots = backroom((share) => watcher.botsProgress(share));
    host = python.pyimport("mafia.pocket.host").Host(log, bots, needWords, needTools);
    // A shared screen in another tab.
    expose(worker, new BroadcastChannel("mafia.host"));
    return "ready";
  },
  open: (id: string, address: string) => host.open(id, address),
  send: (id: string, text: string) => host.send(id, text),
  receive: async (id: string) => await host.receive(id),
  close: (id: string) => host.close(id),
  request: async (address: string, target: string, body?: string) =>
    await host.request(address, target, body),
  unpack: async (file: string) => await host.unpack(file),
};

export type HostWorker = typeof worker;

expose(worker);
