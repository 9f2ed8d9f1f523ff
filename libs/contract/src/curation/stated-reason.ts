import { requiredLine } from '../office/fields';

export const statedReason = requiredLine('原因', 500);
