import type { WorkbenchUser } from '@tw/contract';
import { maskPhone } from '@tw/ui';

export const displayName = ({ nickName, phone }: WorkbenchUser['user']) =>
  nickName || maskPhone(phone);
