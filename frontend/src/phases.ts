import type { StepKind } from "./wire";

const EYES_CLOSED: readonly StepKind[] = ["roll-call", "dusk", "meet", "call", "rest"];

export const eyesClosed = (phase: StepKind) => EYES_CLOSED.includes(phase);
export const isNight = (phase: StepKind) => phase === "night" || eyesClosed(phase);
export const inGame = (phase: StepKind) => phase !== "lobby" && phase !== "over";
export const isDay = (phase: StepKind) => inGame(phase) && phase !== "deal" && !isNight(phase);
