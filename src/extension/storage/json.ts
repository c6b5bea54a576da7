// Reading, writing and fingerprinting JSON that may be damaged.
import * as v from 'valibot';

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `JSON.stringify` for data that may be too deeply nested for it. */
export function formatJson(data: unknown): string {
  try {
    return JSON.stringify(data);
  } catch {
    return '"too deeply nested"';
  }
}

/** The `version` of a stored value, or 0 if it has none. */
export function formatVersionOf(data: unknown): number {
  return v.is(v.object({ version: v.number() }), data) ? data.version : 0;
}

/** A short name for a text: two 32-bit multiplicative hashes. It guards against accidents, not forgery. */
export function hashOf(text: string): string {
  let [first, second] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    first = Math.imul(first ^ unit, 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ unit, 0x9e3779b1);
  }
  return [first, second].map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('');
}
