import { signedOut, useAppDispatch } from '@tw/api';
import { ConfirmDialog, useBrand } from '@tw/ui';

export default function ForcedLogoutDialog({
  text,
  withPhone,
}: {
  text: string;
  withPhone: boolean;
}) {
  const dispatch = useAppDispatch();
  const { phone } = useBrand();
  return (
    <ConfirmDialog onConfirm={() => dispatch(signedOut({ forced: true }))}>
      {withPhone ? text + phone : text}
    </ConfirmDialog>
  );
}
