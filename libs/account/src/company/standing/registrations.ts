import { entryNames, type StandingEntry } from '@tw/contract-bid-desk';
import { provinces } from '@tw/vocabulary';
import { expiryColumn } from '../expiry';
import { saveStanding } from '../use-company';
import { choicesOf } from './answers';
import type { EditedKind } from './list-panel';

type Registration = StandingEntry<'registrations'>;

export const registrations: EditedKind<Registration, Registration> = {
  list: 'registrations',
  noun: '备案',
  purpose: '登记企业的注册地，以及已办理入省、入市备案的地方。',
  blank: { province: '', city: null, expiresOn: null },
  nameOf: entryNames.registrations,
  save: saveStanding,
  example: '湖北省\t宜昌市\t2027/12/31',
  columns: [{ title: '地区', cell: entryNames.registrations }, expiryColumn],
  fields: [
    {
      name: 'province',
      label: '省份',
      kind: 'choice',
      native: true,
      half: true,
      choices: choicesOf(provinces, '请选择'),
    },
    { name: 'city', label: '城市', half: true, nullable: true, placeholder: '全省的留空' },
    { name: 'expiresOn', label: '有效期至', kind: 'date', nullable: true },
  ],
  toValues: (entry) => entry,
  toEntry: (values) => values,
};
