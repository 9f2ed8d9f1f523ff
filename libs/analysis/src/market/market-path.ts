export const marketPath = '/enterpriseAnalysis/informationQuery/marketAnalysis';
