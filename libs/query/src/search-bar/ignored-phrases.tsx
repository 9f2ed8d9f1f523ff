import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import type { FilterProps } from '@tw/notice-screens';
import { Aside, Inline } from '@tw/ui';

/** The workbench adds these unasked, so they are always in view. */
export function IgnoredPhrases({ query, onChange }: FilterProps) {
  const { ignoredPhrases } = query;
  if (ignoredPhrases.length === 0) return null;
  const keep = (kept: string[]) => onChange({ ...query, ignoredPhrases: kept });
  return (
    <Inline role="group" aria-label="已忽略的短语" sx={{ gap: 0.75, mt: 1 }}>
      <Aside>这些不算命中</Aside>
      {ignoredPhrases.map((phrase) => {
        const remove = () => keep(ignoredPhrases.filter((other) => other !== phrase));
        return (
          <Chip
            key={phrase}
            size="small"
            label={phrase}
            aria-label={`不再忽略“${phrase}”`}
            onClick={remove}
            onDelete={remove}
          />
        );
      })}
      <Button onClick={() => keep([])} sx={{ py: 0, fontWeight: 400 }}>
        都不忽略
      </Button>
    </Inline>
  );
}
