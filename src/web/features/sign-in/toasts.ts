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

export function toastPasswordReset(): void {
  toast.success('Password changed', { id, description: 'Sign in with your new password.' });
}

function fail(title: string, description: string): void {
  toast.error(title, { id, description });
}

/** Somebody who is made to wait may have the right password, and is not told otherwise. The form gives the cause. */
export function toastSignInFailure({ status }: ApiError): void {
  if (status === 400 || status === 401) fail('Login failed', 'Invalid email or password');
  else fail('Login error', 'An unexpected error occurred. Please try again.');
}

/** A sign-up that got no answer may have landed, so its email too may now be in use. */
export function toastSignUpFailure({ status, code }: ApiError): void {
  const isRefused = status >= 400 && status < 500 && code !== 'email_taken';
  if (isRefused) fail('Signup failed', 'Could not create account. Please try again.');
  else fail('Signup error', 'An unexpected error occurred. The email may already be in use.');
}
