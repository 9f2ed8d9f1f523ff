import type { Answers } from '@tw/contract-services';
import { useViewer } from '@tw/ui';

/** What the account already knows of the person who fills in a form. */
export function useKnownAnswers(): Answers {
  const { user, company } = useViewer();
  const name = company.name ?? '';
  return { contact: user.nickName ?? '', phone: user.phone, buyer: name, company: name };
}
