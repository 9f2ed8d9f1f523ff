import { isDeepStrictEqual } from 'node:util';
import {
  previewDays,
  subscriptionTypeOf,
  subscriptionTypes,
  type Interests,
  type Proposal,
  type Proposals,
} from '@tw/contract-subscriptions';
import type { Viewer } from '@tw/server-platform';
import {
  dayMs,
  distinct,
  judgedKinds,
  noticeQuery,
  shanghaiDay,
  upfrontKinds,
  type NoticeQueryInput,
} from '@tw/vocabulary';
import type { LowerLibs } from './lower-libs';
import { rivalsOf } from './rivals';
import { workTypesNamedIn } from './trades';

interface Idea {
  name: string;
  why: string;
  query: NoticeQueryInput;
}

/** With few places left, the industries share one subscription, so that none is left out. */
function tenderIdeas(interests: Interests, held: string[], work: NoticeQueryInput, room: number) {
  const { industries, ...bounds } = interests;
  const tenders = { ...bounds, kinds: judgedKinds };
  const byQualification: Idea[] =
    held.length > 0
      ? [
          {
            name: '资质对口的招标',
            why: '公告要求的资质中，有您持有的',
            query: { ...tenders, qualifications: held },
          },
        ]
      : [];
  const fitApart = industries.length + byQualification.length <= room;
  const groups =
    fitApart || industries.length === 0 ? industries.map((one) => [one]) : [industries];
  const byIndustry = groups.map((some) => ({
    name: `${some.length > 1 ? '主营行业' : some.join('')}招标`,
    why: `${some.join('、')}的招标，包括没写明资质的`,
    query: { ...work, ...tenders, industries: some },
  }));
  return [...byQualification, ...byIndustry];
}

export async function proposalsFor(
  lower: LowerLibs,
  viewer: Viewer,
  interests: Interests,
): Promise<Proposals> {
  const { platform, identity, notices, search, subscriptions } = lower;
  const { name: company } = await identity.companyOf(viewer.accountId);
  const holdings = (await notices.holdingsOf(viewer)).held.filter(({ known }) => known);
  const held = distinct(holdings.map(({ name }) => name));
  const { room, own } = await subscriptions.placesOf(viewer);
  const publishedFrom = shanghaiDay(platform.clock.now() - (previewDays - 1) * dayMs);

  async function measured({ query: wanted, ...words }: Idea): Promise<Proposal> {
    const query = noticeQuery.parse(wanted);
    const type = subscriptionTypeOf(query);
    const { right } = subscriptionTypes[type];
    const selection = await search.restrict(query, viewer);
    // A stored query has been through JSON, which drops what is undefined.
    const asStored: unknown = JSON.parse(JSON.stringify(query));
    const isHeld = own.some((one) =>
      type === 'rival'
        ? one.type === type && one.query.parties.some(({ name }) => name === words.name)
        : isDeepStrictEqual(one.query, asStored),
    );
    return {
      ...words,
      name: words.name.slice(0, 40),
      type,
      query,
      total: await search.count(selection),
      recent: await search.count({ ...selection, query: { ...selection.query, publishedFrom } }),
      state: isHeld ? 'held' : right && !viewer.rights.granted.includes(right) ? 'locked' : 'open',
    };
  }

  const { fit: _, ...market } = interests;
  const { regions, industries } = market;
  const work = { workTypes: workTypesNamedIn(held.length > 0 ? held : [company ?? '']) };
  const upfront = {
    name: '前期项目',
    why: '招标之前的采购意向和招标预告',
    query: { regions, industries, kinds: upfrontKinds },
  };
  const rivals = await rivalsOf(lower, viewer, company, { ...market, ...work });
  const ideas: Idea[] = [
    ...tenderIdeas(interests, held, work, room),
    ...(industries.length > 0 ? [upfront] : []),
    ...rivals.map(({ name, why }) => ({
      name,
      why,
      query: { parties: subscriptionTypes.rival.roles.map((role) => ({ role, name })) },
    })),
  ];
  return { room, items: await Promise.all(ideas.map(measured)) };
}
