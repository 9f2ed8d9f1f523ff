import { type DetailLayout, type ListLayout, wrongSelectorIn } from '@tw/server-intake';
import { OperatorError } from '@tw/server-platform';
import type { z } from 'zod';

interface Fault {
  /** The setting, as a dotted path. */
  at: string;
  en: string;
  zh: string;
}

/** Wrong settings, in English for the command line and in Chinese for staff. */
export class SettingsFault extends OperatorError {
  readonly zh: string;

  constructor(faults: Fault[]) {
    const listed = faults.map(({ at, en }) => `${at || 'settings'}: ${en}`).join('; ');
    super(`The source's settings are wrong (${listed}).`);
    this.zh = faults.map(({ at, zh }) => (at ? `“${at}”${zh}` : zh)).join('；');
  }
}

/** The options of a schema's `refine`. */
export const saying = (en: string, zh: string) => ({ message: en, params: { zh } });

const typeNames: Record<string, string> = {
  string: '文字',
  number: '数字',
  int: '整数',
  boolean: '真假值',
  array: '方括号括起的列表',
};

const unitOf = (origin: string) => ({ string: ' 个字', array: ' 项' })[origin] ?? '';

/** zod's own Chinese names types in English. */
function inChinese(issue: z.core.$ZodIssue) {
  switch (issue.code) {
    case 'invalid_type':
      return `必须填写，且应为${typeNames[issue.expected] ?? '花括号括起的对象'}`;
    case 'unrecognized_keys':
      return `含有未知的设置“${issue.keys.join('”“')}”`;
    case 'too_small':
      return `至少为 ${issue.minimum}${unitOf(issue.origin)}`;
    case 'too_big':
      return `至多为 ${issue.maximum}${unitOf(issue.origin)}`;
    case 'invalid_format':
      return issue.format === 'url' ? '应为以 http:// 或 https:// 开头的网址' : '格式不对';
    case 'custom':
      return String(issue.params?.zh ?? '取值不对');
    default:
      return '未填写，或不是可用的取值';
  }
}

export const faultIn = ({ issues }: z.ZodError) =>
  new SettingsFault(
    issues.map((issue) => ({ at: issue.path.join('.'), en: issue.message, zh: inChinese(issue) })),
  );

export async function checkSelectors(list: ListLayout, detail: DetailLayout) {
  const at = await wrongSelectorIn(list, detail);
  if (at)
    throw new SettingsFault([{ at, en: 'is not a CSS selector', zh: '不是有效的 CSS 选择器' }]);
}
