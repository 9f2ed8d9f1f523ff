import { Particulars } from '@tw/ui';
import type { ReactNode } from 'react';

/** A form as it was filled in. */
export function AnswerList({ answers }: { answers: { label: string; value: ReactNode }[] }) {
  return <Particulars of={Object.fromEntries(answers.map(({ label, value }) => [label, value]))} />;
}
