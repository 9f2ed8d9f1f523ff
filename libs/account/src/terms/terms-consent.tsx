import Button from '@mui/material/Button';
import { CheckInput, type Binding } from '@tw/ui/forms';
import { TermsLink } from './terms-link';
import { useTerms } from './use-terms';

/** Its value is the version accepted, or 0. */
export function TermsConsent({ value, onChange, ...field }: Binding<number>) {
  const { data, isError, refetch } = useTerms();
  const version = data?.current.version ?? 0;
  if (isError && !data)
    return (
      <div role="alert">
        服务条款未能加载。<Button onClick={() => refetch()}>重试</Button>
      </div>
    );
  return (
    <CheckInput
      {...field}
      label={
        <>
          我已阅读并同意
          <TermsLink />
        </>
      }
      disabled={version === 0}
      value={value !== 0}
      onChange={(accepts) => onChange(accepts ? version : 0)}
    />
  );
}
