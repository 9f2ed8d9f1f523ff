/** Regions are provinces (江苏省), cities (江苏省/南京市) and counties. None means the whole country. */
const isIn = (area: string, region: string) => region === area || region.startsWith(`${area}/`);

export const regionsIn = (regions: string[], area: string) =>
  regions.filter((region) => isIn(area, region));

export const outside = (regions: string[], area: string) =>
  regions.filter((region) => !isIn(area, region));

/** An area replaces its own parts, and narrows whatever it is a part of. Choosing it again clears it. */
export const toggleArea = (regions: string[], area: string) =>
  regions.includes(area)
    ? outside(regions, area)
    : [...outside(regions, area).filter((region) => !isIn(region, area)), area];
