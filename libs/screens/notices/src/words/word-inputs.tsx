import Button from '@mui/material/Button';
import { lazy, Suspense, useState } from 'react';
import type { FilterProps } from '../filters/filter-props';
import { KeywordInput } from './keyword-input';

const TradePopover = lazy(() => import('./trade-popover'));

export function AnyWordsInput({ query, onChange }: FilterProps) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const words = {
    value: query.anyWords,
    onChange: (anyWords: string[]) => onChange({ ...query, anyWords }),
  };
  const pick = (
    <Button
      aria-haspopup="dialog"
      onClick={(event) => setAnchor(event.currentTarget)}
      sx={{ my: -0.5, fontWeight: 400 }}
    >
      选词
    </Button>
  );
  return (
    <>
      <KeywordInput label="包含任一" placeholder="可粘贴一串关键词" end={pick} {...words} />
      {anchor && (
        <Suspense>
          <TradePopover anchor={anchor} onClose={() => setAnchor(null)} {...words} />
        </Suspense>
      )}
    </>
  );
}

export function NotWordsInput({ query, onChange }: FilterProps) {
  const inTitle = query.notScope === 'title';
  const widen = (
    <Button
      title={inTitle ? '改为在全文中排除' : '改为只在标题中排除'}
      onClick={() => onChange({ ...query, notScope: inTitle ? 'full' : 'title' })}
      sx={{ my: -0.5, fontWeight: 400 }}
    >
      {inTitle ? '看标题' : '看全文'}
    </Button>
  );
  return (
    <KeywordInput
      label="排除"
      placeholder="如：监理"
      value={query.notWords}
      onChange={(notWords) => onChange({ ...query, notWords })}
      end={widen}
    />
  );
}

export function IgnoredPhrasesInput({ query, onChange }: FilterProps) {
  return (
    <KeywordInput
      label="忽略短语"
      placeholder="如搜“市政”时不算“市政府”"
      value={query.ignoredPhrases}
      onChange={(ignoredPhrases) => onChange({ ...query, ignoredPhrases })}
    />
  );
}
