import type { ReactNode } from 'react';
import { useViewer } from './use-viewer';

/** Draws its children only for a user with one of these roles: level names or staff roles. */
export function Permitted({ roles, children }: { roles: string[]; children: ReactNode }) {
  const held = useViewer().roles;
  if (roles.length === 0)
    throw new Error(`Permitted needs roles, as in <Permitted roles={['admin', 'support']}>`);
  return held.some(({ name }) => roles.includes(name)) ? children : null;
}
