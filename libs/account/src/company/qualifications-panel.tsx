import Button from '@mui/material/Button';
import { failureMessage, toast } from '@tw/api';
import { ConfirmDialog, Empty, Panel, StatusChip, useNow } from '@tw/ui';
import { dayMs, shanghaiDay, type HeldQualification } from '@tw/vocabulary';
import { useState } from 'react';
import { SettingRow } from '../settings/setting-row';
import { QualificationDialog } from './qualification-dialog';
import { useSaveCompany } from './use-company';

const warningMs = 90 * dayMs;

function Expiry({ day }: { day: string }) {
  const now = useNow();
  if (day < shanghaiDay(now)) return <StatusChip label="已过期" tone="bad" />;
  return day < shanghaiDay(now + warningMs) && <StatusChip label="即将到期" tone="waiting" />;
}

/** A place in the list as it then was. One past the end stands for a new entry. */
interface Chosen {
  list: HeldQualification[];
  index: number;
}

export function QualificationsPanel({
  held,
  editable,
}: {
  held: HeldQualification[];
  editable: boolean;
}) {
  const [save, { isLoading }] = useSaveCompany();
  const [editing, setEditing] = useState<Chosen>();
  const [removing, setRemoving] = useState<Chosen>();

  const put = ({ list, index }: Chosen, ...entry: HeldQualification[]) =>
    save({
      qualifications: [...list.slice(0, index), ...entry, ...list.slice(index + 1)],
      seen: { qualifications: list },
    });

  async function remove(chosen: Chosen) {
    const { error } = await put(chosen);
    if (error) toast.error(failureMessage(error));
    setRemoving(undefined);
  }

  const add = editable && (
    <Button variant="outlined" onClick={() => setEditing({ list: held, index: held.length })}>
      添加资质
    </Button>
  );

  return (
    <Panel title="持有资质" actions={add} flush>
      {held.length === 0 && (
        <Empty
          title="尚未登记资质"
          hint={editable ? '登记资质和有效期，临近到期时这里会标出。' : '资质由主账号登记。'}
        />
      )}
      {held.map((entry, index) => (
        <SettingRow
          key={index}
          title={[entry.name, entry.grade].filter(Boolean).join(' ')}
          detail={entry.expiresOn ? `有效期至 ${entry.expiresOn}` : '未填写有效期'}
        >
          {entry.expiresOn && <Expiry day={entry.expiresOn} />}
          {editable && (
            <>
              <Button onClick={() => setEditing({ list: held, index })}>修改</Button>
              <Button color="error" onClick={() => setRemoving({ list: held, index })}>
                删除
              </Button>
            </>
          )}
        </SettingRow>
      ))}
      {editing && (
        <QualificationDialog
          held={editing.list[editing.index]}
          onSave={(entry) => put(editing, entry).unwrap()}
          onClose={() => setEditing(undefined)}
        />
      )}
      {removing && (
        <ConfirmDialog
          open
          danger
          confirmLabel="删除"
          busy={isLoading}
          onConfirm={() => remove(removing)}
          onCancel={() => setRemoving(undefined)}
        >
          确定删除“{removing.list[removing.index]?.name}”吗？
        </ConfirmDialog>
      )}
    </Panel>
  );
}
