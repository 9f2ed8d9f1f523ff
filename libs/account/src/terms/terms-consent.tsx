import Box from '@mui/material/Box';
import type { FieldState } from '../forms/use-form';
import { TermsLink } from './terms-link';
import { useTerms } from './use-terms';

/** Its value is the version accepted, or empty. */
export function TermsConsent({ name, value, fault, onChange }: FieldState) {
  const { data: terms } = useTerms();
  return (
    <div>
      <Box component="label" sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Box
          component="input"
          type="checkbox"
          name={name}
          checked={value !== ''}
          disabled={!terms}
          onChange={() => onChange(value ? '' : String(terms?.current.version))}
          sx={{ width: 16, height: 16, m: 0, accentColor: ({ palette }) => palette.primary.main }}
        />
        <span>
          我已阅读并同意
          <TermsLink />
        </span>
      </Box>
      {fault && (
        <Box role="alert" sx={{ mt: 0.5, fontSize: '0.65rem', color: 'error.main' }}>
          {fault}
        </Box>
      )}
    </div>
  );
}
