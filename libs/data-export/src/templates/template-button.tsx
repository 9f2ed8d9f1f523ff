import { endpoint } from '@tw/api';
import { exportFieldLabels, type ExportField } from '@tw/contract';
import { saveExportTemplate } from '@tw/contract-exports';
import { FormButton } from '@tw/ui/forms';
import type { TemplateContent } from './use-templates';

const save = endpoint(saveExportTemplate).action(['Exports']);

export const describeFields = (fields: ExportField[]) =>
  fields.map((field) => exportFieldLabels[field]).join('、');

interface Props {
  label: string;
  variant?: 'contained';
  start: TemplateContent;
}

export const TemplateButton = ({ start, ...button }: Props) => (
  <FormButton
    {...button}
    wide
    title={start.id ? '修改模板' : '新建模板'}
    submitLabel="保存"
    action={save}
    initial={start}
    record={start.id ? start : null}
    fields={({ fields }) => [
      { name: 'name', label: '模板名称', autoFocus: true },
      {
        name: 'fields',
        label: '字段',
        kind: 'sequence',
        choices: exportFieldLabels,
        hint: `列的顺序即勾选的顺序：${describeFields(fields)}`,
      },
    ]}
  />
);
