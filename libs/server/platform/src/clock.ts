export interface Clock {
  /** Milliseconds since 1970, UTC. */
  now(): number;
}

export const shiftedClock = (offsetMs: number): Clock => ({ now: () => Date.now() + offsetMs });
