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
import { isRow } from '../files/entry';
import { declaredColumns } from './declared-columns';
import { awardsOf, candidatesOf, listOf } from './offers';
import { type RowFields, scalarText } from './row-fields';

const parsed = <Term>(text: string | undefined, parse: (text: string) => Term | null) =>
  (text && parse(text)) || undefined;

/** A column of types may hold a trade (政府采购) or a method (公开招标), which says nothing of the stage. */
function kindOf(label: string) {
  const kind = parseKind(label);
  const namesNoStage =
    /^(..)?采购$/.test(label) || (parseMethod(label) !== null && !/公[告示]/.test(label));
  return (kind === 'tender' && namesNoStage) || (kind === 'other' && label !== kind) ? null : kind;
}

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

/** What a row's columns state, besides its title, address, date, body and region. */
export function factColumns(fields: RowFields, title: string): RecordColumns {
  const kind = parsed(fields.line('kind'), kindOf);
  const amount = fields.amount('amount');
  const isResult =
    fields.find('winners') !== undefined ||
    /^(award|contract)$/.test(kind ?? parseKind(title) ?? '');
  const award = fields.amount('award') ?? (isResult ? amount : undefined);
  const budget = fields.amount('budget') ?? (isResult ? undefined : amount);
  const awards = awardsOf(fields, award);
  const lotTotal =
    awards.every(({ priceFen }) => priceFen) &&
    awards.reduce((sum, { priceFen }) => sum + (priceFen ?? 0), 0);
  const [person = null, phone = null] = [fields.line('contactPerson'), fields.code('contactPhone')];

  const declared = declaredColumns(fields);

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
      documents: untilEndOfDay(fields.date('documentsDeadline')),
      bids: fields.date('deadline'),
      ...declared.deadlines,
    }),
    requirements: unlessEmpty({ qualifications: unlessEmpty(qualificationsOf(fields)) }),
    candidates: unlessEmpty(candidatesOf(fields)),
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
