export const periodRule = '同一等级续费，时长累加；持有多个等级时先用最高的，其余顺延，一天不少。';
