import { call } from '@tw/contract';
import { fen, id, instant } from '@tw/vocabulary';
import { z } from 'zod';
import { organisationRef } from './relations';

const count = z.number().int();

/** Fewer cases than this give no rate and no concentration. */
export const fewestCases = 5;

/** The side from which an organisation takes part in a deal. */
export const dealSide = z.enum(['winner', 'owner', 'agent']);
export type DealSide = z.output<typeof dealSide>;

/** A deal is one counted win: a lot, with its firm or consortium. */
const dealVolume = z.object({
  deals: count,
  notices: count,
  withoutAmount: count,
  noticesWithoutAmount: count,
  fen: fen.nullable(),
});
export type DealVolume = z.output<typeof dealVolume>;

/** A null key holds the deals where it is unknown. */
const breakdown = z.array(dealVolume.extend({ key: z.string().nullable() }));

const sideAnalysis = z.object({
  side: dealSide,
  /** Notices that name it on this side, repeats included. */
  named: count,
  total: dealVolume,
  /** The part of the total that consortia won. */
  shared: dealVolume,
  /** Promised by the open API. It is empty, since a doubtful amount is in no total. */
  suspect: z.array(z.object({ noticeId: id, fen })),
  months: breakdown,
  regions: breakdown,
  industries: breakdown,
  /** A winner's ten largest customers; otherwise the ten largest suppliers. */
  counterparts: z.array(dealVolume.extend(organisationRef.shape)),
  concentration: z.object({ deals: count, top1: z.number(), top3: z.number() }).nullable(),
});
export type SideAnalysis = z.output<typeof sideAnalysis>;

export const organisationProfile = organisationRef.extend({
  notices: count,
  /** It is in more projects than are analysed, and the figures rest on the latest. */
  truncated: z.boolean(),
  sides: z.array(sideAnalysis),
  /** In projects. `decided` have both a list and a result. */
  shortlistings: z.object({
    listed: count,
    decided: count,
    won: count,
    rate: z.number().nullable(),
  }),
  qualifications: z.array(
    z.object({ name: z.string(), grade: z.string().nullable(), validUntil: instant.nullable() }),
  ),
  credit: z.array(
    z.object({
      category: z.string().nullable(),
      score: z.number().nullable(),
      grade: z.string().nullable(),
    }),
  ),
});
export type OrganisationProfile = z.output<typeof organisationProfile>;

/** In projects where both were on one list. */
const headToHead = organisationRef.extend({
  met: count,
  decided: count,
  myWins: count,
  theirWins: count,
});

export const getOrganisation = call({
  method: 'GET',
  path: '/workbench/api/organisation',
  summary: 'An organisation by id or full name, with its record against the member’s company',
  access: 'member',
  right: 'enterpriseAnalysis',
  input: z.object({ id: id.optional(), name: z.string().trim().min(1).max(200).optional() }),
  output: organisationProfile.extend({
    myCompany: z.string().nullable(),
    /** Null where no notice names the member's company. */
    headToHead: headToHead.nullable(),
  }),
});
