import type { WorkbenchUser } from '@tw/contract';
import { maskPhone } from '../text/phone';

export const displayName = ({ nickName, phone }: WorkbenchUser['user']) =>
  nickName || maskPhone(phone);
