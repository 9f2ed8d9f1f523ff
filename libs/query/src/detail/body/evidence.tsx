import Link from '@mui/material/Link';
import type { NoticeContent } from '@tw/contract';
import type { Evidence } from '@tw/vocabulary';
import { createContext, use, useMemo, useState, type ReactNode } from 'react';
import { passageFinder } from './passages';

/** Which fact's passages are shown, and the control that asked for them. Each click makes a new one. */
export interface Pointed {
  passages: Evidence[];
  from: HTMLElement;
}

export function useEvidencePointer(content: NoticeContent | null) {
  const [pointed, point] = useState<Pointed | null>(null);
  const passagesOf = useMemo(() => (content ? passageFinder(content) : () => []), [content]);
  return { pointed, point, passagesOf };
}

export const EvidenceContext = createContext<ReturnType<typeof useEvidencePointer>>({
  pointed: null,
  point: () => undefined,
  passagesOf: () => [],
});

const longestLink = 36;

const look = {
  font: 'inherit',
  textAlign: 'inherit',
  verticalAlign: 'baseline',
  userSelect: 'text',
  textDecoration: 'underline dotted',
  textDecorationColor: '#8B95A5',
  textUnderlineOffset: '0.3em',
  '&:hover': { color: 'primary.main' },
};

interface Props {
  /** Or several, of which the first that has a passage serves. */
  field?: string | string[];
  lot?: string;
  children: ReactNode;
}

/** A fact that leads to the passage it was read from, where there is one. */
export function Evidenced({ field = [], lot, children }: Props) {
  const { passagesOf, point } = use(EvidenceContext);
  const passages = [field]
    .flat()
    .map((one) => passagesOf(one, lot))
    .find(({ length }) => length > 0);
  if (!passages) return children;

  const link = (label: ReactNode, colour: string) => (
    <Link
      component="button"
      type="button"
      title="查看原文依据"
      sx={{ ...look, color: colour }}
      onClick={({ currentTarget }) => point({ passages, from: currentTarget })}
    >
      {label}
    </Link>
  );
  // Lines of underlined text are hard to read, so a clause is followed by its link.
  if (typeof children !== 'string' || children.length <= longestLink)
    return link(children, 'inherit');
  return (
    <>
      {children} {link('依据', 'primary.main')}
    </>
  );
}
