/**
 * Runs a task, one at a time. However often it is called meanwhile, it runs just once more.
 * @param {() => Promise<void>} task It must not reject.
 */
export function oneAtATime(task) {
  let running = false;
  let again = false;
  return async () => {
    again = true;
    if (running) return;
    running = true;
    while (again) {
      again = false;
      await task();
    }
    running = false;
  };
}
