import type { Feature } from '@tw/ui';
import { businessPages } from './business';
import { dataPages } from './data';
import { queuePages } from './queues';

export const backOffice: Feature = { pages: [...businessPages, ...dataPages, ...queuePages] };
