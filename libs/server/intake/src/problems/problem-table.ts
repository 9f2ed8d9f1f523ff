/** English is for the command line and its JSON, Chinese for the back office. */
export interface Words {
  en: string;
  zh: string;
}

type Table = Record<string, (params: never) => Words>;
type ParamsOf<Entry> = Entry extends (params: infer Params) => Words ? Params & object : never;

/** Any problem of a table. It is plain JSON, so it can be stored now and worded later. */
export type ProblemIn<Wordings extends Table> = {
  [Code in keyof Wordings]: { code: Code; params: ParamsOf<Wordings[Code]> };
}[keyof Wordings];

/** From the wording of each code: `problem` makes one with the params that it needs, and `wordsOf` says it. */
export function problemTable<Wordings extends Table>(wordings: Wordings) {
  return {
    problem: <Code extends keyof Wordings>(code: Code, ...[params]: Parameters<Wordings[Code]>) =>
      ({ code, params: params ?? {} }) as ProblemIn<Wordings>,
    wordsOf: ({ code, params }: ProblemIn<Wordings>) =>
      (wordings[code] as (params: object) => Words)(params),
  };
}
