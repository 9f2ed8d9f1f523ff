/** Regions are provinces (江苏省) and cities (江苏省/南京市). None means the whole country. */
const isIn = (province: string) => (region: string) => region.split('/')[0] === province;

export const regionsIn = (regions: string[], province: string) => regions.filter(isIn(province));

const outside = (regions: string[], province: string) =>
  regions.filter((region) => !isIn(province)(region));

/** The whole province replaces its cities; choosing it again clears it. */
export const toggleProvince = (regions: string[], province: string) =>
  regions.includes(province)
    ? outside(regions, province)
    : [...outside(regions, province), province];

/** A city narrows its province to the chosen cities. */
export function toggleCity(regions: string[], province: string, city: string) {
  const region = `${province}/${city}`;
  if (regions.includes(region)) return regions.filter((other) => other !== region);
  return [...regions.filter((other) => other !== province), region];
}
