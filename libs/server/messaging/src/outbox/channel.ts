export type Outcome =
  | { status: 'sent' }
  | { status: 'retry'; reason: string; waitMs?: number }
  | { status: 'stop'; reason: string };

/** One way out. A `reason` is shown to the member, so it is Chinese and holds no secret. */
export interface Channel<Content> {
  /** The recipient, masked. */
  describe(content: Content): string;
  deliver(content: Content): Promise<Outcome>;
}
