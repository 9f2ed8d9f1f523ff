import { account } from '@tw/account';
import { backOffice } from '@tw/back-office';
import { bidDesk } from '@tw/bid-desk';
import { statebidBrand } from '@tw/config-statebid';
import { dataExport } from '@tw/data-export';
import { guide } from '@tw/guide';
import { insight } from '@tw/insight';
import { layout } from '@tw/layout';
import { membershipPayment } from '@tw/membership-payment';
import { openApi } from '@tw/open-api';
import { query } from '@tw/query';
import { services } from '@tw/services';
import { subscriptions } from '@tw/subscriptions';
import { tracking } from '@tw/tracking';
import { triage } from '@tw/triage';

export const shell = {
  brand: statebidBrand,
  features: [
    layout,
    subscriptions,
    triage,
    bidDesk,
    dataExport,
    openApi,
    insight,
    query,
    membershipPayment,
    account,
    services,
    backOffice,
    guide,
    tracking,
  ],
};
