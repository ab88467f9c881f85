import { DrizzleQueryError } from 'drizzle-orm';
import { pino } from 'pino';
import type { DestinationStream, Logger } from 'pino';
import type { Settings } from './settings';

const DATA_EXCEPTION = /^22\w{3}$/;

/** Errors carry what they failed on (a query's parameters, a request's body), so only these parts are logged. */
function describeError(error: unknown): object {
  if (error instanceof DrizzleQueryError)
    return { ...describeError(error.cause), query: error.query.slice(0, 200) };
  if (!(error instanceof Error)) return { type: typeof error };
  const code = 'code' in error ? String(error.code) : undefined;
  const quotesInput = error instanceof SyntaxError || DATA_EXCEPTION.test(code ?? '');
  const frames = error.stack?.replace(error.message, '').match(/(?<=^ +at ).*/gm);
  return { type: error.name, code, message: quotesInput ? undefined : error.message, frames };
}

/** Log a failure as `log.error({ err }, 'what failed')`. Without that text, pino would use the error's own. */
export function createLog(settings: Settings, destination: DestinationStream): Logger {
  return pino({ level: settings.LOG_LEVEL, serializers: { err: describeError } }, destination);
}
