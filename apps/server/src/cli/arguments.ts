import { day } from '@tw/vocabulary';
import { InvalidArgumentError } from 'commander';
import type { z } from 'zod';

/** A commander parser from a schema. A value that does not fit is a wrong call, which exits with 2. */
export const parsedBy =
  <Schema extends z.ZodType>(schema: Schema, expected: string) =>
  (value: string): z.output<Schema> => {
    const result = schema.safeParse(value);
    if (!result.success) throw new InvalidArgumentError(`It must be ${expected}.`);
    return result.data;
  };

export const dayArgument = parsedBy(day, 'a date such as 2026-03-05');
