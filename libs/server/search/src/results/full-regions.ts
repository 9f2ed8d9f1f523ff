import { parseRegion, regionTree } from '@tw/notice-reader';
import { Refusal } from '@tw/server-platform';
import { distinct, findProvince, grouped } from '@tw/vocabulary';

// A source or a correction can name a city that the list of divisions lacks.
const fullCity = /(市|自治州|盟|区|县)$/;

const counties = grouped(
  regionTree.flatMap((province) =>
    province.children.flatMap((city) =>
      city.children.map((county) => [province.name, city.name, county.name] as const),
    ),
  ),
  ([, , county]) => county,
);

/** A county by its whole name. Many have namesakes, which the parts before it must tell apart. */
function fullCounty(written: string) {
  const parts = written.split('/').map((part) => part.trim());
  const found = (counties.get(parts.pop() ?? '') ?? []).filter(([province, city]) =>
    parts.every(
      (part) => findProvince(part) === province || (part.length > 1 && city.startsWith(part)),
    ),
  );
  return found.length === 1 ? found[0]?.join('/') : undefined;
}

function fullRegion(written: string) {
  const [first = '', second, ...more] = written.split('/').map((part) => part.trim());
  const named = findProvince(first);
  if (named && second === undefined) return named;
  const inCounty = fullCounty(written);
  if (inCounty) return inCounty;
  if (named && more.length === 0 && fullCity.test(second ?? '')) return `${named}/${second}`;

  const { province, city, county } = parseRegion(second ?? first, named);
  const isCity =
    city && !county && more.length === 0 && (second === undefined || province === named);
  if (isCity) return `${province}/${city}`;
  throw new Refusal(
    'badInput',
    `无法确定“${written}”是哪里，请写成“浙江省”“浙江省/杭州市”或“浙江省/杭州市/余杭区”`,
  );
}

/** 浙江 as 浙江省 and 杭州 as 浙江省/杭州市. A name that no notice can have is refused. */
export const fullRegions = (written: string[]) => distinct(written.map(fullRegion));
