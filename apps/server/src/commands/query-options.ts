import { collection, findProvince, noticeKind, noticeQuery, type Collection } from '@tw/vocabulary';
import { InvalidArgumentError, type Command } from 'commander';
import { z } from 'zod';
import { dayArgument, parsedBy } from '../cli/arguments';

export interface QueryOptions {
  any?: string[];
  not?: string[];
  ignore?: string[];
  title?: boolean;
  province?: string[];
  kind?: string[];
  collection?: Collection;
  from?: string;
  to?: string;
}

const wordLimit = 100;
const word = parsedBy(z.string().trim().min(1).max(100), 'a word of 1 to 100 characters');
const province = parsedBy(
  z.string().transform(findProvince).pipe(z.string()),
  'a province, such as 江苏 or 江苏省',
);

const each =
  (parse: (value: string) => string) =>
  (value: string, earlier: string[] = []) => {
    if (earlier.length === wordLimit)
      throw new InvalidArgumentError(`At most ${wordLimit} may be given.`);
    return [...earlier, parse(value)];
  };

/** The words and filters of a command that selects notices. */
export const withQueryOptions = (command: Command) =>
  command
    .argument('[words...]', 'words that must all occur', each(word))
    .option('--any <word>', 'at least one of these must occur', each(word))
    .option('--not <word>', 'none of these may occur in the title', each(word))
    .option('--ignore <phrase>', 'a phrase inside which a word does not count', each(word))
    .option('--title', 'look for the words in titles only')
    .option('--province <name>', 'keep to these provinces', each(province))
    .option(
      '--kind <kind>',
      noticeKind.options.join(', '),
      each(parsedBy(noticeKind, `one of ${noticeKind.options.join(', ')}`)),
    )
    .option(
      '--collection <name>',
      'notice (the default), approval or proposed',
      parsedBy(collection, 'notice, approval or proposed'),
    )
    .option('--from <date>', 'published on or after this day', dayArgument)
    .option('--to <date>', 'published on or before this day', dayArgument);

export const queryFromOptions = (keywords: string[] | undefined, options: QueryOptions) =>
  noticeQuery.parse({
    keywords,
    anyWords: options.any,
    notWords: options.not,
    ignoredPhrases: options.ignore,
    scope: options.title ? 'title' : 'full',
    regions: options.province,
    kinds: options.kind && [...new Set(options.kind)],
    collection: options.collection,
    publishedFrom: options.from,
    publishedTo: options.to,
  });
