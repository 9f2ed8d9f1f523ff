import type { SearchFacets } from '@tw/contract';
import { provinces, regionLabel } from '@tw/vocabulary';
import { ChoiceToggles, FilterRow } from './choice-row';
import { choicesOf, valuesIn } from './choices';
import type { FilterProps } from './filter-props';

const provincesShown = 11;
const citiesShown = 12;

const provinceOf = (region: string) => region.split('/')[0] ?? region;
/** No facet counts these. */
const isCounty = (region: string) => region.split('/').length > 2;

/** The provinces with the most results, and the cities once the query keeps to one province. */
export function RegionRows({ query, onChange, facets }: FilterProps & { facets: SearchFacets }) {
  const { regions } = query;
  const chosen = [...new Set(regions.map(provinceOf))];
  const offered = valuesIn(facets.provinces).slice(0, provincesShown);
  const only =
    chosen.length === 1 ? provinces.find((province) => province === chosen[0]) : undefined;
  const chosenCities = regions.filter((region) => region !== only);
  const cities = valuesIn(facets.cities)
    .filter((city) => provinceOf(city) === only)
    .slice(0, citiesShown);

  const withCitiesKept = (province: string) =>
    chosen.includes(province)
      ? regions.filter((region) => provinceOf(region) === province)
      : [province];

  return (
    <>
      <FilterRow label="省份">
        <ChoiceToggles
          choices={choicesOf([...offered, ...chosen], facets.provinces, regionLabel)}
          value={chosen}
          onChange={(next) => onChange({ ...query, regions: next.flatMap(withCitiesKept) })}
        />
      </FilterRow>
      {only && cities.length > 1 && (
        <FilterRow label="城市">
          <ChoiceToggles
            choices={choicesOf([...cities, ...chosenCities], facets.cities, regionLabel).map(
              (choice) => (isCounty(choice.value) ? { ...choice, count: undefined } : choice),
            )}
            value={chosenCities}
            onChange={(next) => onChange({ ...query, regions: next.length > 0 ? next : [only] })}
          />
        </FilterRow>
      )}
    </>
  );
}
