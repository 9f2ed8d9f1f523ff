export const forecastsPath = '/enterpriseAnalysis/informationQuery/projectForecast';

export const forecastAddress = ({ id }: { id: number }) => `/forecast/${id}`;
