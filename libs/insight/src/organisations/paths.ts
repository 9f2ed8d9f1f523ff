export const organisationPaths = {
  query: '/enterpriseAnalysis/informationQuery/erterInformation',
  base: '/enterpriseAnalysis/enterpriseBase',
  profile: '/enterpriseDetails',
  history: '/enterHistory',
  graph: '/altas',
};
