/** Await it in a long loop. Now and then it lets the screen, or the server's other requests, have a turn. */
export type Pace = () => Promise<void> | undefined;

const LONGEST_TURN_MS = 25;

/** A message, unlike a timer, is not slowed to once a second in a background tab. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export function createPace(): Pace {
  let since = performance.now();
  return () =>
    performance.now() - since < LONGEST_TURN_MS
      ? undefined
      : nextTurn().then(() => void (since = performance.now()));
}
