import { z } from 'zod';
import { fen, instant } from '../core/shapes';
import { industry, noticeKind, procurementMethod, workType } from './notice-terms';

/** UTF-16 offsets into a notice's body text (or its title, where a field says so); `end` is exclusive. */
export const span = z.object({ start: z.number().int(), end: z.number().int() });
export type Span = z.output<typeof span>;

const text = z.string().nullable();

export const qualification = z.object({
  name: z.string(),
  /** The lowest grade accepted: 特级, 一级, 甲级 and so on. */
  grade: text,
  /** Qualifications with the same group are alternatives; one of every group is needed. */
  group: z.number().int(),
});

export const requirements = z.object({
  qualifications: z.array(qualification),
  consortiumAllowed: z.boolean().nullable(),
  /** The notice's own words on each topic. */
  projectManager: text,
  safetyLicence: text,
  pastWork: text,
  localRegistration: text,
});

const offer = {
  /** One firm, or the members of a consortium. */
  members: z.array(z.string()),
  lot: text,
  priceFen: fen.nullable(),
  /** A price given as a rate or a formula, in the notice's words. */
  rate: text,
};

export const candidate = z.object({ ...offer, rank: z.number().int().nullable() });
export const award = z.object(offer);

export const lot = z.object({ name: z.string(), budgetFen: fen.nullable() });

export const contact = z.object({
  role: z.enum(['buyer', 'agent', 'other']),
  person: text,
  phone: text,
  email: text,
  address: text,
});

export const attachment = z.object({ name: z.string(), url: z.string() });

export const deadlines = z.object({
  documents: instant.nullable(),
  questions: instant.nullable(),
  bids: instant.nullable(),
  opening: instant.nullable(),
});

/** What is known of a notice. Unknown is null or an empty list, never 0 or a guess. */
export const noticeFacts = z.object({
  kind: noticeKind,
  /** Regions go by their full names: 江苏省, 南京市, 玄武区. */
  province: text,
  city: text,
  county: text,
  industry: industry.nullable(),
  workType: workType.nullable(),
  method: procurementMethod.nullable(),
  projectNo: text,
  buyer: text,
  agent: text,
  budgetFen: fen.nullable(),
  deadlines,
  depositFen: fen.nullable(),
  requirements,
  lots: z.array(lot),
  candidates: z.array(candidate),
  /** One entry for each lot that was won. */
  awards: z.array(award),
  /** The sum awarded, counted once. */
  awardFen: fen.nullable(),
  awardRate: text,
  contacts: z.array(contact),
  attachments: z.array(attachment),
});

export type NoticeFacts = z.output<typeof noticeFacts>;
export type Qualification = z.output<typeof qualification>;
export type Requirements = z.output<typeof requirements>;
export type Candidate = z.output<typeof candidate>;
export type Award = z.output<typeof award>;
export type Lot = z.output<typeof lot>;
export type Contact = z.output<typeof contact>;
export type Attachment = z.output<typeof attachment>;
export type Deadlines = z.output<typeof deadlines>;

/** Where in the body text a fact was read. `field` is its path: `budgetFen`, `deadlines.bids`, `awards`. */
export const evidence = span.extend({ field: z.string() });
export type Evidence = z.output<typeof evidence>;
