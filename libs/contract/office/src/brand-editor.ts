import { call, edit, forAdministrators } from '@tw/contract';
import { id, instant, optionalLine, requiredLine } from '@tw/vocabulary';
import { z } from 'zod';

const telephone = (name: string) =>
  requiredLine(name, 20)
    .overwrite((typed) => typed.normalize('NFKC').replace(/\p{Cf}/gu, ''))
    .regex(/^\+?\d[\d -]{3,}\d$/, `${name}只能含数字、空格和连字符`);

export const updateBrand = edit({
  ...forAdministrators,
  method: 'PUT',
  path: '/workbench/backend/brand',
  audit: 'brand.update',
  summary: "Replaces the brand's settings",
  input: z.object({
    name: requiredLine('名称', 20),
    tagline: optionalLine('宣传语', 60),
    phone: telephone('服务热线'),
    landLine: telephone('固定电话'),
    footerText: optionalLine('页脚文字', 100),
    filingNumber: optionalLine('备案号', 50),
    constructionCourse: z.boolean(),
  }),
  merges: { labels: { phone: '服务热线' } },
});

const section = z.object({
  heading: requiredLine('每一节的标题', 100),
  paragraphs: z.array(requiredLine('段落', 5000)).min(1, '每一节都要有正文').max(200),
});

export const publishTerms = call({
  ...forAdministrators,
  method: 'POST',
  path: '/workbench/backend/terms',
  audit: 'terms.publish',
  summary:
    'Publishes new service terms: with 30 days of notice, or at once where there is no member yet',
  input: z.object({
    title: requiredLine('标题', 100),
    sections: z.array(section).min(1, '请填写条款正文').max(200),
  }),
  output: z.object({ version: id, effectiveAt: instant }),
});
