import { entryNames } from '@tw/contract-bid-desk';
import { builderDiscipline, builderGrade, titleLevel, type StaffMember } from '@tw/vocabulary';
import { expiryColumn } from '../expiry';
import { saveStanding } from '../use-company';
import { answerChoices, choicesOf, fromAnswer, toAnswer } from './answers';
import type { EditedKind } from './list-panel';

type Builder = StaffMember['builder'][number];
type Values = Omit<StaffMember, 'builder' | 'safetyB'> &
  Record<Builder['grade'], Builder['discipline'][]> & { safetyB: string };

const disciplines = Object.fromEntries(
  builderDiscipline.options.map((name) => [name, name.replace('工程', '')]),
);
const heldAt = (builder: Builder[], wanted: Builder['grade']) =>
  builder.filter(({ grade }) => grade === wanted).map(({ discipline }) => discipline);

export const people: EditedKind<StaffMember, Values> = {
  list: 'people',
  noun: '人员',
  purpose: '登记建造师和技术负责人，就能知道每个项目可以派谁。',
  blank: { name: '', builder: [], safetyB: null, title: null, expiresOn: null, busyUntil: null },
  nameOf: entryNames.people,
  save: saveStanding,
  example: '林青禾\t市政、建筑\t一级\t有\t高级工程师\t2028/6/30',
  columns: [
    { title: '姓名', cell: ({ name }) => name },
    {
      title: '建造师',
      wraps: true,
      cell: ({ builder }) =>
        builder.map(({ grade, discipline }) => `${grade}${disciplines[discipline]}`).join('、') ||
        null,
    },
    { title: 'B证', cell: ({ safetyB }) => (safetyB === null ? null : safetyB ? '有' : '无') },
    { title: '职称', cell: ({ title }) => title },
    expiryColumn,
    { title: '在建至', cell: ({ busyUntil }) => busyUntil },
  ],
  fields: [
    { name: 'name', label: '姓名', required: true, hint: '同名的请加以区分，如“张伟（市政）”' },
    { name: '一级', label: '一级建造师', kind: 'choices', choices: disciplines },
    { name: '二级', label: '二级建造师', kind: 'choices', choices: disciplines },
    {
      name: 'safetyB',
      label: 'B证',
      kind: 'choice',
      half: true,
      choices: answerChoices('有', '无'),
    },
    {
      name: 'title',
      label: '职称',
      kind: 'choice',
      half: true,
      nullable: true,
      choices: choicesOf([...titleLevel.options, '无']),
    },
    { name: 'expiresOn', label: '有效期至', kind: 'date', half: true, nullable: true },
    {
      name: 'busyUntil',
      label: '在建至',
      kind: 'date',
      half: true,
      nullable: true,
      hint: '没有在建项目的留空',
    },
  ],
  toValues: ({ builder, safetyB, ...rest }) => ({
    ...rest,
    safetyB: toAnswer(safetyB),
    一级: heldAt(builder, '一级'),
    二级: heldAt(builder, '二级'),
  }),
  toEntry: ({ 一级, 二级, safetyB, ...rest }) => ({
    ...rest,
    safetyB: fromAnswer(safetyB),
    builder: builderGrade.options.flatMap((grade) =>
      ({ 一级, 二级 })[grade].map((discipline) => ({ discipline, grade })),
    ),
  }),
};
