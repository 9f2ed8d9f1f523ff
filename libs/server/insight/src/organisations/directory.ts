import type { ListedOrganisation, OrganisationFilter } from '@tw/contract-insight';
import type { Notices } from '@tw/server-notices';
import { distinct, partyRole } from '@tw/vocabulary';
import type { CensusReader } from '../blocks/census';
import { orNull } from '../blocks/figures';
import { largest } from '../blocks/order-statistics';
import { within, type Reach } from '../reach';
import { trackRecordsOf, type TrackRecords } from './track-records';

const keptScopes = 4;

const rolesIn = ({ roles }: TrackRecords, id: number) =>
  partyRole.options.filter((_, bit) => (roles[id] ?? 0) & (1 << bit));

function listed(records: TrackRecords, id: number, name = ''): ListedOrganisation {
  const wins = records.wins[id] ?? 0;
  return {
    id,
    name,
    roles: rolesIn(records, id),
    notices: records.notices[id] ?? 0,
    wins,
    winsWithoutAmount: wins - (records.pricedWins[id] ?? 0),
    awardFen: orNull(records.awardFen[id]),
    sharedFen: orNull(records.sharedFen.get(id)),
    latestAt: records.latestAt[id] || null,
  };
}

const sorted = (values: (string | null)[]) =>
  distinct(values).sort(new Intl.Collator('zh').compare);

export function createDirectory({ organisations: repository }: Notices, readCensus: CensusReader) {
  const summed = new Map<string, Promise<TrackRecords>>();
  let summedAt = 0;

  /** Summed once for a reach and a region, until a notice changes. */
  async function recordsIn(reach: Reach, region?: string) {
    const census = await readCensus();
    if (summedAt !== census.revision) summed.clear();
    summedAt = census.revision;
    const key = JSON.stringify([reach, region]);
    const records = summed.get(key) ?? trackRecordsOf(census, reach, region);
    summed.set(key, records);
    for (const old of [...summed.keys()].slice(0, -keptScopes)) summed.delete(old);
    return records;
  }

  async function list(filter: OrganisationFilter, reach: Reach) {
    const { name, qualification, region, role, minWins = 0, sort, page, size } = filter;
    const records = await recordsIn(reach, region);
    // A firm that only a register knows is listed too, unless a filter asks about its notices.
    const registered = region ? [] : await repository.registered();
    const length = registered.reduce((most, id) => Math.max(most, id + 1), records.notices.length);
    const marked = (ids: number[]) => {
      const marks = new Uint8Array(length);
      for (const id of ids) marks[id] = 1;
      return marks;
    };
    const isRegistered = marked(registered);
    const isNamed = name ? marked(await repository.named(name)) : null;
    const holds = qualification ? marked(await repository.holding(qualification)) : null;
    const roleBit = role ? 1 << partyRole.options.indexOf(role) : 0;

    const { notices, roles, wins, [sort]: sortedBy } = records;
    const figures = new Float64Array(length).fill(NaN);
    let total = 0;
    for (let id = 1; id < length; id++) {
      const known = notices[id] || isRegistered[id];
      if (!known || isNamed?.[id] === 0 || holds?.[id] === 0) continue;
      if (((roles[id] ?? 0) & roleBit) !== roleBit || (wins[id] ?? 0) < minWins) continue;
      figures[id] = sortedBy[id] || 0;
      total++;
    }
    const ids = largest(figures, page * size).slice((page - 1) * size);
    const names = await repository.namesOf(ids);
    return { total, items: ids.map((id) => listed(records, id, names.get(id))) };
  }

  async function options(reach: Reach) {
    const census = await readCensus();
    const { province, city } = census.columns;
    const counts = within(census, reach);
    const met = new Uint8Array(census.labels.all.length);
    for (let id = 0; id < province.length; id++)
      if (counts(id)) met[province[id] ?? 0] = met[city[id] ?? 0] = 1;
    // A municipality is its own city, and is offered once.
    const regions = census.labels.all.filter(
      (name, at) => met[at] && !/^(.+)\/\1$/.test(`${name}`),
    );
    return { regions: sorted(regions), qualifications: sorted(await repository.qualifications()) };
  }

  return { list, options };
}

export type Directory = ReturnType<typeof createDirectory>;
