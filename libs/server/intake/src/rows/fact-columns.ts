import {
  parseIndustry,
  parseKind,
  parseMethod,
  parseQualification,
  parseRegion,
  parseWorkType,
} from '@tw/notice-reader';
import type { RecordColumns } from '@tw/server-notices';
import { dayMs, minuteMs, shanghaiIso, type Qualification } from '@tw/vocabulary';
import { wordsIn } from '../columns/name-words';
import { isRow } from '../files/entry';
import { kindOf } from './cell-values';
import { declaredColumns } from './declared-columns';
import { awardsOf, candidatesOf, listOf, rankedOf, rankOf } from './offers';
import { type RowFields, scalarText } from './row-fields';

const parsed = <Term>(text: string | undefined, parse: (text: string) => Term | null) =>
  (text && parse(text)) || undefined;

/** The finest place that agrees with the province's own column. */
export function regionOf(
  fields: RowFields,
  division: string | undefined,
  givenProvince: string | undefined,
) {
  const stated = parsed(fields.line('province'), parseRegion);
  const known = stated?.province ?? givenProvince ?? null;
  const town = [fields.line('city'), fields.line('county')];
  const places = [town.join(''), ...town, fields.line('region'), division]
    .filter((text): text is string => Boolean(text))
    .map((text) => parseRegion(text, known))
    .filter(({ province }) => province !== null && province === (stated?.province ?? province));
  const found =
    places.find(({ city }) => city) ??
    places[0] ??
    (stated?.province ? stated : { province: known });
  return Object.fromEntries(Object.entries(found).filter(([, name]) => name !== null));
}

/** Names joined by 或 are alternatives. */
function qualificationsOf(fields: RowFields): Qualification[] {
  return listOf(fields.find('qualifications')?.value ?? [], /[;；、\n]|且/).flatMap(
    (item, group) => {
      const text = isRow(item)
        ? [item.name, item.grade].map(scalarText).join('')
        : (scalarText(item) ?? '');
      const alternatives = text
        .split(/或(?!以上)/)
        .flatMap((each) => parseQualification(each) ?? []);
      return alternatives
        .filter(({ name, grade }) => grade ?? /承包|监理|设计|勘察/.test(name))
        .map((each) => ({ ...each, group }));
    },
  );
}

/** Documents can be had all through their last day. */
const untilEndOfDay = (instant: number | undefined) =>
  instant !== undefined && shanghaiIso(instant).includes('T00:00:00')
    ? instant + dayMs - minuteMs
    : instant;

const unlessEmpty = <Value extends object>(value: Value) =>
  Object.values(value).some((part) => part !== undefined) ? value : undefined;

/** Crawlers often label all that they find a call for bids, so a title that names another stage outweighs it. */
function kindIn(fields: RowFields, title: string) {
  const kind = parsed(fields.line('kind'), kindOf);
  const ending = kind === 'tender' && /.{0,12}(公[告示]|意向)(?=\P{sc=Han}*$)/u.exec(title)?.[0];
  const named = ending && parseKind(title);
  return named && named !== 'other' && named === parseKind(ending) ? named : kind;
}

/** What a row's columns state, besides its title, address, date, body and region. */
export function factColumns(fields: RowFields, title: string): RecordColumns {
  const kind = kindIn(fields, title);
  const amount = fields.amount('amount');
  const isResult =
    (fields.find('winners') ?? fields.find('rank')) !== undefined ||
    /^(award|contract)$/.test(kind ?? parseKind(title) ?? '');
  const price = fields.amount('award') ?? (isResult ? amount : undefined);
  const rank = rankOf(fields.line('rank') ?? '');
  // A ranked row is one firm's offer, and only the first has won.
  const award = rank === null || (rank === 1 && fields.find('winners')) ? price : undefined;
  const budget = fields.amount('budget') ?? (isResult ? undefined : amount);
  const awards = (rank ?? 1) === 1 ? awardsOf(fields, award) : [];
  const lotTotal =
    awards.every(({ priceFen }) => priceFen) &&
    awards.reduce((sum, { priceFen }) => sum + (priceFen ?? 0), 0);
  const [person = null, phone = null] = [fields.line('contactPerson'), fields.code('contactPhone')];

  const declared = declaredColumns(fields);
  const documents = fields.date('documentsDeadline', { atEnd: true });
  const bids = fields.date('deadline', { atEnd: true });
  // An end that does not say of what, and is that of the documents, is no time for bids.
  const isOfBids = () =>
    wordsIn(fields.find('deadline')?.name ?? '').some((word) => /^(submit|bid)$/.test(word));

  return {
    ...declared,
    kind,
    industry: parsed(fields.line('industry'), parseIndustry),
    workType: parsed(fields.line('workType'), parseWorkType),
    method: parsed(fields.line('method'), parseMethod),
    projectNo: fields.code('projectNo'),
    buyer: fields.line('buyer'),
    budgetFen: budget?.fen ?? undefined,
    deadlines: unlessEmpty({
      documents: untilEndOfDay(documents),
      bids: bids !== documents || isOfBids() ? bids : undefined,
      ...declared.deadlines,
    }),
    requirements: unlessEmpty({ qualifications: unlessEmpty(qualificationsOf(fields)) }),
    candidates: unlessEmpty(rank === null ? candidatesOf(fields) : rankedOf(fields, rank, price)),
    awards: unlessEmpty(awards),
    awardFen: award?.fen ?? (lotTotal || undefined),
    awardRate: award?.rate ?? undefined,
    contacts:
      (person ?? phone)
        ? [{ role: 'buyer', person, phone, email: null, address: null }]
        : undefined,
    stage: fields.line('stage'),
    projectType: fields.line('projectType'),
  };
}
