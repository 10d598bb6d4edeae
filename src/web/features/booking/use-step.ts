import { useEffect, useState } from 'react';

/** A choice that opens a step with its own entry in the history, so that a phone's Back undoes it and keeps the page. */
export function useStep<Choice>(): [Choice | null, (choice: Choice | null) => void] {
  const [choice, setChoice] = useState<Choice | null>(null);
  useEffect(() => {
    const leave = (): void => setChoice(null);
    addEventListener('popstate', leave);
    return () => removeEventListener('popstate', leave);
  }, []);

  function choose(next: Choice | null): void {
    if (next === null) history.back();
    else if (choice === null) history.pushState(null, '');
    setChoice(next);
  }
  return [choice, choose];
}
