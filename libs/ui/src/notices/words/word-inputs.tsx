import Button from '@mui/material/Button';
import type { FilterProps } from '../filters/filter-props';
import { KeywordInput } from './keyword-input';

export function AnyWordsInput({ query, onChange }: FilterProps) {
  return (
    <KeywordInput
      label="包含任一"
      placeholder="可粘贴一串关键词"
      value={query.anyWords}
      onChange={(anyWords) => onChange({ ...query, anyWords })}
    />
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
