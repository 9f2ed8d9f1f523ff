import type { PastedList } from '@tw/contract-bid-desk';
import { parseRegion } from '@tw/notice-reader';
import {
  findProvince,
  heldQualification,
  pastJob,
  staffMember,
  standing,
  type StaffMember,
} from '@tw/vocabulary';
import { builderGradesIn, disciplinesIn, readBuilder } from './cells';

export type Entry = Record<string, unknown>;
export type Complain = (field: string, why: string) => void;

const text = (value: unknown) => (typeof value === 'string' ? value : '');

/** Makes a row's cells an entry, where one field takes several cells or one cell several fields. */
export const entryMakers: Record<PastedList, (cells: Entry, complain: Complain) => Entry> = {
  qualifications({ name, grade, ...rest }) {
    const [, bare = text(name), own] =
      /^(.+?)[\s/(（]*([特一二三四五壹贰叁甲乙丙丁]级|不分等级)[)）]?(?:资质)?$/.exec(text(name)) ??
      [];
    const level = text(grade) || own;
    return { ...rest, name: bare, ...(level && { grade: level === '不分等级' ? null : level }) };
  },

  people({ discipline, grade, ...rest }, complain) {
    const words = `${text(discipline)} ${text(grade)}`.normalize('NFKC').trim();
    const builder = readBuilder(words);
    if (builder || !words) return { ...rest, ...(builder && { builder }) };
    if (disciplinesIn(words).length === 0)
      complain('discipline', '应为建造师的专业，如市政公用工程');
    else if (builderGradesIn(words).length === 0) complain('grade', '应为一级或二级');
    else complain('grade', '看不出是哪个专业的几级建造师，请每个专业写一行');
    return rest;
  },

  pastWork(cells, complain) {
    // With no headers, this is how two columns of days that were taken the wrong way round show.
    if (cells.completedOn && text(cells.completedOn) < text(cells.signedOn))
      complain('completedOn', '早于签约日期，请核对这两列');
    return cells;
  },

  registrations({ province: written, city: writtenCity, ...rest }, complain) {
    const named = findProvince(text(written));
    const place = parseRegion(text(written) + text(writtenCity), named);
    const province = named ?? place.province;
    // A municipality is its own city.
    const city = place.province === province && place.city !== province ? place.city : null;
    if (!province) complain('province', '应为省份或城市');
    else if (writtenCity && !city && !province.endsWith('市'))
      complain('city', `不是${province}的城市`);
    return { ...rest, province: province ?? '', city };
  },
};

export const entryShapes = {
  qualifications: heldQualification.partial(),
  people: staffMember.partial(),
  pastWork: pastJob.partial(),
  registrations: standing.shape.registrations.element.partial(),
};

/** Someone with a row for each discipline. The first registration to end, and the last job, count. */
export function samePerson(first: Partial<StaffMember>, next: Partial<StaffMember>): Entry {
  const ends = (field: 'expiresOn' | 'busyUntil') =>
    [first[field], next[field]].filter(Boolean).sort();
  const all = [...(first.builder ?? []), ...(next.builder ?? [])];
  const builder = [...new Map(all.map((one) => [one.discipline + one.grade, one])).values()];
  const [expiresOn, busyUntil] = [ends('expiresOn').at(0), ends('busyUntil').at(-1)];
  return {
    ...next,
    ...first,
    ...(builder.length > 0 && { builder }),
    ...(expiresOn && { expiresOn }),
    ...(busyUntil && { busyUntil }),
  };
}
