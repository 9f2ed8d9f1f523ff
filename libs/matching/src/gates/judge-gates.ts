import {
  byOutlook,
  creditGrade,
  gate,
  shanghaiDay,
  type Fit,
  type Gate,
  type GateAsks,
  type GateCheck,
  type GateFinding,
  type Standing,
} from '@tw/vocabulary';
import type { Ask } from '../eligibility/demand';
import type { Holdings } from '../eligibility/holdings';
import { judge, judgeLot } from '../eligibility/judge';
import { check, notEntered, unreadChecks, worstOf } from './checks';
import { judgeWork } from './past-work';
import { judgePerson, reaches } from './people';

/** All that a company is judged by. */
export type Bidder = Holdings & { standing: Standing };

type Judged = Omit<GateFinding, 'gate'>;

function plainly(checks: GateCheck[], unread: string[]): Judged {
  const all = [...checks, ...unreadChecks(unread)];
  return { result: worstOf(all), checks: all, serving: [] };
}

const validOn = (asks: string, expiresOn: string | null, day: string) =>
  check(asks, !expiresOn || expiresOn >= day, expiresOn ? `有效期至 ${expiresOn}` : '已登记');

function licenceCheck({ safetyLicence: own }: Standing, day: string) {
  const asks = '有效的安全生产许可证';
  if (!own) return notEntered(asks);
  return own.held ? validOn(asks, own.expiresOn, day) : check(asks, false, '无');
}

function creditChecks(
  ask: NonNullable<GateAsks['credit']>,
  { credit: { clean, grade } }: Standing,
) {
  const [record, least] = ['无失信或不良记录', `信用 ${ask.grade} 级以上`];
  const checks: GateCheck[] = [];
  if (ask.clean)
    checks.push(
      clean === null ? notEntered(record) : check(record, clean, clean ? '无记录' : '有记录'),
    );
  if (ask.grade)
    checks.push(
      grade
        ? check(least, reaches(creditGrade.options, grade, ask.grade), grade)
        : notEntered(least),
    );
  return checks;
}

/** A place that is not listed is not entered: only a registration that lapses fails. */
function registrationChecks(
  ask: NonNullable<GateAsks['localRegistration']>,
  { registrations }: Standing,
  day: string,
) {
  if (ask.unread.length > 0) return [];
  const asks = `在${ask.city ?? ask.province}注册或备案`;
  const checks = registrations
    .filter(
      ({ province, city }) =>
        province === ask.province && (!ask.city || (city && ask.city.startsWith(city))),
    )
    .map(({ expiresOn }) => validOn(asks, expiresOn, day));
  return [checks.find(({ result }) => result === 'met') ?? checks[0] ?? notEntered(asks)];
}

/** Each gate of one lot. `at` is when bids close, else now. */
export function judgeGates(asks: GateAsks, standing: Standing, at: number): GateFinding[] {
  const day = shanghaiDay(at);
  const { projectManager, technicalLead, safetyLicence, pastWork, credit, localRegistration } =
    asks;
  const builders = standing.people.filter(({ builder }) => builder.length > 0);
  const manager = projectManager && judgePerson(projectManager, builders, standing, day);
  // The only possible manager cannot be the technical lead too.
  const [taken] = manager?.serving.length === 1 ? manager.serving : [];
  const others = standing.people.filter(({ name }) => name !== taken);
  const lead = technicalLead && judgePerson(technicalLead, others, standing, day);
  // A list of 建造师 alone says nothing of the company's engineers.
  if (lead?.result === 'failed' && builders.length === standing.people.length)
    lead.result = 'unknown';

  // The law asks the licence of every builder, so silence does not pass a firm that lacks it.
  const licence = licenceCheck(standing, day);
  const unlicensed =
    projectManager?.builder && licence.result === 'failed'
      ? plainly([check('安全生产许可证（公告未写明）', null, licence.has)], [])
      : null;

  const judged: Record<Gate, Judged | null> = {
    projectManager: manager,
    technicalLead: lead,
    safetyLicence: safetyLicence ? plainly([licence], safetyLicence.unread) : unlicensed,
    pastWork: pastWork && judgeWork(pastWork, standing.pastWork, day),
    credit: credit && plainly(creditChecks(credit, standing), credit.unread),
    localRegistration:
      localRegistration &&
      plainly(registrationChecks(localRegistration, standing, day), localRegistration.unread),
  };
  return gate.options.map((name) => {
    // Every job has a manager, so a notice that is silent on one has left it to its documents.
    const silent = asks.waived.includes(name)
      ? 'waived'
      : name === 'projectManager'
        ? 'unknown'
        : 'unstated';
    return { gate: name, ...(judged[name] ?? { result: silent, checks: [], serving: [] }) };
  });
}

/** A verdict on qualifications, with the other gates beside it where it is 资质符合. */
export function withGates({ verdict, reason }: Fit, findings: GateFinding[]): Fit {
  if (verdict !== 'eligible') return { verdict, reason };
  const having = (result: GateFinding['result']) =>
    findings.filter((one) => one.result === result).map((one) => one.gate);
  return { verdict, reason, gates: { failed: having('failed'), unknown: having('unknown') } };
}

/** The whole verdict of a call, which is that of its best lot among those that the company qualifies for. */
export function judgeCall<Lot extends Ask>(
  lots: Lot[],
  gatesOf: (lot: Lot) => GateAsks,
  company: Bidder,
  at: number,
): Fit {
  const fit = judge(lots, company, at);
  if (fit.verdict !== 'eligible') return fit;
  const unlike = new Map(lots.map((lot) => [JSON.stringify(lot), lot]));
  const fits = [...unlike.values()]
    .filter((lot) => judgeLot(lot, company, at).verdict === 'eligible')
    .map((lot) => withGates(fit, judgeGates(gatesOf(lot), company.standing, at)));
  return fits.sort(byOutlook)[0] ?? fit;
}
