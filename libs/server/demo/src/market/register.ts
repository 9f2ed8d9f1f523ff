import { grouped } from '@tw/vocabulary';
import { firmsIn, places } from './cast';
import { trades } from './trades';

/** The qualifications of the invented firms in one province, for set-up from a name to find. */
export function inventRegister() {
  const kindsOfFirm = [...grouped(trades, ({ firmType }) => firmType).values()];
  return places.slice(0, 1).flatMap((place) =>
    kindsOfFirm.flatMap(([{ firmType, works }]) =>
      works
        ? firmsIn(place, firmType).map((firm, at) => ({
            企业名称: firm,
            资质名称: works.qualification,
            资质等级: works.grades[at % works.grades.length],
          }))
        : [],
    ),
  );
}
