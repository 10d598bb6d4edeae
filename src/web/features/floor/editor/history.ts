const STEPS_KEPT = 200;

export interface History<Value> {
  past: Value[];
  now: Value;
  future: Value[];
  /** What the last step was part of. */
  gesture: string | null;
}

export function begun<Value>(now: Value): History<Value> {
  return { past: [], now, future: [], gesture: null };
}

/** Steps of one gesture (a drag, or typing in one field) are undone together. */
export function stepped<Value>(history: History<Value>, now: Value, gesture: string | null = null): History<Value> {
  if (now === history.now) return history;
  const continues = gesture !== null && gesture === history.gesture;
  return {
    past: continues ? history.past : [...history.past, history.now].slice(-STEPS_KEPT),
    now,
    future: [],
    gesture,
  };
}

export function undone<Value>(history: History<Value>): History<Value> {
  const { past, now, future } = history;
  const before = past.at(-1);
  return before === undefined
    ? history
    : { past: past.slice(0, -1), now: before, future: [now, ...future], gesture: null };
}

export function redone<Value>(history: History<Value>): History<Value> {
  const [next, ...future] = history.future;
  return next === undefined ? history : { past: [...history.past, history.now], now: next, future, gesture: null };
}
