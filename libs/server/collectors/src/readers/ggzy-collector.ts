import { regionTree } from '@tw/notice-reader';
import { ggzyDetail, webAddress } from '@tw/server-intake';
import { findProvince, provinceNames } from '@tw/vocabulary';
import { z } from 'zod';
import { problem } from '../problems';
import { type Collector, CollectorStop, type ListPage, type NoticeList } from './collector';
import { daysOfPass } from './days-of-pass';
import { fetchNotice, unexpectedPage } from './fetched-page';
import { isSameSite, type PoliteClient } from './polite-client';

const province = z.string().refine((name) => findProvince(name) !== null, 'is not a province');

export const ggzySettings = z.strictObject({
  type: z.literal('ggzy'),
  address: z.url({ protocol: /^https?$/ }),
  /** Every mainland province, where empty. */
  provinces: z.array(province).max(40).default([]),
  /** Central enterprises' notices in place of the provinces'. */
  central: z.boolean().optional(),
  /** Works: tenders, results and clarifications. */
  stages: z
    .array(z.string().regex(/^\d{4}$/))
    .min(1)
    .max(20)
    .default(['0101', '0104', '0105']),
  /** How many days the first pass covers, today included. */
  firstDays: z.number().int().min(1).max(90).default(2),
});

const listPath = '/information/pubTradingInfo/getTradList';
const reachablePages = 50;
/** The production corps has a code of its own on this site. */
const corps = { code: '66', province: '新疆维吾尔自治区' };

const replyCodes = { tooFrequent: 800, tooWide: 804, captcha: 829 };

const envelope = z.object({
  code: z.coerce.number(),
  message: z.string().nullish(),
  data: z.unknown().optional(),
});
const listing = z.object({
  total: z.number(),
  size: z.number().positive(),
  current: z.number(),
  records: z.array(
    z.object({
      title: z.string(),
      url: z.string(),
      publishTime: z.string().nullish(),
      provinceText: z.string().nullish(),
    }),
  ),
});

function parseEnvelope(text: string) {
  try {
    return envelope.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

function readGgzyList(text: string, url: string, number: number): ListPage {
  const reply = parseEnvelope(text);
  if (!reply && text.trimStart().startsWith('{"'))
    throw new CollectorStop('partial', problem('breaksOff', { url }));
  if (!reply) throw unexpectedPage(url, text.replace(/<[^<>]*>/g, ''), problem('noJson', { url }));
  const { code, message } = reply;
  if (code === replyCodes.tooWide) return { links: [], last: true, cutOff: true };
  if (code === replyCodes.tooFrequent)
    throw new CollectorStop('throttled', problem('tooFrequent', { url }));
  if (code === replyCodes.captcha) throw new CollectorStop('captcha', problem('captcha', { url }));
  if (code !== 200)
    throw new CollectorStop('unreachable', problem('errorCode', { url, code, message }));
  const { data } = listing.safeParse(reply.data);
  if (!data) throw new CollectorStop('layout', problem('otherShape', { url }));

  const left = Math.max(0, data.total - (number - 1) * data.size);
  const due = Math.min(data.size, left);
  const rows = data.records.length;
  if (rows < due)
    throw new CollectorStop('partial', problem('fewRows', { url, page: number, rows, due }));
  if ((due > 0 && data.current !== number) || (number > 1 && data.total === 0))
    throw new CollectorStop('partial', problem('otherPage', { url, page: number }));
  const links = data.records.map((record) => {
    const address = webAddress(record.url, url);
    if (!address) throw new CollectorStop('layout', problem('noLinks', { url }));
    return {
      title: record.title,
      url: address,
      publishedAt: record.publishTime ?? undefined,
      province: findProvince(record.provinceText ?? '') ?? undefined,
    };
  });
  // The total itself stops at what the pages can show, so a full last page means that there is more.
  const cutOff = left >= data.size && number >= reachablePages;
  return { links, last: cutOff || left <= data.size, cutOff, total: data.total };
}

/** The division codes below a province. A municipality has districts in their place. */
function citiesOf(provinceCode: string) {
  const cities = regionTree.find(({ code }) => code === provinceCode)?.children ?? [];
  return (cities.length === 1 ? cities.flatMap(({ children }) => children) : cities).map(
    ({ code }) => code,
  );
}

/** Collects the national platform in slices of one day, province and stage, since a list shows only 50 pages. */
export function createGgzyCollector(
  settings: z.output<typeof ggzySettings>,
  client: PoliteClient,
): Collector {
  const url = new URL(listPath, settings.address).href;
  const wanted = settings.provinces.map(findProvince);
  const provinceCodes = [...Object.entries(provinceNames), [corps.code, corps.province] as const]
    .filter(([code, name]) => (wanted.length === 0 ? Number(code) < 70 : wanted.includes(name)))
    .map(([code]) => `${code}0000`);
  const codes = settings.central ? ['central'] : provinceCodes;

  const slice = (day: string, code: string, stage: string, city?: string): NoticeList => ({
    name: `${day} province ${code} stage ${stage}${city ? ` city ${city}` : ''}`,
    day,
    parts: () => citiesOf(code).map((each) => slice(day, code, stage, each)),
    async page(number: number) {
      const form = new URLSearchParams({
        SOURCE_TYPE: settings.central ? '2' : '1',
        DEAL_TIME: '06',
        TIMEBEGIN: day,
        TIMEEND: day,
        ...(!settings.central && { DEAL_PROVINCE: code }),
        ...(city && { DEAL_CITY: city }),
        DEAL_CLASSIFY: stage.slice(0, 2),
        DEAL_STAGE: stage,
        PAGENUMBER: String(number),
      });
      const text = await client.page(url, form);
      if (text === null) throw new CollectorStop('layout', problem('listGone', { url }));
      return readGgzyList(text, url, number);
    },
  });

  return {
    // The order within a day is not known, and provinces pass their notices on late.
    newestFirst: false,
    lists: (pass) =>
      daysOfPass(pass, settings.firstDays).flatMap((day) =>
        codes.flatMap((code) => settings.stages.map((stage) => slice(day, code, stage))),
      ),
    isElsewhere: (link) => !isSameSite(link.url, url),
    notice: async (link) =>
      isSameSite(link.url, url)
        ? fetchNotice(client, link, ggzyDetail, link.url.replace('/html/a/', '/html/b/'))
        : link,
  };
}
