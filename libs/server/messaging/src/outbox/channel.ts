import { createHash } from 'node:crypto';
import type { RateLimit } from '@tw/server-platform';

export type Outcome =
  | { status: 'sent' }
  /** `waitMs` says that the receiver throttles: the message's whole lane rests that long. */
  | { status: 'retry'; reason: string; waitMs?: number }
  | { status: 'stop'; reason: string };

/** The messages that a receiver counts together, whoever sends them. */
export interface Lane {
  key: string;
  limits: RateLimit[];
}

/** One way out. A `reason` is shown to the member, so it is Chinese and holds no secret. */
export interface Channel<Content> {
  /** The recipient, masked. */
  describe(content: Content): string;
  lane?(content: Content): Lane;
  deliver(content: Content): Promise<Outcome>;
}

/** Stands for an address in the log, which outlives the message and must not hold a robot's key. */
export const addressHash = (address: string) =>
  createHash('sha256').update(address.toLowerCase()).digest('base64url').slice(0, 22);
