import { account } from '@tw/account';
import { analysis } from '@tw/analysis';
import { tenderBrand } from '@tw/config-tender';
import { dataExport } from '@tw/data-export';
import { guide } from '@tw/guide';
import { layout } from '@tw/layout';
import { membershipPayment } from '@tw/membership-payment';
import { query } from '@tw/query';
import { subscriptions } from '@tw/subscriptions';
import { tracking } from '@tw/tracking';

export const shell = {
  brand: tenderBrand,
  features: [
    layout,
    subscriptions,
    dataExport,
    analysis,
    query,
    membershipPayment,
    account,
    guide,
    tracking,
  ],
};
