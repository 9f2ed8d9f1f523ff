import type { FastifyReply, FastifyRequest } from 'fastify';
import { codeOf } from '../operator-error';
import { Refusal } from './refusal';

function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (!codeOf(error)?.startsWith('FST_')) return undefined;
  const { statusCode = 500 } = error as { statusCode?: number };
  if (statusCode === 413) return new Refusal('tooLarge', '内容超过大小上限');
  if (statusCode === 415)
    return new Refusal('badInput', '请求内容须为 JSON（Content-Type: application/json）');
  return statusCode < 500 ? new Refusal('badInput', '请求格式有误') : undefined;
}

/** Anything that is not a refusal is our fault: it is logged, and the caller learns only its request id. */
export function replyWithError(error: unknown, request: FastifyRequest, reply: FastifyReply) {
  const refusal = refusalFor(error);
  if (!refusal) request.log.error({ err: error }, 'a call failed');
  const { status, code, message, data } =
    refusal ?? new Refusal('failed', '操作失败', { requestId: request.id });
  return reply.status(status).header('cache-control', 'no-store').send({ code, message, data });
}
