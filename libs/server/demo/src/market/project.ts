import { dayMs, hourMs, minuteMs, shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';
import { agentsIn, coinedName, firmsIn, ownerIn, places } from './cast';
import { diceFor, type Dice } from './dice';
import { trades } from './trades';

const quarters = ['片区', '新区', '园区', '街区'];
const phases = ['', '', '', '（一期）', '（二期）'];

/** Offices publish and open bids on weekdays. */
function weekdayFrom(midnight: number) {
  const weekday = new Date(midnight + 8 * hourMs).getUTCDay();
  return midnight + ({ 0: 1, 6: 2 }[weekday] ?? 0) * dayMs;
}

function inventDates(dice: Dice, tenderDay: number) {
  const officeHours = (midnight: number) => midnight + dice.whole(8 * 60, 18 * 60) * minuteMs;
  const firstDeadline =
    weekdayFrom(tenderDay + dice.whole(20, 26) * dayMs) + dice.oneOf([9, 9.5, 14]) * hourMs;
  const amended = dice.chance(0.3);
  const bidsClose = firstDeadline + (amended ? 7 * dayMs : 0);
  const openingDay = startOfShanghaiDay(shanghaiDay(bidsClose));
  const awardDay = weekdayFrom(openingDay + dice.whole(5, 9) * dayMs);

  return {
    approved: officeHours(tenderDay - dice.whole(90, 160) * dayMs),
    intended: officeHours(tenderDay - dice.whole(30, 50) * dayMs),
    tendered: officeHours(tenderDay),
    documentsClose: weekdayFrom(tenderDay + 7 * dayMs) + 17 * hourMs,
    firstDeadline,
    amended: amended ? officeHours(tenderDay + dice.whole(3, 6) * dayMs) : null,
    bidsClose,
    listed: officeHours(openingDay + dayMs),
    awarded: officeHours(awardDay),
    signed: officeHours(weekdayFrom(awardDay + dice.whole(10, 20) * dayMs)),
  };
}

/** Everything about one procurement, from which each of its documents is written. */
export function inventProject(tenderDay: number, serial: number) {
  const dice = diceFor(Math.round(tenderDay / dayMs) * 10_000 + serial);
  const place = dice.favouringFirst(places);
  const county = dice.oneOf(place.counties);
  const trade = dice.favouringFirst(trades);
  const [low, high] = trade.budgetWan;
  const size = dice.between(0, 1);
  const budgetYuan = Math.round(low * (high / low) ** size * 100) * 100;
  const site = `${coinedName(dice.whole(0, 131))}${dice.oneOf(quarters)}`;
  const subject = `${county}${site}${dice.oneOf(trade.subjects)}${dice.oneOf(phases)}`;

  return {
    number: `DEMO-${shanghaiDay(tenderDay).replaceAll('-', '')}-${String(serial + 1).padStart(3, '0')}`,
    subject,
    name: `${subject}${trade.work}`,
    place,
    county,
    address: `${place.province}${place.city}${county}${site}`,
    trade,
    grade: trade.works?.grades[Math.floor(size * trade.works.grades.length)],
    owner: ownerIn(place, county, trade.sector),
    agent: dice.favouringFirst(agentsIn(place)),
    budgetYuan,
    depositYuan: Math.min(800_000, Math.ceil((budgetYuan * 0.015) / 10_000) * 10_000),
    days: 60 + 30 * Math.round(size * 18),
    consortiumAllowed: dice.chance(0.25),
    announcedEarly: dice.chance(0.55),
    failed: dice.chance(0.06),
    /** In the order of their rank. */
    offers: dice.severalOf(firmsIn(place, trade.firmType), 3).map((firm) => ({
      firm,
      priceYuan: Math.round(budgetYuan * dice.between(0.88, 0.99) * 100) / 100,
    })),
    dates: inventDates(dice, tenderDay),
  };
}

export type Project = ReturnType<typeof inventProject>;
