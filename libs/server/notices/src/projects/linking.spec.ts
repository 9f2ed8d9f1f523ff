import { dayMs } from '@tw/vocabulary';
import fc from 'fast-check';
import { linkProjects, type Linkable } from './linking';
import { numberKeyOf, titleKeyOf } from './subject';

type Given = Partial<Linkable> & { day?: number; no?: string };

const linkable = (
  { title = '青禾镇污水管网工程招标公告', day = 0, no, ...rest }: Given,
  id: number,
): Linkable => ({
  id,
  collection: 'notice',
  kind: 'tender',
  title,
  publishedAt: day * dayMs,
  province: null,
  city: null,
  buyer: null,
  titleKey: titleKeyOf(title),
  numberKey: numberKeyOf(no ?? null),
  ...rest,
});

const idsOf = (notices: Linkable[]) =>
  linkProjects(notices)
    .map((project) => project.map(({ id }) => id).sort())
    .sort();
const projects = (...given: Given[]) => idsOf(given.map(linkable));
const [one, two] = [[[0, 1]], [[0], [1]]];

it('links by a number whatever the titles and dates, unless the buyers conflict', () => {
  const first = { no: 'QH-2026-012', buyer: '青禾镇人民政府' };
  const later = { no: 'QH-2026-012', title: '管网施工合同公告', day: 400 };
  expect(projects(first, later)).toEqual(one);
  expect(projects(first, { ...later, buyer: '白沙镇人民政府' })).toEqual(two);
  expect(projects({ no: '无' }, { ...later, no: '无' })).toEqual(two);
});

it('links by the title without its kind words, within 180 days', () => {
  const title = '青禾镇污水管网工程中标结果公告';
  expect(projects({}, { title, day: 180 })).toEqual(one);
  expect(projects({}, { title, day: 181 })).toEqual(two);
});

it('needs known buyers and regions to agree on a title', () => {
  expect(projects({ buyer: '青禾镇人民政府' }, { buyer: '云川县青禾镇人民政府' })).toEqual(one);
  expect(projects({ buyer: '青禾镇人民政府' }, { buyer: '白沙镇人民政府' })).toEqual(two);
  expect(projects({ province: '江苏省' }, { province: '江苏省', city: '南京市' })).toEqual(one);
  expect(
    projects({ province: '江苏省', city: '苏州市' }, { province: '江苏省', city: '南京市' }),
  ).toEqual(two);
});

it('lets no notice without a buyer bridge two buyers', () => {
  expect(
    projects({ buyer: '青禾镇人民政府' }, { day: 1 }, { buyer: '白沙镇人民政府', day: 2 }),
  ).toEqual([[0, 1], [2]]);
});

it('takes one title awarded under two numbers as two purchases, unless one is a re-tender', () => {
  const award = {
    kind: 'award',
    title: '办公设备采购中标公告',
    buyer: '青禾中学',
    no: 'QH-101',
  } as const;
  expect(projects(award, { ...award, no: 'QH-207', day: 40 })).toEqual(two);
  expect(
    projects(award, { ...award, no: 'QH-207', day: 40, title: '办公设备采购（二次）中标公告' }),
  ).toEqual(one);
});

it('keeps an approval out of a procurement', () => {
  expect(projects({}, { collection: 'approval' })).toEqual(two);
});

it('finds the same projects in any order', () => {
  const given = fc.record({
    title: fc.constantFrom('青禾路工程招标公告', '青禾路工程中标公告', '白沙桥工程招标公告'),
    day: fc.nat(400),
    no: fc.constantFrom(undefined, 'QH-101', 'QH-102'),
    buyer: fc.constantFrom(null, '青禾镇政府', '白沙镇政府'),
  });
  fc.assert(
    fc.property(fc.array(given, { maxLength: 9 }), (all) => {
      const notices = all.map(linkable);
      expect(idsOf(notices.toReversed())).toEqual(idsOf(notices));
    }),
    { seed: 4 },
  );
});
