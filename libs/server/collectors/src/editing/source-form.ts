import { isDeepStrictEqual } from 'node:util';
import type { SourceForm } from '@tw/contract-intake';
import { messageOf, Refusal } from '@tw/server-platform';
import { findProvince } from '@tw/vocabulary';
import { hasRules, parseSourceSettings, type SourceSettings } from '../sources/source-kinds';

type Loose = Record<string, unknown>;

/** The settings that have a field of their own in the form, and the one that staff never set. */
const ownFields = [
  'label',
  'province',
  'everyMinutes',
  'quietHours',
  'delaySeconds',
  'contact',
  'publicOnly',
];

const readingIn = (settings: object) =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => !ownFields.includes(key)));

export const provinceIn = ({ province }: Loose) =>
  typeof province === 'string' ? findProvince(province) : null;

export const formOf = (name: string, settings: SourceSettings): SourceForm => ({
  name,
  label: settings.label,
  province: provinceIn(settings),
  everyMinutes: settings.everyMinutes,
  quietHours: settings.quietHours,
  delaySeconds: 'delaySeconds' in settings ? settings.delaySeconds : null,
  contact: ('contact' in settings && settings.contact) || null,
  reading: hasRules(settings.type) ? JSON.stringify(readingIn(settings), null, 2) : null,
});

const filled = (fields: Loose) =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== null && value !== undefined),
  );

function siteReading(text: string | null | undefined) {
  let given: unknown;
  try {
    given = JSON.parse(text ?? '');
  } catch (error) {
    const line = /line (\d+)/.exec(messageOf(error))?.[1];
    const where = line ? `第 ${line} 行附近的` : '';
    throw new Refusal('badInput', `读取规则不是有效的 JSON，请检查${where}引号、逗号和括号`);
  }
  const reading = Object(given) as Loose;
  if (!hasRules(reading.type)) throw new Refusal('badInput', '读取规则只能描述网站，不能是文件夹');
  return reading;
}

/**
 * The settings that a form stands for. A site is kept out of the server's own network, unless the
 * operator added it by command and staff have left the way it is read alone.
 */
export function settingsOf(form: Partial<SourceForm>, stored?: SourceSettings) {
  const { label, province, everyMinutes, quietHours, delaySeconds, contact } = form;
  const shared = { label, everyMinutes, quietHours };
  if (stored && !hasRules(stored.type))
    return parseSourceSettings({ ...stored, ...filled(shared), province: province ?? undefined });

  const reading = siteReading(form.reading);
  const isOperators =
    stored &&
    !('publicOnly' in stored && stored.publicOnly) &&
    isDeepStrictEqual(reading, readingIn(stored));
  return parseSourceSettings({
    ...reading,
    ...filled({ ...shared, province, delaySeconds, contact }),
    publicOnly: isOperators ? undefined : true,
  });
}
