import type { Qualification } from '@tw/contract';
import {
  isContractorQualification,
  qualificationsIn,
} from '../qualifications/qualification-mentions';
import { type Found, placed } from '../sheet/found';
import type { Sheet } from '../sheet/sheet';
import { lotName } from '../values/lot-names';

const anchor = /[特一二三壹贰貳叁参123甲乙丙][)\]】]?级|承包资质|综合类?资质/g;
const reach = 60;
const mostAnchors = 150;
const either = /或(?!者?其?以上)|\//;
const both = /同时|并且|且|及(?!其?以上)|和|与/;
const oneOfList = /(?:之一|任一|任意一)[^。]*$/;

/** The stretches of the dense text that may name a qualification, joined where they overlap. */
function stretches(sheet: Sheet): { from: number; to: number }[] {
  const found: { from: number; to: number }[] = [];
  for (const hit of sheet.find(anchor).slice(0, mostAnchors)) {
    const before = sheet.before(hit, reach);
    const from =
      hit.from - before.length + Math.max(before.lastIndexOf('。'), before.lastIndexOf(';')) + 1;
    const last = found.at(-1);
    if (last && from <= last.to) last.to = hit.to + reach / 2;
    else found.push({ from, to: hit.to + reach / 2 });
  }
  return found;
}

const lineOf = (name: string) =>
  isContractorQualification({ name }) ? '施工' : (/监理|设计|勘察/.exec(name)?.[0] ?? name);

/** Whether a bidder needs only one of two qualifications, given the words between and before them. */
function areAlternatives(between: string, before: string, isSameLine: boolean): boolean {
  // Each lot has its own requirement, and a bidder needs only that of the lot that it wants.
  if (/标段/.test(between) || lotName.test(between)) return true;
  const link = between.replace(/\([^()]*\)/g, '').slice(-40);
  if (link.includes('同时') || link.includes('并且')) return false;
  if (either.test(link) && between.length < 60) return isSameLine || !both.test(link);
  return (
    isSameLine &&
    !both.test(link) &&
    (oneOfList.test(before) || (between.length < 16 && !before.includes('同时')))
  );
}

export function readQualifications(sheet: Sheet): Found<Qualification>[] {
  const found: Found<Qualification>[] = [];
  let previous: { to: number; name: string; group: number } | null = null;
  let groups = 0;
  for (const stretch of stretches(sheet)) {
    for (const { name, grade, isTerse, from: first, to: last } of qualificationsIn(
      sheet.dense.slice(stretch.from, stretch.to),
    )) {
      const [from, to] = [stretch.from + first, stretch.from + last];
      const known = found.find(
        ({ value }) => value.name === name && (value.grade === grade || !grade || isTerse),
      );
      const between = sheet.dense.slice(previous?.to, Math.max(from, 0)).slice(-600);
      const before = sheet.dense.slice(Math.max(0, from - 150), from);
      const joins: boolean =
        previous !== null &&
        areAlternatives(between, before, lineOf(previous.name) === lineOf(name));
      const group: number = known?.value.group ?? (joins && previous ? previous.group : groups++);
      if (!known) found.push(placed({ name, grade, group }, sheet.spanOf(from, to)));
      previous = { to, name, group };
    }
  }
  return found.filter(
    ({ value }) =>
      value.grade ?? !found.some((other) => other.value.name === value.name && other.value.grade),
  );
}
