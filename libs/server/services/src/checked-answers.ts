import { formFaults, keptAnswers, type Answers, type FormField } from '@tw/contract-services';
import { Refusal } from '@tw/server-platform';

/** The answers as they are stored, or a refusal that names the first field at fault. */
export function checkedAnswers(fields: readonly FormField[], given: Answers) {
  const faults = Object.entries(formFaults(fields, given)).map(([field, message]) => ({
    field,
    message,
  }));
  if (faults[0]) throw new Refusal('badInput', faults[0].message, { faults });
  return keptAnswers(fields, given);
}
