import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sourcePresets } from '@tw/server-collectors';
import { startCollectors, startLocalSite } from '@tw/server-collectors/testing';

/** What a local copy of a site answers. Its first request that is not for robots.txt is the list's. */
interface Copy {
  /** The day on which the replies were saved. */
  day: string;
  list: string;
  notice(path: string): string;
}

export const savedIn = (folder: string) => (file: string) =>
  readFileSync(join(folder, file), 'utf8');

export function presetNamed(name: string) {
  const settings = sourcePresets[name];
  if (!settings) throw new Error(`There is no preset named ${name}.`);
  return settings;
}

const text =
  '<p>本项目已具备招标条件，现邀请合格的投标人参加，详见招标文件及其附件中的各项要求。</p>';

/** Stands in for a notice that was not saved, in the shape of every preset that is checked. */
export const someNotice = (path: string) =>
  /\.[sj]?html?$/.test(path)
    ? `<html><body><div id="mycontent" class="vF_detail_content ewb-trade-right article-info"><div id="infoContentM">${text}</div></div></body></html>`
    : JSON.stringify({
        data: { content: text, htmlcontent: text },
        result: { data: { content: text } },
      });

/** Collects one page of a source's first list from a local copy, into a store of its own. */
export async function collectCopy(settings: ReturnType<typeof presetNamed>, copy: Copy) {
  const t = await startCollectors({ now: `${copy.day}T23:00:00+08:00` });
  let listPath: string | undefined;
  const site = await startLocalSite((path) => {
    if (path === '/robots.txt') return undefined;
    listPath ??= path;
    return path === listPath ? copy.list : copy.notice(path);
  });
  const onePage =
    settings.type === 'ggzy'
      ? { stages: ['0104'], firstDays: 1 }
      : {
          lists: (settings.lists as unknown[] | undefined)?.slice(0, 1),
          maxPages: 1,
          ...(settings.type === 'json' && { firstDays: 1 }),
        };
  const { sources } = t.collectors;
  await sources.save('copy', { ...settings, ...onePage, address: site.address });
  await sources.setEnabled('copy', true);
  const run = await sources.collect('copy');

  const stored = await t.notices.matchablesAfter(0, 100);
  const printed = await t.notices.printed(stored.map(({ id }) => id));
  const notices = printed.map((notice) => ({
    ...notice,
    path: notice.url?.replace(site.address, ''),
    text: stored.find(({ id }) => id === notice.id)?.text ?? '',
  }));
  return { run, notices };
}
