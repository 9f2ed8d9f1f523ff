import { call } from '@tw/contract';
import { id, instant } from '@tw/vocabulary';
import { z } from 'zod';

const count = z.number().int();

/** A notice of an earlier project, which a figure rests on. */
export const pastNotice = z.object({ id, title: z.string(), publishedAt: instant.nullable() });
export type PastNotice = z.output<typeof pastNotice>;

export const likelyBidder = z.object({
  name: z.string(),
  /** The projects in which it was shortlisted or won, and how many of them are like this one. */
  projects: z.object({
    all: count,
    /** Only those whose list of candidates names it, as on the firm's profile. */
    listed: count,
    won: count,
    sameOwner: count,
    sameCounty: count,
    sameWork: count,
  }),
  /** Its name holds the tender's county. */
  local: z.boolean(),
  /** Every notice behind these figures, the newest first. */
  notices: z.array(pastNotice.extend({ sameWork: z.boolean() })),
});
export type LikelyBidder = z.output<typeof likelyBidder>;

/** Where an owner's awards went. */
export const ownerRecord = z.object({
  name: z.string(),
  projects: count,
  firms: count,
  /** The projects won by a firm that won another of them too. Null where there are too few to say. */
  toRepeatWinners: count.nullable(),
  repeatWinners: z.array(z.object({ name: z.string(), projects: count })),
});
export type OwnerRecord = z.output<typeof ownerRecord>;

export const rivals = z.object({
  /** The past projects that were weighed. */
  projects: count,
  /** False where the tender names no province, so that they come from anywhere. */
  placed: z.boolean(),
  bidders: z.array(likelyBidder),
  owner: ownerRecord.nullable(),
});
export type Rivals = z.output<typeof rivals>;

export const getRivals = call({
  method: 'GET',
  path: '/workbench/api/notices/{id}/rivals',
  summary: 'Up to ten likely bidders for a tender, and where its owner’s awards went',
  access: 'member',
  right: 'bidDesk',
  input: z.object({ id }),
  output: rivals,
});
