import { parseTime, toPrintedReading } from '@tw/notice-reader';
import { noNotes, readNotices, type Row, rowsInput } from '@tw/server-intake';
import { dayMs, shanghaiDay, shanghaiIso } from '@tw/vocabulary';
import type { Entry } from '../presets/preset';
import { type Collector, CollectorStop, type Link } from '../readers/collector';
import { createPoliteClient } from '../readers/polite-client';
import { sampledNotices, type Visit } from '../sources/source-kind';
import { findSource } from './find-source';
import { type Finding, finding, wordsOf } from './findings';
import { knownSiteAt, knownSites } from './known-site';
import { collectorOf, stopIn } from './trial';

/** A few requests, at about the pace at which a browser opens a page. */
const pauseMs = 250;
const staleDays = 60;

/** A notice whose page fails is shown as the list gave it, with a warning. */
async function firstNotices(collector: Collector, links: Link[], now: number) {
  const rows: Row[] = [];
  const warnings: Finding[] = [];
  for (const link of links.slice(0, sampledNotices)) {
    const read = await stopIn(() => collector.notice(link));
    const [row, fault] = read instanceof CollectorStop ? [link, read.problem] : [read];
    if (!row.html) warnings.push(finding('noBody', { title: link.title, fault }));
    rows.push(row);
  }
  const readings = [];
  for await (const reading of readNotices([rowsInput('detected', rows)], {}, now, noNotes()))
    readings.push(reading);
  return { readings, warnings };
}

function dateWarnings(instants: (number | null)[], now: number) {
  const newest = Math.max(...instants.map((instant) => instant ?? 0));
  if (newest === 0) return [finding('undated')];
  return newest < now - staleDays * dayMs ? [finding('stale', { day: shanghaiDay(newest) })] : [];
}

const refused = (reason: Finding) => ({
  settings: null,
  rows: [],
  readings: [],
  warnings: [],
  reason: wordsOf(reason),
});

type Needs = Omit<Visit, 'allowedNetworks'> & Partial<Visit> & { sites?: Entry[] };

/**
 * Works out how to collect the list at an address, and reads its first notices. Nothing is stored.
 * With `allowedNetworks`, no request reaches any other part of the server's own network.
 */
export async function detectSource(address: string, needs: Needs) {
  const url = URL.canParse(address.trim()) ? new URL(address.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    return refused(finding('notAnAddress'));

  const known = knownSiteAt(url, needs.sites ?? knownSites);
  if (known && !known.preset.open) return refused(finding('closed', known.preset));

  const now = needs.now();
  const client = createPoliteClient({ ...needs, delayMs: pauseMs });
  const found = await stopIn(async () => {
    const source = await findSource(url, { client, now, known });
    return 'code' in source
      ? source
      : { ...source, collector: collectorOf(source.settings, client) };
  });
  if (found instanceof CollectorStop) return refused(finding('stopped', found.problem));
  if ('code' in found) return refused(found);

  const { settings, links, collector } = found;
  const listed = known ? [finding('inCatalogue', known.preset)] : [];
  const instants = links.map(({ publishedAt }) => parseTime(publishedAt ?? ''));
  const { readings, warnings } = await firstNotices(collector, links, now);
  return {
    settings,
    rows: links.map(({ title, url }, index) => ({
      title,
      url,
      publishedAt: instants[index] ? shanghaiIso(instants[index]) : null,
    })),
    readings,
    warnings: [...found.warnings, ...dateWarnings(instants, now), ...warnings, ...listed].map(
      wordsOf,
    ),
    reason: undefined,
  };
}

/** A detection as the command line prints it. */
export const printedDetection = (found: Awaited<ReturnType<typeof detectSource>>) => ({
  ...found,
  readings: found.readings.map(toPrintedReading),
  warnings: found.warnings.map(({ en }) => en),
  reason: found.reason?.en,
});
