export function dialled(number: string): string {
  return `tel:${number.replace(/[^\d+]/g, '')}`;
}
