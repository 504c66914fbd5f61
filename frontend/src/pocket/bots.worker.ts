/** The worker in which bots think: `mafia.pocket.backroom`. */

import { expose } from "comlink";
import { type Progress, startPython } from "./python";

let bots: {
  tell(news: string): Promise<void>;
  next_move(): Promise<string>;
};

const worker = {
  async start(progress: Progress): Promise<void> {
    const python = await startPython(["host", "bots"], progress);
    bots = python.pyimport("mafia.pocket.backroom").Bots();
  },
  tell: async (news: string) => await bots.tell(news),
  nextMove: async () => await bots.next_move(),
};

export type BotsWorker = typeof worker;

expose(worker);
