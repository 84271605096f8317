import { type Remote, wrap } from 'comlink';

/**
 * A worker that can be called off. A script can't be interrupted, so one that is still at an unwanted task after
 * a grace period is replaced, and the new one is asked whatever is still wanted.
 */
export class Hand<Api> {
  private readonly url: string;
  private worker!: Worker;
  private api!: Remote<Api>;
  /** Tasks report their own errors, so this is one that stopped the worker from starting. */
  private failure?: Error;
  private readonly tasks = new Set<{ send(): void; fail(error: unknown): void; signal?: AbortSignal }>();

  /** @param onFree Is called whenever it has nothing left to do. */
  constructor(
    script: string,
    private readonly graceMs: number,
    private readonly onFree = (): void => {},
  ) {
    this.url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
    this.hire();
  }

  get isFree(): boolean {
    return this.tasks.size === 0;
  }

  /** Once the signal is given, the answer is its reason, at once. */
  ask<P extends Promise<unknown>>(call: (api: Remote<Api>) => P, signal?: AbortSignal): Promise<Awaited<P>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.failure) throw this.failure;
      const callOff = (): void => {
        reject(signal?.reason);
        setTimeout(() => this.tasks.has(task) && this.replace(), this.graceMs);
      };
      const finish = (): void => {
        signal?.removeEventListener('abort', callOff);
        this.tasks.delete(task);
        if (this.isFree) this.onFree();
      };
      const task = {
        signal,
        send: (): void => void (call(this.api) as Promise<Awaited<P>>).finally(finish).then(resolve, reject),
        fail(error: unknown): void {
          finish();
          reject(error);
        },
      };
      signal?.addEventListener('abort', callOff);
      this.tasks.add(task);
      task.send();
    });
  }

  /** Tells it something, without waiting on an answer. */
  tell(call: (api: Remote<Api>) => Promise<void>): void {
    void call(this.api);
  }

  private hire(): void {
    this.worker = new Worker(this.url);
    this.api = wrap<Api>(this.worker);
    this.worker.onerror = ({ message }) => {
      this.failure = new Error(message ?? 'A worker could not start.');
      for (const task of [...this.tasks]) task.fail(this.failure);
    };
  }

  private replace(): void {
    this.worker.terminate();
    this.hire();
    for (const task of [...this.tasks]) {
      if (task.signal?.aborted) task.fail(task.signal.reason);
      else task.send();
    }
  }
}
