import { parseRegion } from '@tw/notice-reader';
import { Refusal } from '@tw/server-platform';
import { distinct, findProvince } from '@tw/vocabulary';

// A source or a correction can name a city that the list of divisions lacks.
const fullCity = /(市|自治州|盟|区|县)$/;

function fullRegion(written: string) {
  const [first = '', second, ...more] = written.split('/').map((part) => part.trim());
  const named = findProvince(first);
  if (named && second === undefined) return named;
  if (named && more.length === 0 && fullCity.test(second ?? '')) return `${named}/${second}`;

  const { province, city, county } = parseRegion(second ?? first, named);
  const isCity =
    city && !county && more.length === 0 && (second === undefined || province === named);
  if (isCity) return `${province}/${city}`;
  throw new Refusal('badInput', `没有“${written}”这个省份或城市，请写成“浙江省”或“浙江省/杭州市”`);
}

/** 浙江 as 浙江省 and 杭州 as 浙江省/杭州市. A name that no notice can have is refused. */
export const fullRegions = (written: string[]) => distinct(written.map(fullRegion));
