import { mobileNumber, plainMobile } from '@tw/vocabulary';
import { accountName } from '../identity/sign-in';

it.each([
  '139 1111 0001',
  '139-1111-0001',
  '+86 139 1111 0001',
  '(+86)13911110001',
  '0086 13911110001',
  '8613911110001',
  '１３９　１１１１　０００１',
  '\u202d139\u00a01111\u20110001\u202c',
])('takes %j as a mobile number', (typed) => {
  expect([mobileNumber.parse(typed), accountName.parse(typed)]).toEqual([
    '13911110001',
    '13911110001',
  ]);
});

it.each(['139 1111 000', '139 1111 00012', '+1 391 111 0001', '020-11110001', '青禾 建设'])(
  'refuses %j, and leaves it as it is for a search',
  (typed) => {
    expect([mobileNumber.safeParse(typed).success, plainMobile(typed)]).toEqual([false, typed]);
  },
);
