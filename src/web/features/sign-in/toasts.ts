import type { ApiError } from '../../platform/api.ts';
import { toast } from '../../ui/toast.tsx';

// One toast at a time, so that a success does not sit beside the failure that it put right.
const id = 'session';

export function toastSignedIn(name: string): void {
  toast.success('Login successful', { id, description: `Welcome back, ${name}!` });
}

export function toastSignedUp(name: string): void {
  toast.success('Signup successful', { id, description: `Welcome to Pangat, ${name}!` });
}

export function toastSignedOut(): void {
  toast.success('Logged out', { id, description: 'You have been successfully logged out.' });
}

function fail(title: string, description: string): void {
  toast.error(title, { id, description });
}

export function toastSignInFailure({ status, message }: ApiError): void {
  if (status === 429) fail('Login failed', message);
  else if (status >= 400 && status < 500) fail('Login failed', 'Invalid email or password');
  else fail('Login error', 'An unexpected error occurred. Please try again.');
}

export function toastSignUpFailure({ status, message }: ApiError): void {
  if (status === 429) fail('Signup failed', message);
  else if (status >= 400 && status < 500) fail('Signup failed', 'Could not create account. Please try again.');
  else fail('Signup error', 'An unexpected error occurred. The email may already be in use.');
}
