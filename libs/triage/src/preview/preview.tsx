import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { endpoint } from '@tw/api';
import { bidCardPath, getNotice, noticePath } from '@tw/contract';
import { bidStageLabels } from '@tw/contract-bid-desk';
import { describeDecision, lookAtTriage, type TriageRow } from '@tw/contract-triage';
import { FitTag } from '@tw/notice-screens';
import { Aside, formatMinute, Inline, Loading, QueryState, TextLink, useDebounced } from '@tw/ui';
import { useEffect, useState } from 'react';
import { describeCounty, describeSum, lotCountOf } from '../wording';
import { CallTerms } from './call-terms';
import { LotList } from './lot-list';

const { useQuery: useNotice } = endpoint(getNotice).query({ provides: ['Notices'], quiet: true });
const { useMutation: useLook } = endpoint(lookAtTriage).mutation({ quiet: true });

interface Props {
  row: TriageRow;
  lookers: string[];
  sources: string[];
  onFollow: (noticeId: number, lot: string | null) => void;
}

/** A row that the cursor only passes over is neither loaded nor counted as looked at. */
export function Preview({ row, lookers, sources, onFollow }: Props) {
  const [chosenId, setChosenId] = useState<number>();
  const call = row.calls.find(({ id }) => id === chosenId) ?? row.calls[0];
  const restingId = useDebounced(call.id, 200);
  const query = useNotice({ id: restingId }, { refetchOnMountOrArgChange: true });
  const notice = restingId === call.id ? query.currentData : undefined;
  const [look] = useLook();
  const shownId = notice && call.id;
  useEffect(() => {
    if (shownId) void look({ noticeId: shownId });
  }, [shownId, look]);

  return (
    <Box
      key={row.projectId}
      role="region"
      aria-label="预览"
      tabIndex={0}
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        alignContent: 'start',
        gap: 1.25,
        p: 2,
        flex: 1,
        overflowY: 'auto',
        overflowWrap: 'anywhere',
        typography: 'body2',
      }}
    >
      <Typography variant="h2" aria-live="polite">
        <TextLink to={noticePath({ id: call.id, collection: 'notice' })}>{call.title}</TextLink>
      </Typography>
      <Inline>
        {call.fit && <FitTag fit={call.fit} />}
        <strong>{describeSum(call)}</strong>
        <span>{describeCounty(call)}</span>
        {call.periodDays !== null && <span>工期 {call.periodDays} 天</span>}
        {call.round > 1 && <span>第 {call.round} 次招标</span>}
        {call.amended && <span>有变更，以下条件已更新</span>}
      </Inline>
      <div>
        {row.cards.map(({ id, lot, stage, owner }) => (
          <div key={id}>
            <TextLink to={bidCardPath(id)}>
              {owner.name}负责{lot} · {bidStageLabels[stage]}
            </TextLink>
          </div>
        ))}
        {row.decisions.map((decision) => (
          <div key={decision.id}>
            {formatMinute(decision.at).slice(5)} {describeDecision(decision)}
          </div>
        ))}
        {lookers.length > 0 && <Aside>{lookers.join('、')}看过</Aside>}
        {sources.length > 0 && <Aside>来自订阅：{sources.join('、')}</Aside>}
      </div>
      {lotCountOf(row) > 1 && (
        <LotList
          row={row}
          shown={call}
          lots={notice?.content?.lots ?? []}
          onShow={({ id }) => setChosenId(id)}
          onFollow={onFollow}
        />
      )}
      {restingId === call.id ? (
        <QueryState query={{ ...query, data: notice }}>
          {({ content }) =>
            content ? (
              <CallTerms id={call.id} content={content} />
            ) : (
              <Aside>今日可查看的全文已用完</Aside>
            )
          }
        </QueryState>
      ) : (
        <Loading />
      )}
    </Box>
  );
}
