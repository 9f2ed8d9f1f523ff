export { checkFacts } from './checks/check-facts';
export { checkTimes } from './checks/check-times';
export { demandOfList, qualificationsNamedBy } from './demands/named-qualifications';
export { plannedMonthsIn } from './deadlines/planned-months';
export { emptyFacts } from './empty-facts';
export { type GateSetting, readGates } from './gates/read-gates';
export { type PrintedReading, toPrintedReading } from './printed-reading';
export {
  holdingsAmong,
  parseQualification,
  qualificationFamilies,
} from './qualifications/qualification-names';
export { type NoticeSource, type Reading, readerVersion, readNotice } from './read-notice';
export { type Region, type RegionNode, regionTree } from './regions/region-tree';
export { parseRegion } from './regions/region-vote';
export { parseIndustry } from './terms/industries';
export { parseKind } from './terms/kinds';
export { parseMethod } from './terms/methods';
export { parseWorkType } from './terms/work-types';
export {
  type AmountUnit,
  amountUnitIn,
  namesForeignCurrency,
  parseAmount,
  type Price,
} from './values/amounts';
export { maskIdNumbers } from './values/id-numbers';
export { lotNumber } from './values/lot-names';
export { splitConsortium } from './values/consortia';
export { parseTime } from './values/times';
