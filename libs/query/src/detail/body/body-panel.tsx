import ArrowUpward from '@mui/icons-material/ArrowUpward';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { NoticeContent } from '@tw/contract';
import { Empty, Panel } from '@tw/ui';
import { use, useEffect, useMemo, useRef } from 'react';
import { blocksOf, touching } from './blocks';
import { BodyBlock, type BodyMark } from './body-block';
import { EvidenceContext } from './evidence';

const reading = {
  fontSize: '0.75rem',
  lineHeight: 1.9,
  whiteSpace: 'pre-wrap',
  '& > p': { m: 0 },
  '& > div': { my: 1.5, overflowX: 'auto' },
  '& > :nth-of-type(n + 8)': { contentVisibility: 'auto', containIntrinsicHeight: 'auto 1500px' },
  '& table': { borderCollapse: 'collapse', minWidth: '100%', typography: 'body2' },
  '& td': { border: 1, borderColor: 'divider', px: 1, py: 0.5, minWidth: '5.5em' },
  '& [data-evidence]': { bgcolor: 'action.selected', outline: 'none' },
  '& [data-evidence=pointed]': { bgcolor: '#FFE08A', boxShadow: '0 2px 0 #B7791F' },
};

function bringIntoView(element: HTMLElement | null | undefined) {
  element?.scrollIntoView({ block: 'center', inline: 'nearest' });
  element?.focus({ preventScroll: true });
}

export function BodyPanel({
  content: { body, evidence, bodyHits, sources },
}: {
  content: NoticeContent;
}) {
  const { pointed, point } = use(EvidenceContext);
  const container = useRef<HTMLDivElement>(null);
  const blocks = useMemo(() => {
    const marks: BodyMark[] = [...evidence, ...bodyHits];
    return blocksOf(body).map((block) => ({ block, marks: touching(marks, block) }));
  }, [body, evidence, bodyHits]);

  useEffect(() => {
    if (pointed)
      bringIntoView(container.current?.querySelector<HTMLElement>('[data-evidence=pointed]'));
  }, [pointed]);

  function goBack() {
    bringIntoView(pointed?.from);
    point(null);
  }

  const toFirstHit = bodyHits.length > 0 && (
    <Button size="small" onClick={() => bringIntoView(container.current?.querySelector('mark'))}>
      定位关键词（{bodyHits.length} 处）
    </Button>
  );
  return (
    <Panel title="正文" actions={toFirstHit}>
      {blocks.length === 0 && (
        <Empty
          title="来源只提供了要点，没有正文"
          hint={sources.length > 0 && '可点击页首的“查看原文”阅读全文。'}
        />
      )}
      <Box ref={container} sx={reading}>
        {blocks.map(({ block, marks }) => (
          <BodyBlock
            key={block.start}
            block={block}
            text={body.text}
            marks={marks}
            pointedMarks={
              pointed?.passages.some((one) => marks.includes(one)) ? pointed.passages : null
            }
          />
        ))}
      </Box>
      {pointed && (
        <Box
          sx={{ position: 'sticky', bottom: 16, mt: 1, textAlign: 'right', pointerEvents: 'none' }}
        >
          <Button
            variant="contained"
            startIcon={<ArrowUpward />}
            onClick={goBack}
            sx={{ pointerEvents: 'auto' }}
          >
            返回要点
          </Button>
        </Box>
      )}
    </Panel>
  );
}
