import type { Generated, Kysely } from 'kysely';

export interface Tables {
  migrations: { name: string; appliedAt: number };
  settings: { key: string; value: string };
  jobs: {
    id: Generated<number>;
    name: string;
    payload: string;
    key: string | null;
    runAt: number;
    attempts: Generated<number>;
    leasedUntil: Generated<number>;
    failedAt: number | null;
    lastError: string | null;
  };
  rateLimits: { key: string; used: number; resetsAt: number };
  auditEntries: {
    id: Generated<number>;
    at: number;
    brand: string;
    actorId: number | null;
    action: string;
    detail: string;
  };
}

export type Db = Kysely<Tables>;
