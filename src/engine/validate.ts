// Checking untrusted data against a schema, with a short reason when it fails.
import * as v from 'valibot';
import { ok, refuse, type Result } from './result';
import { t } from './words';

const LONGEST_REASON = 160;

/** The data as the schema's type, or a refusal that names the first fault. */
export function validate<T>(schema: v.GenericSchema<unknown, T>, data: unknown): Result<T> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  // Our own messages are whole sentences. The library's are in English, and need to be told where they apply.
  const place = v.getDotPath(issue);
  const reason = /\p{Sentence_Terminal}$/u.test(issue.message)
    ? issue.message
    : place
      ? t`In “${place}”: ${issue.message}.`
      : `${issue.message}.`;
  return refuse('invalid', reason.length > LONGEST_REASON ? `${reason.slice(0, LONGEST_REASON)}…` : reason);
}
