export const picturePath = (file: string | null) => file && `/workbench/api/pictures/${file}`;
