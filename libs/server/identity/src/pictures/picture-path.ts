export const picturePath = (file: string) => `/workbench/api/pictures/${file}`;
