import { paths } from '@tw/contract';

/** The pages of a sub-account that its main account may read, with `?userId=`. */
export const colleagueViews = { 订阅: paths.biddingSubscriptions, 浏览记录: paths.history };
