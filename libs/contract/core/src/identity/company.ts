import { heldQualification, type HeldQualification } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';
import { edit } from '../calls/edit';
import { isCreditCode } from './credit-code';
import { companyName } from './fields';

/** What tells one of a company's qualifications from the others. */
export const heldName = ({ name }: HeldQualification) => name.normalize('NFKC').replace(/\s/g, '');

export const maxHeldQualifications = 100;

export const companyInfo = z.object({
  name: z.string().nullable(),
  logo: z.string().nullable(),
  creditCode: z.string().nullable(),
  qualifications: z.array(heldQualification),
  /** The company says that its licences and sub-types are all among its qualifications. */
  licencesListed: z.boolean(),
});

export type CompanyInfo = z.output<typeof companyInfo>;

export const getCompanyInfo = call({
  method: 'GET',
  path: '/workbench/api/center/getCompanyInfo',
  summary: "The main account's company",
  access: 'member',
  output: companyInfo,
});

export const updateCompanyInfo = edit({
  method: 'POST',
  path: '/workbench/api/center/updateCompanyInfo',
  summary: 'Changes the fields that are given; for a main account only',
  access: 'member',
  input: z
    .object({
      name: companyName,
      creditCode: z
        .string()
        .trim()
        .toUpperCase()
        .max(18, '统一社会信用代码应为 18 位')
        .refine(isCreditCode, '统一社会信用代码有误，请对照营业执照核对')
        .nullable(),
      qualifications: z
        .array(heldQualification)
        .max(maxHeldQualifications, `最多登记 ${maxHeldQualifications} 项资质`),
      licencesListed: z.boolean(),
    })
    .partial(),
  merges: { lists: { qualifications: heldName } },
  output: companyInfo,
});
