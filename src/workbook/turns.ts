/** Writes take turns, or two of them could find the same free name or the same empty columns. */
export function takingTurns(): <Result>(write: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (write) => (last = last.then(write, write));
}
