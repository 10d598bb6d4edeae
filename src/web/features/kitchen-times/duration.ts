/** `12m 05s`, which no one mistakes for a time of day. */
export function formatDuration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  return minutes < 60 ? `${minutes}m ${twoDigits(seconds)}s` : `${Math.floor(minutes / 60)}h ${twoDigits(minutes)}m`;
}
