import { organisationKey } from '../organisations/names';
import type { RecordOutcome } from '../records/notice-record';
import { cleanValues } from '../records/statement';
import { hashOf } from '../storage/hash-of';
import type { FirmRecord } from './firm-record';

/** A firm's row is identified by the firm and the qualification; its grade and rating can change. */
export function cleanFirm(record: FirmRecord) {
  const {
    firm,
    name = null,
    grade = null,
    category = null,
    validUntil = null,
    creditScore = null,
    creditGrade = null,
  } = cleanValues(record);
  const said = { grade, validUntil, creditScore, creditGrade };
  return {
    firm: firm.trim(),
    name: name?.slice(0, 200) ?? null,
    category,
    ...said,
    identity: hashOf([organisationKey(firm), name, category]),
    digest: hashOf(said),
  };
}

export type FirmStatement = ReturnType<typeof cleanFirm>;

/** A stored row makes both its identity and this version of it known. */
export const keysOf = ({ identity, digest }: Pick<FirmStatement, 'identity' | 'digest'>) =>
  [identity, `${identity} ${digest}`] as const;

/** What each row does to the `known` keys, to which it is then added. */
export const firmOutcomes = (statements: FirmStatement[], known: Set<string>) =>
  statements.map((statement): RecordOutcome => {
    const [identity, version] = keysOf(statement);
    if (known.has(version)) return 'unchanged';
    const outcome = known.has(identity) ? 'updated' : 'added';
    known.add(identity).add(version);
    return outcome;
  });
