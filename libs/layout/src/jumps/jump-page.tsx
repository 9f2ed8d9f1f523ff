import { useSite } from '@tw/ui';
import { Navigate, useParams, useSearchParams } from 'react-router';
import { jumpAddress } from './jump-codes';

export default function JumpPage() {
  const { code = '' } = useParams();
  const [params] = useSearchParams();
  return <Navigate to={jumpAddress(code, params, useSite())} replace />;
}
