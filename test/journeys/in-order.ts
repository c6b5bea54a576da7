// Lets any case run alone, although the cases of a `describe` share an editor and carry on from one another.

/** Before a case, plays the earlier ones of the surrounding `describe` that a pattern has left out. */
export function catchUpOnEarlierCases() {
  let played = 0;
  beforeEach('the earlier cases', async function () {
    const cases = this.currentTest.parent.tests;
    const index = cases.indexOf(this.currentTest);
    const leftOut = cases.slice(played, index);
    played = index + 1;
    this.timeout(this.timeout() * (leftOut.length + 1));
    for (const { fn } of leftOut) await fn.call(this);
  });
}
