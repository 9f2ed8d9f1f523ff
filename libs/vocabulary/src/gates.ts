import { z } from 'zod';
import { gate, type Gate, type Requirements } from './notice-facts';
import type { creditGrade, titleLevel, WorkSize } from './standing';

/** Words of a clause that ask for something which we cannot name. A gate with any is never passed. */
interface Unread {
  unread: string[];
}

export interface WorkAsk extends Unread {
  /** Any of these paths of `workKindsIn`. */
  kinds: string[];
  /** Kinds that the job must be as well, as 公共建筑 in 公共建筑配电工程, and kinds that it must not be. */
  alsoKinds: string[];
  exceptKinds: string[];
  /** The kinds are not all that would do, so no job fails by its kind. */
  hasOtherKinds: boolean;
  /** Words such as 路面 or EPC, which a job's name or kind must hold for it to pass. */
  features: string[];
  /** The clause says only 类似, so the kinds are those of the job that is tendered. */
  isLikeThis: boolean;
  minFen: number | null;
  size: WorkSize | null;
  /** The sum or the size is enough. */
  isEither: boolean;
  /** Several jobs may make up the sum or the size, so no job fails by falling short. */
  isAddedUp: boolean;
  count: number;
  /** Years before bids close, where no first day is given. */
  years: number | null;
  /** They are counted back to the day, and cannot mean calendar years. */
  isToTheDay: boolean;
  from: string | null;
  until: string | null;
  /** The period counts from the contract's day, not from acceptance. */
  bySigning: boolean;
}

export interface PersonAsk extends Unread {
  builder: Requirements['manager'];
  /** Another discipline or certificate may do as well, so nobody fails by theirs. */
  hasOtherWays: boolean;
  safetyB: boolean;
  title: z.output<typeof titleLevel> | null;
  /** No work in hand. */
  isFree: boolean;
  /** Jobs that this person must have led. */
  work: WorkAsk | null;
}

/** What a lot asks besides qualifications. A gate is null where no clause on it was read. */
export interface GateAsks {
  projectManager: PersonAsk | null;
  technicalLead: PersonAsk | null;
  safetyLicence: Unread | null;
  pastWork: WorkAsk | null;
  credit: (Unread & { clean: boolean; grade: z.output<typeof creditGrade> | null }) | null;
  localRegistration: (Unread & { province: string | null; city: string | null }) | null;
  waived: Gate[];
}

const gateResult = z.enum(['met', 'unknown', 'failed']);
export type GateResult = z.output<typeof gateResult>;

/** One thing that a clause asks, and what the company has for it. */
const gateCheck = z.object({ asks: z.string(), result: gateResult, has: z.string() });
export type GateCheck = z.output<typeof gateCheck>;

export const gateFinding = z.object({
  gate,
  result: z.enum([...gateResult.options, 'waived', 'unstated']),
  /** Those of the person or the job that comes nearest. */
  checks: z.array(gateCheck),
  /** The people or the jobs that would serve, or with 待核 that might. */
  serving: z.array(z.string()),
});
export type GateFinding = z.output<typeof gateFinding>;
