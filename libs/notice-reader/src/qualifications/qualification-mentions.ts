import { consultantMentions } from './consultant-mentions';
import { contractorMentions } from './contractor-mentions';
import { licenceMentions } from './licence-mentions';
import type { Mention } from './mention';

/** The certificates that a narrowed sentence without white space names, in order. */
export function certificatesIn(sentence: string): Mention[] {
  const contractors = contractorMentions(sentence);
  const overlaps = (a: Mention) => (b: Mention) => a.from < b.to && b.from < a.to;
  const licences = licenceMentions(sentence).filter(
    (one) => !contractors.some((other) => !other.isTerse && overlaps(one)(other)),
  );
  const taken = [...contractors.filter((one) => !licences.some(overlaps(one))), ...licences];
  return [...taken, ...consultantMentions(sentence, taken)].sort((a, b) => a.from - b.from);
}

export const isContractorQualification = ({ name }: { name: string }) => name.endsWith('承包');
