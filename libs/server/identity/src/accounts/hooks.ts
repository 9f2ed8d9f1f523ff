type Listener = (userId: number) => Promise<unknown>;

function createHook() {
  const listeners: Listener[] = [];
  return {
    add: (listener: Listener) => void listeners.push(listener),
    async run(userId: number) {
      for (const listener of listeners) await listener(userId);
    },
  };
}

/** What the libs above must do within the call itself. An event's job would come too late. */
export const createHooks = () => ({
  /** A listener throws a `Refusal` to stop a member from closing their own account. */
  ownClosing: createHook(),
  /** A listener ends the secrets that it has issued to the user. */
  keysEnded: createHook(),
});
