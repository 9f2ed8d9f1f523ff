import { Empty, Panel, StatusChip, useNow } from '@tw/ui';
import { dayMs, shanghaiDay, type HeldQualification } from '@tw/vocabulary';
import { SettingRow } from '../settings/setting-row';
import { QualificationButton, RemoveButton } from './qualification-buttons';

const warningMs = 90 * dayMs;

function Expiry({ day }: { day: string }) {
  const now = useNow();
  if (day < shanghaiDay(now)) return <StatusChip label="已过期" tone="bad" />;
  return day < shanghaiDay(now + warningMs) && <StatusChip label="即将到期" tone="waiting" />;
}

export function QualificationsPanel({
  held,
  editable,
}: {
  held: HeldQualification[];
  editable: boolean;
}) {
  const add = editable && <QualificationButton list={held} index={held.length} />;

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
          key={held.find(({ name }) => name === entry.name) === entry ? entry.name : index}
          title={[entry.name, entry.grade].filter(Boolean).join(' ')}
          detail={entry.expiresOn ? `有效期至 ${entry.expiresOn}` : '未填写有效期'}
        >
          {entry.expiresOn && <Expiry day={entry.expiresOn} />}
          {editable && (
            <>
              <QualificationButton list={held} index={index} />
              <RemoveButton list={held} index={index} />
            </>
          )}
        </SettingRow>
      ))}
    </Panel>
  );
}
