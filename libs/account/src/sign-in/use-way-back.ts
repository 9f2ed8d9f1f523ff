import { useSearchParams } from 'react-router';

/** The address of another public page, which keeps where the visitor is going after signing in. */
export function useWayBack() {
  const redirect = useSearchParams()[0].get('redirect');
  return (path: string) => (redirect ? `${path}?${new URLSearchParams({ redirect })}` : path);
}
