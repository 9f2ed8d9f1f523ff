import type { FieldError } from 'react-hook-form';
import type { z } from 'zod';

/** Messages by field, or by a path with dots. */
export type Faults = Record<string, string | false | null | undefined>;

const unworded = '\0';

/** A fault that the schema has no words for is left to the server, which has zod's Chinese. */
export function faultsOf(schema: z.ZodType | undefined, input: unknown) {
  const faults: Faults = {};
  const issues = schema?.safeParse(input, { error: () => unworded }).error?.issues ?? [];
  for (const { path, message } of issues)
    if (message !== unworded) faults[path.join('.')] ??= message;
  return faults;
}

/** Gives each fault to the input that its path names, or else to the whole form. */
export function placeFaults(form: Element | null, faults: Faults[]) {
  const inputs = [...(form?.querySelectorAll('[name]') ?? [])];
  const shown = new Set(inputs.map((input) => input.getAttribute('name')));
  const errors: Record<string, FieldError> = {};
  for (const [path, message] of faults.flatMap((some) => Object.entries(some))) {
    const name = path.split('.').find((step) => shown.has(step)) ?? 'root';
    if (message) errors[name] ??= { type: 'validate', message };
  }
  return errors;
}
