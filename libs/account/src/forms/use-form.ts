import { failureMessage, isFailure } from '@tw/api';
import type { Seen } from '@tw/contract';
import { datesAreReal } from '@tw/ui';
import { useState, type SyntheticEvent } from 'react';
import type { z } from 'zod';

type Faults = Partial<Record<string, string>>;

interface Options<Schema extends z.ZodType, Values> {
  /** A call's own input, so that the browser and the server refuse alike. */
  schema: Schema;
  initial: Values;
  toInput?: (values: Values) => unknown;
  /** `seen` holds, for each field that was typed into, the value that the typing replaced. */
  onSubmit: (input: z.output<Schema>, values: Values, seen: Seen) => Promise<unknown>;
}

/** Text fields checked against a schema. A form library would not fit the sign-in page's size budget. */
export function useForm<Schema extends z.ZodType, Values extends Record<string, string>>({
  schema,
  initial,
  toInput = (values) => values,
  onSubmit,
}: Options<Schema, Values>) {
  const [typed, setTyped] = useState<Partial<Values>>({});
  const [replaced, setReplaced] = useState<Partial<Values>>({});
  const [faults, setFaults] = useState<Faults>({});
  const [failure, setFailure] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const values: Values = { ...initial, ...typed };

  /** Undefined puts the initial value back. */
  function set(name: keyof Values & string, value: string | undefined) {
    setTyped(({ [name]: _replaced, ...others }) => ({
      ...(others as Partial<Values>),
      ...(value !== undefined && { [name]: value }),
    }));
    setReplaced((earlier) => ({ [name]: initial[name], ...earlier }));
    setFaults((shown) => ({ ...shown, [name]: undefined }));
  }

  /** Checks `input`, marks the fields at fault, and shows why `work` failed. True if it did not. */
  async function attempt<Step extends z.ZodType>(
    step: Step,
    input: unknown,
    work: (checked: z.output<Step>) => Promise<unknown>,
  ) {
    const { data, error } = step.safeParse(input);
    const issues = (error?.issues ?? []).map(
      ({ path, message }) => [String(path[0]), message] as const,
    );
    setFaults(Object.fromEntries([...issues].reverse()));
    setFailure(issues.find(([name]) => !(name in initial))?.[1] ?? null);
    if (error) return false;
    try {
      await work(data);
      return true;
    } catch (thrown) {
      setFailure(
        (isFailure(thrown) && thrown.kind === 'refused' && thrown.message) ||
          failureMessage(thrown),
      );
      return false;
    }
  }

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (busy || !datesAreReal(event.currentTarget)) return;
    setBusy(true);
    const seen = toInput({ ...initial, ...replaced }) as Seen;
    await attempt(schema, toInput(values), (input) => onSubmit(input, values, seen));
    setBusy(false);
  }

  /** Shows what is stored again. */
  function reset() {
    setTyped({});
    setReplaced({});
  }

  const field = (name: keyof Values & string) => ({
    name,
    value: values[name] ?? '',
    fault: faults[name],
    onChange: (value: string) => set(name, value),
  });

  return { values, field, set, reset, attempt, submit, failure, busy };
}

export type FieldState = ReturnType<ReturnType<typeof useForm>['field']>;
