export interface Named {
  organisationId: number;
  name: string;
}

export interface Win extends Named {
  /** The size of the consortium, or 1. */
  members: number;
  fen: number | null;
}

/** A notice as analysis sees it. Its amounts and wins are those that count here and nowhere else. */
export interface MarketNotice {
  id: number;
  projectId: number;
  publishedAt: number | null;
  province: string | null;
  city: string | null;
  industry: string | null;
  budgetFen: number | null;
  awardFen: number | null;
  owner: Named | null;
  agent: Named | null;
  wins: Win[];
}
