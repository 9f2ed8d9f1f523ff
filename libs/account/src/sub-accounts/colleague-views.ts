/** The pages of a sub-account that its main account may read, with `?userId=`. */
export const colleagueViews = { 订阅: '/subscribe/bidding', 浏览记录: '/browsingHistory/index' };
