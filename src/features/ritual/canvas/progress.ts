/** A stroke counts one move in each sample at most. */
export const SAMPLE_MS = 50;
/** Past, present and future each end once the moves exceed these. */
const THRESHOLDS = [30, 50, 70] as const;
export const COMPLETE_AFTER_MS = 200;
export const CONTINUE_AFTER_MS = 4_000;

export const MOVES_IN_ALL = THRESHOLDS[2] + 1;

export interface Progress {
  moves: number;
  sampledAt: number;
}

export const NO_PROGRESS: Progress = { moves: 0, sampledAt: -Infinity };

export function afterMove(progress: Progress, now: number): Progress {
  if (now - progress.sampledAt < SAMPLE_MS || progress.moves === MOVES_IN_ALL) return progress;
  return { moves: progress.moves + 1, sampledAt: now };
}

export function phasesDone(moves: number): number {
  return THRESHOLDS.filter((threshold) => moves > threshold).length;
}

/** The cards are shared out among the phases, and the last one always waits for the end. */
export function cardsDealt(done: number, count: number): number {
  return Math.floor((count * done) / THRESHOLDS.length);
}

/** In samples. */
export function trailLength(screenWidth: number): number {
  return screenWidth < 768 ? 15 : 20;
}
