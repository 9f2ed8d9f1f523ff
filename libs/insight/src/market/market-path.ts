export const marketPath = '/enterpriseAnalysis/informationQuery/marketAnalysis';
export const marketPartPath = `${marketPath}/notices`;
