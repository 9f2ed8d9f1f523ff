import type { ProvinceCoverage } from '@tw/contract-intake';
import { findProvince, provinceNames } from '@tw/vocabulary';
import { catalogue, sourcePresets } from '../presets/catalogue';
import { hasTitlesOnly, isBehind, type Site, siteKey } from './coverage';
import type { Source } from './health';
import { kindOf } from './source-kinds';

type Reach = Partial<Record<'type' | 'central' | 'provinces' | 'province', unknown>>;

const mainland = Object.entries(provinceNames).flatMap(([code, name]) =>
  Number(code) < 70 ? name : [],
);
/** A site with notices of more provinces than this is one of the whole country. */
const mostProvinces = 3;

/** The provinces that a site's settings name. The national platform is read province by province. */
function provincesIn({ type, central, provinces, province }: Reach) {
  const named = [provinces ?? province ?? []]
    .flat()
    .flatMap((name) => findProvince(String(name)) ?? []);
  return named.length === 0 && type === 'ggzy' && !central ? mainland : named;
}

const keyOf = (host: string | null, { central }: Reach) => `${siteKey(host)} ${Boolean(central)}`;

const knownSites = catalogue.map(({ name, label, address, province, open }) => {
  const host = address && new URL(address).hostname;
  const reach = sourcePresets[name] ?? { province };
  return { name, label, host, open, key: keyOf(host, reach), provinces: provincesIn(reach) };
});

/** For each of these provinces, and then the whole country: the sites that are read, and the known ones that are not. */
export function provinceCoverage(
  wanted: string[] | null,
  sources: Source[],
  sites: Site[],
  now: number,
): ProvinceCoverage[] {
  const running = sources.flatMap((source) => {
    const { name, enabled, settings } = source;
    const host = kindOf(settings).host(settings);
    if (!enabled || host === null) return [];
    const key = keyOf(host, settings);
    const seen = sites.find((site) => siteKey(site.host) === siteKey(host))?.provinces ?? [];
    const named = provincesIn(settings);
    const implied =
      knownSites.find((site) => site.key === key)?.provinces ??
      (seen.length > mostProvinces ? [] : seen);
    const whenWell = hasTitlesOnly(source) ? ('titles' as const) : ('covered' as const);
    const state = isBehind(source, now) ? ('late' as const) : whenWell;
    return {
      name,
      label: settings.label,
      host,
      key,
      state,
      provinces: named.length > 0 ? named : implied,
    };
  });

  return [...(wanted ?? mainland), null].map((province) => {
    const serves = ({ provinces }: { provinces: string[] }) =>
      province === null ? provinces.length === 0 : provinces.includes(province);
    const read = running.filter(serves);
    const unread = knownSites
      .filter(serves)
      .filter(({ name, key }) => !read.some((one) => one.key === key || one.name === name))
      .map((site) => ({
        ...site,
        state: site.open ? ('uncovered' as const) : ('closed' as const),
      }));
    return { province, sources: [...read, ...unread] };
  });
}
