// What Playwright does differently when it drives Firefox over WebDriver BiDi.

/** Skips the present test in Firefox, for something that the driver cannot do there. */
export function needsChromiumFor(test, ability) {
  test.skip(test.info().project.use.browserName === 'firefox', `Playwright cannot ${ability} in Firefox.`);
}

/** Firefox's own log lines for a failed request or stream arrive as errors of the page, even if the page caught them. */
export function isBrowserLog({ message }) {
  return /CORS request did not succeed|The input is ended without reaching the stream end/.test(message);
}
