import {
  certificatesOf,
  creditGrade,
  workKindsIn,
  type GateAsks,
  type Requirements,
  type WorkAsk,
} from '@tw/vocabulary';
import { closedCircle } from '../demands/clauses';
import { readPersonAsk } from './person-ask';
import { plainClause } from './phrases';
import { readWorkAsk } from './work-ask';

/** What a clause leaves to the notice around it. */
export interface GateSetting {
  title: string;
  province: string | null;
  city: string | null;
}

function readCredit(clause: string): GateAsks['credit'] {
  const isRated = /等级|评级|得?分(?![包公支])|[A-D]级|名录(?<!异常名录)/.test(clause);
  // Each province and trade rates firms on a scale of its own, and the company enters one grade.
  const least = /[省市县区]|水利|公路|交通|系统|平台/.test(clause)
    ? undefined
    : /(A{1,3}|[BC])级?[及或]?以上/.exec(clause)?.[1];
  const grade = creditGrade.safeParse(least).data ?? null;
  const clean = /失信|黑名单|不良/.test(clause);
  return { clean, grade, unread: !grade && (isRated || !clean) ? [clause] : [] };
}

function readRegistration(clause: string, { province, city }: GateSetting) {
  const isOfCity = /市外|外市/.test(clause);
  // A county-level city keeps a register of its own, which one in the city above it does not enter.
  const town = /([一-龥]{2})市{1,2}外/.exec(clause)?.[1];
  const isNamed =
    !/名录|建造师|人员|代理人|(?:水利|交通|公路)建设市场/.test(clause) &&
    clause.search(closedCircle) < 0 &&
    (!town || Boolean(city?.includes(town))) &&
    (isOfCity ? city : province) !== null;
  return { province, city: isOfCity ? city : null, unread: isNamed ? [] : [clause] };
}

/** What kind of job this is: by its title, or failing that by the qualifications that it demands. */
function kindsTendered({ demand }: Requirements, { title }: GateSetting) {
  const { narrowest } = workKindsIn(title);
  if (narrowest.length > 0) return narrowest;
  const names = certificatesOf(demand).map(({ name }) => name);
  return workKindsIn(names.filter((name) => name.endsWith('承包')).join('|')).narrowest;
}

/**
 * The gates of a lot, from its clauses as they hold today. Nothing of this is stored, so an
 * amendment's or a correction's new clause is all that it takes to change a gate.
 */
export function readGates(asked: Requirements, setting: GateSetting): GateAsks {
  const read = <Ask>(clause: string | null, reader: (plain: string) => Ask) =>
    clause === null ? null : reader(plainClause(clause));
  const tendered = kindsTendered(asked, setting);
  const pastWork = read(asked.pastWork, (clause) => readWorkAsk(clause, tendered));
  const alike = pastWork?.kinds ?? tendered;
  const manager = read(asked.projectManager ?? (asked.manager && ''), (clause) =>
    readPersonAsk(clause, asked.manager, alike),
  );
  const hasFigures = (work: WorkAsk | null) => Boolean(work?.minFen ?? work?.size);
  if (manager?.work?.isLikeThis && !hasFigures(manager.work) && hasFigures(pastWork))
    manager.unread.push('本人业绩是否也须达到企业业绩的规模');
  const isShared = /(?:投标人|企业)[及和与、](?:投标人)?(?:拟\S{1,2})?项目(?:经理|负责人)/;
  if (manager && isShared.test(asked.pastWork ?? '')) manager.work ??= pastWork;
  return {
    projectManager: manager,
    technicalLead: read(asked.technicalLead, (clause) => readPersonAsk(clause, null, alike)),
    safetyLicence: read(asked.safetyLicence, () => ({ unread: [] })),
    pastWork,
    credit: read(asked.credit, readCredit),
    localRegistration: read(asked.localRegistration, (clause) => readRegistration(clause, setting)),
    waived: asked.waived,
  };
}
