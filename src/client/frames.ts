/** Calls back before each frame that the browser paints, with its time. Returns a function that stops it. */
export function everyFrame(callback: (now: number) => void): () => void {
  let request = requestAnimationFrame(frame);
  function frame(now: number): void {
    // Asking first lets the callback stop the loop, and keeps one bad frame from ending it.
    request = requestAnimationFrame(frame);
    callback(now);
  }
  return () => cancelAnimationFrame(request);
}
