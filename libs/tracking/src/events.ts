import { endpoint } from '@tw/api';
import { addBuyPoint, saveKeywordBuyPoint, saveReportBuyPoint } from '@tw/contract';
import { recordCodes } from './record-codes';

const add = endpoint(addBuyPoint).mutation();
const saveKeywords = endpoint(saveKeywordBuyPoint).mutation();
const saveReport = endpoint(saveReportBuyPoint).mutation();

const unwatched = { track: false };

const event = (beanFlag: 18 | 19, buttonName: string, entranceType?: string) => ({
  beanFlag,
  recordCode: recordCodes[buttonName],
  buttonName,
  entranceType,
});

export const click = (buttonName: string, place?: string) =>
  add.initiate({ tableFlag: 1, content: event(18, buttonName, place) }, unwatched);

export const entrance = (pageTitle: string, place?: string) =>
  add.initiate({ tableFlag: 1, content: event(19, pageTitle, place) }, unwatched);

export const keywords = (monitorType: string, words: string[]) =>
  saveKeywords.initiate({ monitorType, keywords: words }, unwatched);

export const report = (reportName: string, place?: string) =>
  saveReport.initiate(event(18, reportName, place), unwatched);
