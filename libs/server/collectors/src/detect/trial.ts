import { OperatorError } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import { problem } from '../problems';
import { CollectorStop } from '../readers/collector';
import type { PoliteClient } from '../readers/polite-client';
import { fillText } from '../readers/template';
import { kindOf, parseSourceSettings } from '../sources/source-kinds';

const lookBackDays = 180;
const listsTried = 3;

/** The stop that some work ends in, as a value. */
export async function stopIn<Result>(work: () => Result | Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof CollectorStop) return error;
    throw error;
  }
}

/** Settings that a page led to are checked as `sources add` checks them. */
export function collectorOf(given: unknown, client: PoliteClient) {
  try {
    const settings = parseSourceSettings(given);
    const collector = kindOf(settings).reader?.(settings, client);
    if (!collector) throw new OperatorError(`A ${settings.type} has no lists.`);
    return collector;
  } catch (error) {
    throw error instanceof OperatorError
      ? new CollectorStop('layout', problem('badSettings', { message: error.message }))
      : error;
  }
}

/** The newest rows of a site. A run asks day by day, but today may be a quiet one. */
export async function newestRows(settings: object, client: PoliteClient, now: number) {
  const window = { from: now - lookBackDays * dayMs, to: now + dayMs };
  const widened = JSON.stringify(settings).replace(
    /\{(from|to)(:[^{}"]+)?\}/g,
    (placeholder) => fillText(placeholder, window) ?? '',
  );
  const collector = collectorOf(JSON.parse(widened), client);
  for (const list of collector
    .lists({ startedAt: now, previousStartedAt: null })
    .slice(0, listsTried)) {
    const { links } = await list.page(1);
    if (links.length > 0) return links;
  }
  throw new CollectorStop('layout', problem('emptyLists'));
}
