import Box from '@mui/material/Box';
import { heldName, paths } from '@tw/contract';
import { ButtonLink, Empty, Panel } from '@tw/ui';
import type { HeldQualification } from '@tw/vocabulary';
import { SettingRow } from '../settings/setting-row';
import { Expiry, expiryColumn } from './expiry';
import type { ListKind } from './list-kind';
import { PasteButton } from './paste/paste-button';
import { QualificationButton, RemoveButton } from './qualification-buttons';
import { saveCompany } from './use-company';

const qualifications: ListKind<HeldQualification> = {
  list: 'qualifications',
  noun: '资质',
  blank: { name: '', grade: null, expiresOn: null },
  nameOf: heldName,
  save: saveCompany,
  example: '建筑工程施工总承包\t二级\t2028/12/31',
  columns: [
    { title: '资质名称', cell: ({ name }) => name, wraps: true },
    { title: '等级', cell: ({ grade }) => grade },
    expiryColumn,
  ],
};

export function QualificationsPanel({
  held,
  editable,
}: {
  held: HeldQualification[];
  editable: boolean;
}) {
  const add = editable && (
    <>
      <ButtonLink to={paths.setUp}>按名称带出</ButtonLink>
      <PasteButton kind={qualifications} stored={held} />
      <QualificationButton list={held} index={held.length} />
    </>
  );

  return (
    <Panel title="持有资质" actions={add} flush>
      {held.length === 0 && (
        <Empty
          title="尚未登记资质"
          hint={editable ? '登记资质和有效期，临近到期时这里会标出。' : '资质由主账号登记。'}
        />
      )}
      <Box
        role="group"
        aria-label="持有资质"
        tabIndex={0}
        sx={{ maxHeight: '24rem', overflowY: 'auto' }}
      >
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
      </Box>
    </Panel>
  );
}
