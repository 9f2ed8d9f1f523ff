import { CheckField } from '../forms/check-field';
import type { FieldState } from '../forms/use-form';
import { TermsLink } from './terms-link';
import { useTerms } from './use-terms';

/** Its value is the version accepted, or empty. */
export function TermsConsent(field: FieldState) {
  const { data: terms } = useTerms();
  return (
    <CheckField {...field} ticked={terms && String(terms.current.version)}>
      我已阅读并同意
      <TermsLink />
    </CheckField>
  );
}
