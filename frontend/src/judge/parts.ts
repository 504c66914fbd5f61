/** One download, made in the lobby, so that a game needs nothing more from the network. */

export { Judge } from "./Judge";
export { JudgeTools } from "./Tools";
