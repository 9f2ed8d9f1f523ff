import {
  listApprovalOptions,
  listApprovalResults,
  listIndustries,
  listNoticeChannels,
  listProposedOptions,
  listQualificationTree,
} from '@tw/contract';
import { qualificationFamilies } from '@tw/notice-reader';
import { route, type Clock } from '@tw/server-platform';
import {
  industry,
  noticeKind,
  noticeKinds,
  noticeQuery,
  type NoticeQueryInput,
} from '@tw/vocabulary';
import type { NoticeIndex } from '../notice-index/notice-index';

const offeredAtMost = 50;

export function optionRoutes(index: NoticeIndex, clock: Clock) {
  /** Sources name stages and types as they please, so the options are whatever is stored, the commonest first. */
  async function valuesOf(facet: 'stages' | 'projectTypes', query: NoticeQueryInput) {
    const counted = await index.aggregate({ query: noticeQuery.parse(query), now: clock.now() }, [
      facet,
    ]);
    const values = (counted[facet] ?? []).flatMap(({ value }) => value ?? []);
    return values
      .filter((value) => noticeQuery.shape[facet].safeParse([value]).success)
      .slice(0, offeredAtMost);
  }

  return [
    route(listNoticeChannels, () =>
      noticeKind.options.map((kind) => ({ kind, ...noticeKinds[kind] })),
    ),
    route(listIndustries, () => industry.options),
    route(listQualificationTree, () => qualificationFamilies),
    route(listApprovalOptions, async () => ({
      projectTypes: await valuesOf('projectTypes', { collection: 'approval' }),
      stages: await valuesOf('stages', { collection: 'approval' }),
    })),
    route(listApprovalResults, ({ input }) =>
      valuesOf('stages', { collection: 'approval', projectTypes: [input.projectType] }),
    ),
    route(listProposedOptions, async () => [
      {
        name: '项目类别',
        field: 'projectTypes' as const,
        children: await valuesOf('projectTypes', { collection: 'proposed' }),
      },
      {
        name: '项目阶段',
        field: 'stages' as const,
        children: await valuesOf('stages', { collection: 'proposed' }),
      },
    ]),
  ];
}
