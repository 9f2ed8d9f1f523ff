/** Work to do later. The payload is stored as JSON. */
export interface JobType<Payload> {
  name: string;
  /** Carries the payload's type only. */
  payload?: Payload;
}

/** News for the libs above. Each listener gets a job of its own. */
export interface EventType<Payload> {
  event: string;
  /** Carries the payload's type only. */
  payload?: Payload;
}

export const defineJob = <Payload = null>(name: string): JobType<Payload> => ({ name });
export const defineEvent = <Payload>(event: string): EventType<Payload> => ({ event });

/** A job can run twice (after a crash, or a lost lease), so every handler must be safe to repeat. */
export interface JobHandler {
  name: string;
  event?: string;
  periodMs?: number;
  atStart?: true;
  persistent?: true;
  run(payload: unknown): Promise<unknown>;
}

type Run<Payload> = (payload: Payload) => Promise<unknown>;

export const handle = <Payload>({ name }: JobType<Payload>, run: Run<Payload>): JobHandler => ({
  name,
  run: (payload) => run(payload as Payload),
});

export const on = <Payload>(
  { event }: EventType<Payload>,
  name: string,
  run: Run<Payload>,
): JobHandler => ({
  ...handle({ name }, run),
  event,
});

/** Runs at once, then `periodMs` after each run ends, in one worker at a time. */
export const every = (periodMs: number, name: string, run: () => Promise<unknown>): JobHandler => ({
  name,
  periodMs,
  run,
});

/** A periodic job that also runs whenever a worker starts. */
export const atStart = (handler: JobHandler): JobHandler => ({ ...handler, atStart: true });

/** Never gives up, and tries at least once a minute: for work that only waits for a service to return. */
export const persistent = (handler: JobHandler): JobHandler => ({ ...handler, persistent: true });
