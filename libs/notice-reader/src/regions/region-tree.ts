import { areaList } from '@vant/area-data';

export interface RegionNode {
  /** The six-digit division code. */
  code: string;
  name: string;
  children: RegionNode[];
}

export interface Region {
  province: string | null;
  city: string | null;
  county: string | null;
}

const nodes = (names: Record<string, string>) =>
  Object.entries(names).map(([code, name]): RegionNode => ({ code, name, children: [] }));

function buildTree(): RegionNode[] {
  const provinces = nodes(areaList.province_list);
  const cities = nodes(areaList.city_list);
  const byCode = new Map([...provinces, ...cities].map((node) => [node.code, node]));
  const provinceOf = (code: string) => byCode.get(`${code.slice(0, 2)}0000`);
  const isGrouping = ({ name }: RegionNode) => name === '县' || name.includes('直辖');

  for (const city of cities) if (!isGrouping(city)) provinceOf(city.code)?.children.push(city);
  for (const county of nodes(areaList.county_list)) {
    const city = byCode.get(`${county.code.slice(0, 4)}00`);
    const province = provinceOf(county.code);
    if (city?.name === '县') province?.children[0]?.children.push(county);
    else (city && !isGrouping(city) ? city : province)?.children.push(county);
  }
  return provinces;
}

/**
 * Provinces, their cities and their counties. A municipality is its own one city (北京市, 北京市,
 * 朝阳区), and a county that its province runs directly stands as a city (湖北省, 仙桃市).
 */
export const regionTree: readonly RegionNode[] = buildTree();
