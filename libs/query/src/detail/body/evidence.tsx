import Link from '@mui/material/Link';
import type { Evidence } from '@tw/contract';
import { createContext, use, useState, type ReactNode } from 'react';

/** Which fact's passage is shown, and the control that asked for it. Each click makes a new one. */
export interface Pointed {
  field: string;
  from: HTMLElement;
}

export function useEvidencePointer(evidence: Evidence[] = []) {
  const [pointed, point] = useState<Pointed | null>(null);
  return { pointed, point, has: (field: string) => evidence.some((span) => span.field === field) };
}

export const EvidenceContext = createContext<ReturnType<typeof useEvidencePointer>>({
  pointed: null,
  point: () => undefined,
  has: () => false,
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

/** A fact that leads to the passage it was read from, where there is one. */
export function Evidenced({ field, children }: { field?: string; children: ReactNode }) {
  const { has, point } = use(EvidenceContext);
  if (!field || !has(field)) return children;

  const link = (label: ReactNode, colour: string) => (
    <Link
      component="button"
      type="button"
      title="查看原文依据"
      sx={{ ...look, color: colour }}
      onClick={({ currentTarget }) => point({ field, from: currentTarget })}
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
