import { z } from 'zod';

/** A typed line, whose faults are told under the name that its form gives it. */
export const optionalLine = (name: string, max: number) =>
  z.string().trim().max(max, `${name}不能超过 ${max} 个字`);

export const requiredLine = (name: string, max: number) =>
  optionalLine(name, max).min(1, `请填写${name}`);

export const statedReason = requiredLine('原因', 500);
