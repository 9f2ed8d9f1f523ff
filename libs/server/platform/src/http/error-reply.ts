import type { FastifyReply, FastifyRequest } from 'fastify';
import { codeOf, isDiskFull } from '../operator-error';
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

const failureFor = (error: unknown, requestId: string) =>
  isDiskFull(error)
    ? new Refusal('unavailable', '服务器存储空间已满，请稍后再试或联系客服', { requestId })
    : new Refusal('failed', '操作失败', { requestId });

/** Anything that is not a refusal is our fault: it is logged, and the caller learns only its request id. */
export function replyWithError(error: unknown, request: FastifyRequest, reply: FastifyReply) {
  const refusal = refusalFor(error);
  if (!refusal) request.log.error({ err: error }, 'a call failed');
  const { status, code, message, data } = refusal ?? failureFor(error, request.id);
  return reply.status(status).header('cache-control', 'no-store').send({ code, message, data });
}
