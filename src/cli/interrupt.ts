/** Ctrl-C ends the process at once, except where there is something to save. */

/** `npx` passes on a Ctrl-C that the terminal has sent already, so one that follows so soon is the same one. */
const ECHO_MS = 500;

/** The job must leave this thread free, or it would never hear. */
export async function interruptible<T>(job: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  const release = (): unknown => process.off('SIGINT', stop);
  process.on('SIGINT', stop);
  try {
    return await job(controller.signal);
  } finally {
    if (controller.signal.aborted) setTimeout(release, ECHO_MS).unref();
    else release();
  }
}

/** For a command's last step, which is quick and must not be left half done. */
export function ignoreInterrupts(): void {
  process.on('SIGINT', () => {});
}
