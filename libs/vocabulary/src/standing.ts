import { z } from 'zod';
import { optionalLine, requiredLine } from './lines';
import { day, fen } from './shapes';

/** The ten disciplines of a 注册建造师. */
export const builderDiscipline = z.enum([
  '建筑工程',
  '公路工程',
  '铁路工程',
  '民航机场工程',
  '港口与航道工程',
  '水利水电工程',
  '矿业工程',
  '市政公用工程',
  '通信与广电工程',
  '机电工程',
]);

/** From the highest down, as are the titles and the credit grades. */
export const builderGrade = z.enum(['一级', '二级']);
export const titleLevel = z.enum(['正高级', '高级', '中级', '初级']);
export const creditGrade = z.enum(['AAA', 'AA', 'A', 'B', 'C', 'D']);

/** Someone who can lead a job. The name is the key: two namesakes are told apart in it. */
export const staffMember = z.object({
  name: requiredLine('姓名', 30),
  /** Empty for a technical lead who is no 建造师. */
  builder: z.array(z.object({ discipline: builderDiscipline, grade: builderGrade })).max(10),
  /** 安全生产考核合格证 B 证. */
  safetyB: z.boolean().nullable(),
  title: z.enum([...titleLevel.options, '无']).nullable(),
  /** The last day on which the registration is valid. */
  expiresOn: day.nullable(),
  /** The last day of the job in hand; null for someone who is free. */
  busyUntil: day.nullable(),
});
export type StaffMember = z.output<typeof staffMember>;

/** What the size of a job is measured in: area, length, daily capacity, voltage and so on. */
export const sizeUnit = z.enum(['平方米', '公里', '米', '吨/日', '立方米', '千伏', '层', '亩']);
export const workSize = z.object({ value: z.number().positive(), unit: sizeUnit });
export type WorkSize = z.output<typeof workSize>;

/** A job that the company has done. */
export const pastJob = z.object({
  name: requiredLine('项目名称', 120),
  /** In the company's words, such as 市政 给水厂. It is read together with the name. */
  kind: optionalLine('工程类别', 60),
  amountFen: fen.nullable(),
  size: workSize.nullable(),
  /** The day of its contract, by which some notices count. */
  signedOn: day.nullish(),
  /** The day of its acceptance (竣工验收). */
  completedOn: day.nullable(),
  /** The name of the person who led it. */
  manager: optionalLine('项目经理', 30).nullable(),
});
export type PastJob = z.output<typeof pastJob>;

/**
 * What a company has besides its qualifications. Null and an empty list mean "not entered", which
 * leaves a gate 待核 and never fails it.
 */
export const standing = z.object({
  people: z.array(staffMember).max(500, '人员不能超过 500 名'),
  pastWork: z.array(pastJob).max(1000, '业绩不能超过 1000 项'),
  safetyLicence: z.object({ held: z.boolean(), expiresOn: day.nullable() }).nullable(),
  /** Where the company is at home or has registered (备案): a province's full name, perhaps with a city's. */
  registrations: z
    .array(
      z.object({
        province: requiredLine('省份', 20),
        city: optionalLine('城市', 30).nullable(),
        expiresOn: day.nullable(),
      }),
    )
    .max(200, '备案不能超过 200 项'),
  credit: z.object({
    /** On no list of defaulters (失信被执行人, 黑名单), and with no bad record in force. */
    clean: z.boolean().nullable(),
    grade: creditGrade.nullable(),
  }),
});
export type Standing = z.output<typeof standing>;

export const noStanding: Standing = {
  people: [],
  pastWork: [],
  safetyLicence: null,
  registrations: [],
  credit: { clean: null, grade: null },
};

/** From this many days before its end, a certificate is marked and its company is reminded. */
export const expiryWarningDays = 90;
