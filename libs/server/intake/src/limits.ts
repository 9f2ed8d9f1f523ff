const megabyte = 1024 * 1024;

export const limits = {
  /** The text of one row, in UTF-8. */
  noticeBytes: 2 * megabyte,
  /** Any value but the body. */
  valueChars: 2000,
  columns: 1000,
  /** Candidates, winners or qualifications in one row. */
  listItems: 2000,
  pageDepth: 3000,
  /** How much of one row is held while looking for its end. Escapes make a row longer than its text. */
  rowChars: 8 * megabyte,
  /** A file from the watched folder. */
  uploadBytes: 200 * megabyte,
  /** A workbook, both as a file and unpacked. */
  workbookBytes: 200 * megabyte,
  /** A saved or fetched page, with its navigation, scripts and styles. */
  pageBytes: 10 * megabyte,
  /** Real notices pack about 5 to 1, and gzip cannot pass 1,032 to 1. */
  gzipRatio: 500,
  gzipRatioFromBytes: 32 * megabyte,
};

export const inMegabytes = (bytes: number) => `${Math.round(bytes / megabyte)} MB`;
