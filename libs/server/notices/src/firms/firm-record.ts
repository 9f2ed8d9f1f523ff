/** One row of a register of firms: a qualification, a credit rating, or both. */
export interface FirmRecord {
  firm: string;
  /** The qualification's name. */
  name?: string | null;
  grade?: string | null;
  category?: string | null;
  validUntil?: number | null;
  creditScore?: number | null;
  creditGrade?: string | null;
}
