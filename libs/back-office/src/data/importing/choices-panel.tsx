import TextField from '@mui/material/TextField';
import {
  importFieldLabels,
  importKindLabels,
  importUnits,
  uploadChoices,
  type ImportField,
  type UploadChoices,
  type UploadReport,
} from '@tw/contract-intake';
import { DataTable, datesAreReal, FilterBar, Panel, Picker, type Column } from '@tw/ui';
import { provinces } from '@tw/vocabulary';
import { labelledBySelf } from '../labelled-by-self';

interface Props {
  report: UploadReport;
  choices: UploadChoices;
  onChange: (choices: UploadChoices) => void;
}

const settings = [
  { name: 'as', label: '文件内容', unset: '自动识别', options: importKindLabels },
  {
    name: 'unit',
    label: '金额单位（未注明时）',
    unset: '自动识别',
    options: labelledBySelf(importUnits),
  },
  {
    name: 'dateOrder',
    label: '日期顺序',
    unset: '自动识别',
    options: { ymd: '年/月/日', dmy: '日/月/年', mdy: '月/日/年' },
  },
  {
    name: 'province',
    label: '省份（未注明时）',
    unset: '不指定',
    options: labelledBySelf(provinces),
  },
] as const;

const width = { flex: '1 1 8.5rem' };

export function ChoicesPanel({ report, choices, onChange }: Props) {
  function set(name: keyof UploadChoices, value: string) {
    // Each kind of file has fields of its own.
    const columns = name === 'as' ? [] : choices.columns;
    onChange(uploadChoices.parse({ ...choices, columns, [name]: value || undefined }));
  }

  function assign(name: string, field: ImportField | null) {
    const others = choices.columns.filter(
      (other) => other.name !== name && (field === null || other.field !== field),
    );
    onChange({ ...choices, columns: [...others, { name, field }] });
  }

  function fieldPicker(column: UploadReport['columns'][number]) {
    const { name, field } = choices.columns.find((one) => one.name === column.name) ?? column;
    return (
      <Picker
        sx={{
          width: '10rem',
          '& .MuiSelect-select': { color: field ? undefined : 'text.secondary' },
        }}
        name={`${name} 导入为`}
        options={[null, ...report.fields]}
        labelOf={(one) => (one ? importFieldLabels[one] : '不导入')}
        value={report.fields.find((one) => one === field) ?? null}
        onChange={(one) => assign(name, one)}
      />
    );
  }

  const columns: Column<UploadReport['columns'][number]>[] = [
    { title: '文件中的列', cell: ({ name }) => name.slice(0, 30) },
    { title: '导入为', cell: fieldPicker },
    { title: '示例', wraps: true, cell: ({ samples }) => samples.join('；') || null },
  ];

  return (
    <Panel flush title={`列对应（按${importKindLabels[report.as]}读取）`}>
      <FilterBar>
        {settings.map(({ name, label, unset, options }) => (
          <Picker
            key={name}
            label={label}
            sx={width}
            options={['', ...Object.keys(options)]}
            labelOf={(value) => (options as Record<string, string>)[value] ?? unset}
            value={choices[name] ?? ''}
            onChange={(value) => set(name, value)}
          />
        ))}
        <TextField
          type="date"
          label="发布日期（未注明时）"
          defaultValue={choices.date ?? ''}
          // A year that is still being typed is out of range.
          onChange={({ target }) =>
            /^(|20\d\d-.*)$/.test(target.value) && set('date', target.value)
          }
          onBlur={({ target }) => datesAreReal(target.parentElement)}
          slotProps={{ inputLabel: { shrink: true } }}
          sx={width}
        />
      </FilterBar>
      {report.columns.length > 0 && (
        <DataTable
          label="列对应"
          columns={columns}
          rows={report.columns}
          rowKey={({ name }) => name}
        />
      )}
    </Panel>
  );
}
