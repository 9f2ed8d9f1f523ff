import Box from '@mui/material/Box';
import type { NoticeSummary } from '@tw/contract';
import { formatAgo } from '@tw/ui';
import { nameFirms, noticeKinds, type NoticeKind } from '@tw/vocabulary';
import { describePlace } from '../place';
import { clipped } from './row-layout';
import { FitTag, Tag, type Tone } from './tag';

const toneOfKind: Record<NoticeKind, Tone> = {
  intention: 'early',
  preview: 'early',
  prequalification: 'calling',
  tender: 'calling',
  amendment: 'changed',
  candidates: 'decided',
  award: 'decided',
  contract: 'decided',
  failed: 'plain',
  other: 'plain',
};

/** What kind of notice it is, where and when, and who is behind it. */
export function RowFacts({ notice, now }: { notice: NoticeSummary; now: number }) {
  const { collection, kind, publishedAt, winners, fit, lotCount, suspendedLots } = notice;
  const facts = [
    publishedAt === null ? '日期不详' : formatAgo(publishedAt, now),
    describePlace(notice),
    collection === 'notice' ? notice.workType : notice.projectType,
    notice.buyer,
    winners.length > 0 && `中标：${nameFirms(winners, 2)}`,
  ];
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        columnGap: 1.5,
        rowGap: 0.25,
        color: 'text.secondary',
        typography: 'body2',
      }}
    >
      {collection === 'notice' ? (
        <Tag tone={toneOfKind[kind]}>{noticeKinds[kind].label}</Tag>
      ) : (
        notice.stage && <Tag tone="early">{notice.stage}</Tag>
      )}
      {fit && fit.reason !== 'nothingHeld' && <FitTag fit={fit} />}
      {notice.memberPublished && <Tag tone="plain">会员发布</Tag>}
      {lotCount > 1 && <Tag tone="plain">{lotCount} 个标段</Tag>}
      {notice.status === 'open' && suspendedLots > 0 && (
        <Tag tone="changed">{suspendedLots} 个标段暂停</Tag>
      )}
      {notice.amended && <Tag tone="changed">有变更</Tag>}
      {notice.round > 1 && <Tag tone="plain">第 {notice.round} 次招标</Tag>}
      {facts.map(
        (fact, position) =>
          fact && (
            <Box key={position} component="span" sx={clipped}>
              {fact}
            </Box>
          ),
      )}
    </Box>
  );
}
