import { z } from 'zod';

export const decisionKind = z.enum(['correction', 'merge', 'takeDown']);
export type DecisionKind = z.output<typeof decisionKind>;
