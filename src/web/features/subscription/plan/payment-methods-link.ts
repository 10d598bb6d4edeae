export function goToPaymentMethods(): void {
  // A dialog that is closing still holds the keyboard.
  setTimeout(() => {
    const card = document.getElementById('payment-methods');
    card?.scrollIntoView({ block: 'center' });
    card?.querySelector('button')?.focus({ preventScroll: true });
  });
}
