import { entryNames } from '@tw/contract-bid-desk';
import { formatMoney, sizeUnit, type PastJob, type WorkSize } from '@tw/vocabulary';
import { saveStanding } from '../use-company';
import { choicesOf } from './answers';
import type { EditedKind } from './list-panel';

type Values = Omit<PastJob, 'size'> & { value: string; unit: WorkSize['unit'] | null };

export const pastWork: EditedKind<PastJob, Values> = {
  list: 'pastWork',
  noun: '业绩',
  purpose: '登记做过的工程，就能知道哪一项满足公告的业绩要求。',
  blank: {
    name: '',
    kind: '',
    amountFen: null,
    size: null,
    signedOn: null,
    completedOn: null,
    manager: null,
  },
  nameOf: entryNames.pastWork,
  save: saveStanding,
  example: '汀南水厂扩建工程\t市政 给水\t4200万\t5万吨/日\t2024/9/30',
  columns: [
    { title: '项目名称', cell: ({ name }) => name, wraps: true },
    { title: '类别', cell: ({ kind }) => kind || null },
    {
      title: '合同金额',
      align: 'right',
      cell: ({ amountFen }) => amountFen && formatMoney(amountFen),
    },
    { title: '规模', cell: ({ size }) => size && `${size.value}${size.unit}` },
    {
      title: '竣工日期',
      cell: ({ completedOn, signedOn }) => completedOn ?? (signedOn && `（${signedOn} 签约）`),
    },
    { title: '项目经理', cell: ({ manager }) => manager },
  ],
  fields: [
    { name: 'name', label: '项目名称', required: true },
    { name: 'kind', label: '工程类别', half: true, placeholder: '如：市政 给水厂' },
    { name: 'amountFen', label: '合同金额（万元）', kind: 'wan', half: true },
    { name: 'value', label: '规模', half: true, inputMode: 'decimal' },
    {
      name: 'unit',
      label: '规模的单位',
      kind: 'choice',
      half: true,
      nullable: true,
      choices: choicesOf(sizeUnit.options),
    },
    { name: 'signedOn', label: '签约日期', kind: 'date', half: true, nullable: true },
    { name: 'completedOn', label: '竣工日期', kind: 'date', half: true, nullable: true },
    { name: 'manager', label: '项目经理', nullable: true },
  ],
  check: ({ value, unit }) => ({
    value: value.trim() !== '' && !(Number(value) > 0) && '请填写大于 0 的数字',
    unit: value.trim() !== '' && !unit && '请选择单位',
  }),
  toValues: ({ size, ...rest }) => ({
    ...rest,
    value: String(size?.value ?? ''),
    unit: size?.unit ?? null,
  }),
  toEntry: ({ value, unit, ...rest }) => ({
    ...rest,
    size: unit && Number(value) > 0 ? { value: Number(value), unit } : null,
  }),
};
