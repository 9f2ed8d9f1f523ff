import { z } from 'zod';
import { demand } from './demands';
import { doubt } from './doubts';
import {
  evaluationMethod,
  industry,
  noticeKind,
  procurementMethod,
  workType,
} from './notice-terms';
import { fen, instant } from './shapes';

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

/** The gates besides qualifications, each of which a notice states in a clause of its own. */
export const gateLabels = {
  projectManager: '项目负责人',
  technicalLead: '技术负责人',
  safetyLicence: '安全生产许可证',
  pastWork: '类似业绩',
  credit: '信用要求',
  localRegistration: '本地备案',
} as const;
export type Gate = keyof typeof gateLabels;
export const gate = z.enum(Object.keys(gateLabels) as Gate[]);

export const requirements = z.object({
  demand: demand.nullable(),
  /** The qualifications that the demands of the notice and its lots name, as a plain list. */
  qualifications: z.array(qualification),
  consortiumAllowed: z.boolean().nullable(),
  /** A 注册建造师 of any of these specialties, or of any at all where none is listed. */
  manager: z.object({ specialties: z.array(z.string()), grade: text }).nullable(),
  /** The past work that the company itself must have: what, how large and how recent. */
  track: z.object({ what: text, minFen: fen.nullable(), years: z.number().nullable() }).nullable(),
  /** The gates of which the notice says 无要求. One that is neither here nor quoted was not found. */
  waived: z.array(gate),
  /** The notice's own words on each gate. */
  projectManager: text,
  technicalLead: text,
  safetyLicence: text,
  pastWork: text,
  credit: text,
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
  siteVisit: instant.nullable(),
  questions: instant.nullable(),
  deposit: instant.nullable(),
  bids: instant.nullable(),
  opening: instant.nullable(),
});

/** What can differ from lot to lot, and what an amendment can change. An amendment holds only its new values. */
export const terms = z.object({
  workType: workType.nullable(),
  budgetFen: fen.nullable(),
  /** 0 where the notice says that none is asked. */
  depositFen: fen.nullable(),
  periodDays: z.number().int().nullable(),
  /** The notice's words on what the work covers. */
  scope: text,
  deadlines,
  requirements,
  /** True where bidding stops until further notice, and false where it is said to resume. */
  suspended: z.boolean().nullable(),
});

/** Only what is said of this lot alone. `lotsOf` gives each lot's whole terms. */
export const lot = terms.partial().extend({
  name: z.string(),
  budgetFen: fen.nullable(),
  deadlines: deadlines.partial().optional(),
  requirements: requirements.partial().optional(),
});

/** What is known of a notice. Unknown is null or an empty list, never 0 or a guess. */
export const noticeFacts = z.object({
  kind: noticeKind,
  /** Regions go by their full names: 江苏省, 南京市, 玄武区. */
  province: text,
  city: text,
  county: text,
  industry: industry.nullable(),
  method: procurementMethod.nullable(),
  projectNo: text,
  buyer: text,
  agent: text,
  ...terms.shape,
  /** The project's rough size (总投资, 估算), which is no budget. */
  estimateFen: fen.nullable(),
  /** Where the money comes from, in the notice's words. */
  funding: text,
  evaluation: evaluationMethod.nullable(),
  /** When a plan expects the call: 2026-05. */
  plannedMonth: text,
  /** Empty for a call that is not in lots, and one alone where the title names its lot. */
  lots: z.array(lot),
  doubts: z.array(doubt),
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
export type Terms = z.output<typeof terms>;
export type Lot = z.output<typeof lot>;
export type Contact = z.output<typeof contact>;
export type Attachment = z.output<typeof attachment>;
export type Deadlines = z.output<typeof deadlines>;

/** Where in the body text a fact was read. `field` is its path: `budgetFen`, `deadlines.bids`, `awards`. */
export const evidence = span.extend({ field: z.string() });
export type Evidence = z.output<typeof evidence>;
