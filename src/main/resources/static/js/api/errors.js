/** @import { Reading } from './types.js' */

/** Failures of the connection or of the moment, after which the same request may succeed. */
const TEMPORARY = ['no_answer', 'timeout', 'busy', 'unauthorized', 'http'];

/** A failed call, with the service's `code` and `detail` if it sent any. */
export class ServiceError extends Error {
  /** @param {{code: string, detail: string, readings?: Reading[]}} problem */
  constructor({ code, detail, readings = [] }) {
    super(detail);
    this.code = code;
    this.readings = readings;
  }
}

/** @param {unknown} error */
export function isTemporary(error) {
  return error instanceof ServiceError && TEMPORARY.includes(error.code);
}

export function notFromTheService() {
  return new ServiceError({ code: 'http', detail: 'Something other than the service answered, such as a login page.' });
}
